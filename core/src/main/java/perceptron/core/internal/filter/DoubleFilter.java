package perceptron.core.internal.filter;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.DenseExactWeights;
import perceptron.core.internal.util.RoundingError;

/**
 * The filter with no copy: the plain loop in doubles, beside a bound on its error. An update finds
 * its row still in the cache, so this is the fastest while mistakes are common.
 */
public final class DoubleFilter implements MarginFilter {
  private final BinaryProblem problem;
  private final DenseExactWeights weights;

  /** w/η, with the bias last. */
  private final double[] w;

  private final GrowingErrorBound bound;
  private final DenseRowScanner scanner;

  public DoubleFilter(BinaryProblem problem, DenseExactWeights weights) {
    this.problem = problem;
    this.weights = weights;
    this.scanner = new DenseRowScanner(problem, Prefetcher.of(problem));
    this.w = new double[problem.d + 1];
    double relativeError = RoundingError.boundDot(problem.d, 1);
    double growth = relativeError * problem.columns.boundScoreMagnitude(problem.columns.maxima);
    this.bound = new GrowingErrorBound(2 * growth, RoundingError.UNIT / relativeError, 0x1p900);
    weights.setBatchesUpdates(false);
    tightenBound();
  }

  @Override
  public void onUpdate(int row) {
    problem.rowOps.addScaled(problem.y[row], problem.x, row * problem.d, problem.d, w);
    w[problem.d] += problem.y[row] * problem.one;
    bound.widen();
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    return scanner.scan(order, from, to, w, weights.scaledThreshold + bound.value);
  }

  @Override
  public boolean isCertainViolation() {
    return scanner.getLastMargin() < weights.scaledThreshold - bound.value
        || bound.value < weights.decisiveError;
  }

  @Override
  public boolean tightenBound() {
    if (bound.isTight()) {
      return false;
    }
    System.arraycopy(weights.getRoundedWeights(), 0, w, 0, w.length);
    bound.reset(weights.getErrorBound(), 0);
    return true;
  }
}
