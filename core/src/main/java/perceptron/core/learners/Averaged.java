package perceptron.core.learners;

/** The averaged perceptron (Freund and Schapire 1999): w̄ = (1/T) Σₜ wₜ, over all T visits. */
public final class Averaged extends UnitStepLearner {
  @Override
  public String name() {
    return "averaged";
  }

  @Override
  public String summary() {
    return "the mean of all the weights; good on noisy data";
  }

  @Override
  public Delivery delivery() {
    return Delivery.AVERAGE;
  }
}
