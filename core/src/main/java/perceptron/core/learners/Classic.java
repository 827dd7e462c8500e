package perceptron.core.learners;

import perceptron.core.Order;

/**
 * The classic perceptron (Rosenblatt 1958).
 *
 * <p>A row x with label y = ±1 is a mistake if y(w·x + b) ≤ 0. On each mistake, with rate η:
 *
 * <pre>
 *  primal form:  w += ηyx,  b += ηy
 *  dual form:    α += η,    b += ηy    (one α per row, and w = Σ αᵢyᵢxᵢ)
 * </pre>
 *
 * <p>This class selects the rule: threshold 0, step 1 and cyclic order. {@code PrimalPerceptron} in
 * this module and {@code DualPerceptron} in the dual module apply it.
 */
public final class Classic extends UnitStepLearner {
  @Override
  public String name() {
    return "classic";
  }

  @Override
  public String summary() {
    return "the textbook rule";
  }

  @Override
  public Order order() {
    return Order.CYCLIC;
  }
}
