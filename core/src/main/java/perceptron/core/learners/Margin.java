package perceptron.core.learners;

import java.util.List;
import perceptron.core.Options;
import perceptron.core.learners.Parameter.Range;

/** The margin perceptron (Krauth and Mézard 1987): w += ηz whenever w·z ≤ θ. */
public final class Margin extends UnitStepLearner {
  public static final Parameter THETA =
      Parameter.of("theta", "the least margin", Range.NOT_NEGATIVE, 1, 10, 100);

  @Override
  public String name() {
    return "margin";
  }

  @Override
  public String summary() {
    return "also updates on rows that are only just right";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(THETA);
  }

  @Override
  public double threshold(Options options) {
    return options.get(THETA);
  }
}
