package perceptron.core.internal.training;

import perceptron.core.Form;
import perceptron.core.internal.filter.MarginFilter;

/**
 * The primal form (Rosenblatt 1958). It keeps the weights w and the bias b, and on each row with
 * y(w·x + b) ≤ 0 it does w += ηyx and b += ηy.
 *
 * <p>A variant changes only the threshold θ, which is 0 above, and the step, which is η.
 */
public class PrimalPerceptron extends BinaryPerceptron {
  private final WeightVector weights;

  public PrimalPerceptron(Subproblem subproblem, WeightVector weights, MarginFilter filter) {
    super(subproblem, weights, filter);
    this.weights = weights;
  }

  /** Is yᵢ(w·xᵢ + b) ≤ θ? */
  @Override
  public final boolean violatesMargin(int i) {
    return ties.isMistake(weights.compareMargin(i, threshold), y(i));
  }

  @Override
  public final void update(int i, double step) {
    weights.addScaledRow(step * y(i), i); // w += ηyᵢxᵢ, b += ηyᵢ
    filter.onUpdate(i);
  }

  @Override
  public final Form getForm() {
    return Form.PRIMAL;
  }
}
