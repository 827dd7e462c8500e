package perceptron.core.internal.training;

/** The weights w and the bias b of the score w·x + b, in doubles or exact. */
public interface WeightVector extends ScoreFunction {
  /** w += coefficient·xᵢ and b += coefficient. */
  void addScaledRow(double coefficient, int i);
}
