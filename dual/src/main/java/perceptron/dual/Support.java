package perceptron.dual;

import java.util.Optional;

/**
 * The terms of f(x) = Σ βₖκ(xₖ, x), as a {@link SupportLearner} sees them during an update. Here κ
 * is the kernel plus 1, or the kernel alone in a run without a bias. Slots count from 0.
 */
public interface Support {
  int size();

  /** κ(xₖ, x) for each slot k, where x is the row being visited. */
  double[] kernelValues();

  /**
   * The coefficients c of the point Σ cₖφ(xₖ) nearest to φ(x), if it lies within {@code
   * maxDistance}. Here φ is the feature map of κ. It takes time proportional to size².
   */
  Optional<double[]> projectWithin(double maxDistance);

  /** βₖ += amount. */
  void add(int slot, double amount);

  /** Appends a term for the current row, even if the row already has one. */
  void append(double coefficient);

  /** Removes the term at {@code slot}, and shifts the later terms down by one. */
  void remove(int slot);
}
