package perceptron.core.learners;

import perceptron.core.Options;
import perceptron.core.Row;

/**
 * A learner that applies an arbitrary update to the weights of a linear model. It has no dual form.
 */
public interface WeightLearner extends Learner {
  /**
   * Changes the weights in place. The step should grow with {@link Visit#rate}.
   *
   * @param w a weight for each feature, and then the bias
   */
  void update(Visit visit, double[] w);

  /**
   * Modifies the initial weights {@code w}, whose last entry is the bias, before the first visit.
   */
  default void start(Options options, double[] w) {}

  /**
   * Throws {@link perceptron.core.InvalidInputException} if the learner does not support {@code x}.
   */
  default void checkRow(Row x) {}
}
