package perceptron.core.learners;

/** A learner whose step is always 1. Its decisions can then be exact, and it runs fastest. */
public abstract class UnitStepLearner implements StepLearner {
  @Override
  public final double step(Visit visit) {
    return 1;
  }

  @Override
  public final double maxStep(Visit visit) {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public final boolean triggers(Visit visit) {
    return true;
  }

  @Override
  public final boolean settles() {
    return true;
  }
}
