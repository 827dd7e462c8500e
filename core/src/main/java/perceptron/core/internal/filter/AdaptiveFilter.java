package perceptron.core.internal.filter;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.DenseExactWeights;

/**
 * Chooses a filter for large data by how often rows are candidates. A compact copy is faster to
 * search, but each candidate's own row must then come from memory. So the search starts in doubles,
 * moves to the copy once candidates are rare, and moves back permanently if they become common.
 *
 * <p>Benchmark: 10 epochs on 60,000 × 80 noisy rows take 17 % longer on the copy alone.
 */
public final class AdaptiveFilter implements MarginFilter {
  /** The fraction of candidates is sampled this many times in a pass. */
  private static final int SAMPLES_PER_PASS = 8;

  private final BinaryProblem problem;
  private final DenseExactWeights weights;
  private final DenseFilterFactory compactFilterFactory;

  /** The fraction of candidates at which the two filters cost the same. */
  private final double breakEvenFraction;

  private MarginFilter current;
  private boolean hasTriedCopy;
  private long visitCount;
  private long candidateCount;

  public AdaptiveFilter(
      BinaryProblem problem, DenseExactWeights weights, DenseFilterFactory compactFilterFactory) {
    this.compactFilterFactory = compactFilterFactory;
    this.problem = problem;
    this.weights = weights;
    this.current = new DoubleFilter(problem, weights);
    // The nanoseconds that the copy saves on each row, over those that it loses on each candidate.
    this.breakEvenFraction = (2 + 0.15 * problem.d) / (150 + 0.7 * problem.d);
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    if (visitCount > problem.n / SAMPLES_PER_PASS) {
      chooseFilter();
    }
    int index = current.findCandidate(order, from, to);
    visitCount += Math.min(to, index + 1) - from;
    candidateCount += index < to ? 1 : 0;
    return index;
  }

  private void chooseFilter() {
    double fraction = (double) candidateCount / visitCount;
    if (!hasTriedCopy && fraction < 0.8 * breakEvenFraction) {
      current = compactFilterFactory.create(problem, weights);
      hasTriedCopy = true;
    } else if (!(current instanceof DoubleFilter) && fraction > 1.5 * breakEvenFraction) {
      current = new DoubleFilter(problem, weights);
    }
    visitCount = 0;
    candidateCount = 0;
  }

  @Override
  public void onUpdate(int row) {
    current.onUpdate(row);
  }

  @Override
  public boolean isCertainViolation() {
    return current.isCertainViolation();
  }

  @Override
  public boolean tightenBound() {
    return current.tightenBound();
  }

  @Override
  public FixedWeightFilter forFixedWeights(double[] fixedWeights) {
    return current.forFixedWeights(fixedWeights);
  }
}
