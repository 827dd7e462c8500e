package perceptron.core.learners;

/** The voted perceptron (Freund and Schapire 1999): predict by the sign of Σₜ sign(wₜ·x). */
public final class Voted extends UnitStepLearner {
  @Override
  public String name() {
    return "voted";
  }

  @Override
  public String summary() {
    return "a vote of all the weights; slow to predict";
  }

  @Override
  public Delivery delivery() {
    return Delivery.VOTE;
  }
}
