package perceptron.dual.internal;

import perceptron.core.Form;
import perceptron.core.internal.training.BinaryPerceptron;
import perceptron.core.internal.training.Subproblem;

/**
 * The dual form (Aizerman, Braverman and Rozonoer 1964). It keeps a coefficient αᵢ for each row and
 * the bias b, and on each row with yᵢ(Σⱼ αⱼyⱼGⱼᵢ + b) ≤ 0 it does αᵢ += η and b += ηyᵢ. Here Gⱼᵢ =
 * K(xⱼ, xᵢ), for any kernel K.
 *
 * <p>A variant changes only the threshold θ, which is 0 above, and the step, which is η.
 */
public class DualPerceptron extends BinaryPerceptron {
  private final DualFunction f;

  public DualPerceptron(Subproblem subproblem, DualFunction f) {
    super(subproblem, f, f);
    this.f = f;
  }

  /** Is yᵢ(Σⱼ αⱼyⱼGⱼᵢ + b) ≤ θ? */
  @Override
  public final boolean violatesMargin(int i) {
    return ties.isMistake(f.compareMargin(i, threshold), y(i));
  }

  @Override
  public final void update(int i, double step) {
    f.addGramRow(step * y(i), i); // The score of each row j gains ηyᵢGᵢⱼ.
    f.addToCoefficient(step * y(i), i); // αᵢ += η, b += ηyᵢ
  }

  @Override
  public final Form getForm() {
    return Form.DUAL;
  }
}
