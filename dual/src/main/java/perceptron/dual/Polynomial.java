package perceptron.dual;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import perceptron.core.PolynomialKernel;
import perceptron.core.ScalarKernel;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.Parameter.Range;

/** The kernel (γ·x·x′ + offset)^degree: every product of up to that many features. */
public record Polynomial(int degree, double gamma, double offset)
    implements ScalarKernel, PolynomialKernel {
  public static final Parameter DEGREE =
      Parameter.of("degree", "the highest power", Range.COUNT, 2, 3);
  public static final Parameter GAMMA = Parameter.of("gamma", "multiplies x.x'", Range.POSITIVE, 1);
  public static final Parameter OFFSET =
      Parameter.of("offset", "is added to that", Range.NOT_NEGATIVE, 1);

  public Polynomial {
    DEGREE.check(degree);
    GAMMA.check(gamma);
    OFFSET.check(offset);
  }

  /** The textbook's (x·x′ + 1)^degree. */
  public Polynomial(int degree) {
    this(degree, GAMMA.usual(), OFFSET.usual());
  }

  @Override
  public String name() {
    return "poly";
  }

  @Override
  public Map<String, Double> parameters() {
    return Collections.unmodifiableMap(
        new TreeMap<>(
            Map.of(DEGREE.name(), (double) degree, GAMMA.name(), gamma, OFFSET.name(), offset)));
  }

  @Override
  public boolean isOfDistance() {
    return false;
  }

  @Override
  public void applyTo(double[] values, int from, int to) {
    for (int i = from; i < to; i++) {
      // Squaring is exact on integers, and the same on every JDK, which Math.pow need not be.
      double square = gamma * values[i] + offset;
      double power = 1;
      for (int bits = degree; bits > 0; bits >>= 1, square *= square) {
        power *= (bits & 1) == 1 ? square : 1;
      }
      values[i] = Validation.requireNoOverflow(power);
    }
  }
}
