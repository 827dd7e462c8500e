package perceptron.core.internal.training;

import java.math.BigDecimal;

/** The margin yᵢf(xᵢ) of each row i of the current batch, under the current weights. */
public interface Margins {
  /** The sign of the margin less {@code threshold}: −1, 0 or 1. */
  int compareMargin(int i, double threshold);

  /** The sign of the margin of row i less that of row j. */
  int compareMargins(int i, int j);

  /** The margin, within {@link #getErrorBound} of the one that the comparisons use. */
  double estimateMargin(int i);

  double getErrorBound(int i);

  /** The margin that the comparisons use. */
  BigDecimal computeExactMargin(int i);

  /** The score f(xᵢ) before the update that was just made on row i. */
  double getScoreBeforeUpdate(int i);

  /** ‖zᵢ‖², which is what a step of 1 on row i adds to its margin. */
  double computeSquaredNorm(int i);
}
