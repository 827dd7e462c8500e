package perceptron.core.learners;

/**
 * The pocket algorithm with a ratchet (Gallant 1990): run the perceptron, and keep the earliest
 * weights with the fewest mistakes. Counting them can cost a pass over the rows at each update.
 */
public final class Pocket extends UnitStepLearner {
  @Override
  public String name() {
    return "pocket";
  }

  @Override
  public String summary() {
    return "keeps the weights with the fewest mistakes";
  }

  @Override
  public Delivery delivery() {
    return Delivery.POCKET;
  }
}
