package perceptron.core.internal.filter;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;

/** Searches the dense rows themselves for a margin that is not above a bound. */
final class DenseRowScanner {
  private final BinaryProblem problem;
  private final Prefetcher prefetcher;
  private final double[] lastMargin = new double[1];

  DenseRowScanner(BinaryProblem problem, Prefetcher prefetcher) {
    this.problem = problem;
    this.prefetcher = prefetcher;
  }

  /** Returns the first such index in [{@code from}, {@code to}), or else {@code to}. */
  int scan(int @Nullable [] order, int from, int to, double[] w, double bound) {
    double bias = w[problem.d] * problem.one;
    for (int index = from; index < to; ) {
      int end = prefetcher.prefetch(order, index, to);
      index =
          problem.ops.scan(
              problem.x, problem.y, problem.d, order, index, end, w, bias, bound, lastMargin);
      if (index < end) {
        return index;
      }
    }
    return to;
  }

  /** Of the row that the last scan found, summed in any order. */
  double getLastMargin() {
    return lastMargin[0];
  }
}
