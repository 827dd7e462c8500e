package perceptron.examples;

import java.util.List;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.Visit;

/**
 * The thermal perceptron (Frean 1992) at a fixed temperature T: on a mistake, w += exp(-|w.z|/T) z.
 * A row far on the wrong side is likely to be noise, so it moves the weights little.
 */
public record Thermal(String name, String summary, List<Parameter> parameters)
    implements StepLearner {
  private static final Parameter T =
      Parameter.of("T", "the temperature", Parameter.Range.POSITIVE, 10, 1, 100);

  public Thermal() {
    this("thermal", "gives way little to rows that are badly wrong", List.of(T));
  }

  @Override
  public double step(Visit visit) {
    return StrictMath.exp(-Math.abs(visit.margin()) / visit.get(T));
  }
}
