package perceptron.core.internal.filter;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.DenseExactWeights;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.learners.Delivery;

/**
 * Skips the rows whose margin is provably above the threshold, by scoring them approximately
 * against a rigorous error bound. A filter never changes the weights, and no result depends on
 * which one is used.
 */
public interface MarginFilter {
  /** Skips no row. */
  MarginFilter NONE = (order, from, to) -> from;

  /** Creates a filter for dense rows, starting from the current weights. */
  interface DenseFilterFactory {
    MarginFilter create(BinaryProblem problem, DenseExactWeights weights);
  }

  /** The filter that is fastest for this problem. */
  static MarginFilter createFastest(BinaryProblem problem, DenseExactWeights weights) {
    // The thresholds are where the timings cross, and follow typical cache sizes.
    long values = (long) problem.n * problem.d;
    // A copy has the labels in it, so classes cannot share one, and its rows are scaled, so a
    // threshold does not suit them all.
    if (problem.threshold > 0 || (problem.sharesRows && values > 50_000)) {
      return new DoubleFilter(problem, weights);
    }
    // Whatever the order, a pocket scans the rows after each update.
    boolean pocket = OptionTraits.getDelivery(problem.options) == Delivery.POCKET;
    if (values < 1_000_000 && (problem.scansInFileOrder() || pocket)) {
      return new FloatFilter(problem, weights);
    }
    if (!problem.scansInFileOrder()) {
      boolean useCopy = values > 250_000 && problem.options.order().makesPasses();
      return useCopy ? new ShortFilter(problem, weights) : new DoubleFilter(problem, weights);
    }

    if (problem.d < 40 || values < 4_000_000) {
      return new AdaptiveFilter(problem, weights, FloatFilter::new);
    }
    // Without vectors, converting shorts takes as long as fetching doubles.
    return problem.ops == VectorOps.plain()
        ? new DoubleFilter(problem, weights)
        : new AdaptiveFilter(problem, weights, ShortFilter::new);
  }

  /**
   * The first index in [{@code from}, {@code to}) whose row may violate the margin; at least {@code
   * to} if there is none.
   *
   * @param order the row at each index; null for file order
   */
  int findCandidate(int @Nullable [] order, int from, int to);

  /** Whether the candidate just found certainly violates the margin. */
  default boolean isCertainViolation() {
    return false;
  }

  /** Called after the weights were updated on this row. */
  default void onUpdate(int row) {}

  /** Recomputes the error bound. Returns false if that was already done for these weights. */
  default boolean tightenBound() {
    return false;
  }

  /** A filter for other weights, with the bias last, that reuses this one's copy of the rows. */
  default FixedWeightFilter forFixedWeights(double[] weights) {
    return FixedWeightFilter.NONE;
  }
}
