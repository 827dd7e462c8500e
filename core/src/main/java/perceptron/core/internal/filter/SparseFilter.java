package perceptron.core.internal.filter;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.SparseExactWeights;
import perceptron.core.internal.util.Permutations;

/** The filter for sparse rows: the plain loop over their non-zeros, beside a bound on its error. */
public final class SparseFilter implements MarginFilter {
  /** Up to this, no product with a compact copy's steps overflows a float. */
  private static final double MAX_WEIGHT = 0x1p100;

  private final BinaryProblem problem;
  private final SparseExactWeights weights;
  private final int[] rowStarts;
  private final Prefetcher prefetcher;
  private double lastEstimate;
  private double errorBound;

  public SparseFilter(BinaryProblem problem, SparseExactWeights weights) {
    this.problem = problem;
    this.weights = weights;
    this.prefetcher = Prefetcher.ofSparse(problem, weights.entries);
    this.rowStarts = problem.rows.sparseColumns().col_idx;
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    float[] w = weights.floatWeights;
    double bias = weights.rounded[problem.d] * problem.one;
    errorBound = weights.getFloatErrorBound();
    for (int index = from; index < to; ) {
      for (int prefetchedEnd = prefetcher.prefetch(order, index, to);
          index < prefetchedEnd;
          index++) {
        lastEstimate =
            estimateMargin(Permutations.getRow(order, index), w, bias) - weights.scaledThreshold;
        if (!(lastEstimate > errorBound)) {
          return index;
        }
      }
    }
    return to;
  }

  private double estimateMargin(int row, float[] w, double bias) {
    return problem.y[row] * (weights.entries.dot(rowStarts[row], rowStarts[row + 1], w) + bias);
  }

  @Override
  public FixedWeightFilter forFixedWeights(double[] fixedWeights) {
    double maxWeight = SparseExactWeights.findMaxMagnitude(fixedWeights);
    if (maxWeight > MAX_WEIGHT) {
      return FixedWeightFilter.NONE;
    }
    float[] w = SparseExactWeights.toFloats(fixedWeights);
    double bias = fixedWeights[problem.d] * problem.one;
    double bound = weights.boundFloatError(maxWeight);
    return (from, to) -> {
      int row = from;
      while (row < to && estimateMargin(row, w, bias) > bound) {
        row++;
      }
      return row;
    };
  }

  @Override
  public boolean isCertainViolation() {
    return lastEstimate < -errorBound || errorBound < weights.decisiveError;
  }
}
