package perceptron.core.internal.filter;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.util.RoundingError;

/**
 * The filter for weights in doubles, whose scores are defined as sums from left to right. It scans
 * dense rows with sums in any order, and only prefetches sparse ones.
 *
 * <p>Benchmark: 10 epochs of pa1 on 50,000 × 50 noisy rows take 31 % longer without it.
 */
public final class DoubleWeightFilter implements MarginFilter {
  private final BinaryProblem problem;
  private final Prefetcher prefetcher;
  private final DenseRowScanner scanner;

  /** The learner's own array, with the bias last. */
  private final double[] w;

  /** How far a sum in any order can be from the true one; NaN after an update. */
  private double errorBound = Double.NaN;

  public DoubleWeightFilter(BinaryProblem problem, double[] w) {
    this.problem = problem;
    this.prefetcher = Prefetcher.of(problem);
    this.scanner = new DenseRowScanner(problem, prefetcher);
    this.w = w;
  }

  @Override
  public void onUpdate(int row) {
    errorBound = Double.NaN;
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    if (from >= to) {
      return from;
    }
    if (problem.rows.isSparse()) {
      prefetcher.prefetch(order, from, to);
      return from;
    }
    if (Double.isNaN(errorBound)) {
      errorBound = RoundingError.boundDot(problem.d, problem.columns.boundScoreMagnitude(w));
    }
    return scanner.scan(order, from, to, w, problem.threshold + 2 * errorBound);
  }
}
