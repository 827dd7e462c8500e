package perceptron.core.learners;

import java.util.List;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Ties;

/**
 * A variant of the perceptron. It defines the update condition and the update. The framework
 * handles orders, limits, classes, weights, sparse rows, online learning and model files.
 *
 * <p>Implement {@link StepLearner} if an update adds a multiple of the row, {@link WeightLearner}
 * for any other change to the weights, or the dual module's {@code SupportLearner} to manage the
 * rows of a kernel model. A learner must be stateless, since runs share it; per-run state belongs
 * in the visit's {@link Memory}. {@link Learners} finds it by {@link java.util.ServiceLoader}.
 */
public interface Learner {
  /** The identifier for {@code --learner} and model files, in lower case with hyphens. */
  String name();

  /** A short description for {@code --help}. */
  String summary();

  default List<Parameter> parameters() {
    return List.of();
  }

  /**
   * A row is a candidate for an update when its margin y·f(x) is at most this threshold. The search
   * for candidates is optimised.
   */
  default double threshold(Options options) {
    return 0;
  }

  /**
   * An additional update condition, evaluated on each candidate row. It must have no side effects.
   * A misclassified row that it rejects still counts as a mistake. With an infinite threshold every
   * row is a candidate, so the learner can use its own score.
   */
  default boolean triggers(Visit visit) {
    return true;
  }

  /**
   * Whether its updates terminate on separable data. If false, a run converges once a pass has no
   * mistake and its final weights classify every row correctly.
   */
  default boolean settles() {
    return true;
  }

  /** The default order. */
  default Order order() {
    return Order.SHUFFLED;
  }

  /** The default treatment of a margin equal to the threshold. */
  default Ties ties() {
    return Ties.MISTAKE;
  }

  /**
   * Whether row weights are supported. They belong to the data, so {@link #check} cannot validate
   * them.
   */
  default boolean takesRowWeights() {
    return true;
  }

  /**
   * Throws {@link perceptron.core.InvalidInputException} if {@code options} are invalid for this
   * learner.
   */
  default void check(Options options) {}
}
