package perceptron.core.learners;

/**
 * A learner whose update is w += τ·y·(x, 1). It works in both forms, with any kernel, and under the
 * joint rule for several classes.
 */
public interface StepLearner extends Learner {
  /** The step τ. The framework multiplies it by the rate and the row's weights. */
  double step(Visit visit);

  /** An upper bound on the step, applied after the rate and the row's weights. */
  default double maxStep(Visit visit) {
    return Double.POSITIVE_INFINITY;
  }

  /** How the weight vectors are aggregated into the model. */
  default Delivery delivery() {
    return Delivery.LAST;
  }
}
