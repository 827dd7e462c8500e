package perceptron.theory.support;

import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Seeds every property, unless {@code -Dtest.seed=random}, and prints a line for each theorem. */
public final class TheoremHook implements AroundPropertyHook {
  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    String seed = System.getProperty("test.seed", "1958");
    if (!seed.equals("random")) {
      context.attributes().setSeed(seed);
    }
    // An edge case here is an empty list, which would displace the cases that can fail.
    context.attributes().setEdgeCases(EdgeCasesMode.NONE);
    if (Boolean.getBoolean("test.noShrinking")) {
      context.attributes().setShrinking(ShrinkingMode.OFF);
    }
    TheoremAssertions.maxBoundRatio = Double.NaN;
    TheoremAssertions.usedTolerance = false;
    PropertyExecutionResult result = property.execute();
    Optional<Theorem> theorem = context.findAnnotation(Theorem.class);
    if (theorem.isPresent()) {
      System.out.printf(
          Locale.ROOT,
          "%-6s %,6d cases  %-16s %s (%s)%n",
          result.status() == PropertyExecutionResult.Status.SUCCESSFUL ? "holds" : "FAILS",
          result.countChecks(),
          Double.isNaN(TheoremAssertions.maxBoundRatio)
              ? (TheoremAssertions.usedTolerance ? "to rounding" : "exact")
              : String.format(
                  Locale.ROOT, "%.1f %% of bound", 100 * TheoremAssertions.maxBoundRatio),
          theorem.get().value(),
          theorem.get().by());
    }
    return result;
  }

  /** Outside jqwik's own hooks, so that a failed coverage check shows as a failure here too. */
  @Override
  public int aroundPropertyProximity() {
    return -95;
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }
}
