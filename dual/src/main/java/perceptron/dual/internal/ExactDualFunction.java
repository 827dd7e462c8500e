package perceptron.dual.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.ExactWeightVector;
import perceptron.core.internal.exact.PendingUpdates;
import perceptron.core.internal.training.ExactLinearFunction;
import perceptron.core.internal.util.Permutations;
import perceptron.core.internal.util.RoundingError;

/**
 * The dual form of the linear kernel, with exact decisions. It keeps each row's score in doubles,
 * with a bound on their error, and forms w = Σ αᵢyᵢxᵢ only to decide a near tie or to report.
 *
 * <p>Every step is η, so the scores and α are counted in units of η.
 */
public final class ExactDualFunction extends ExactLinearFunction implements DualFunction {
  /** The error bound is raised in advance for this many updates. */
  private static final int UPDATES_PER_RESERVATION = 1024;

  private final GramRows gram;

  /** The increments of α that the weights do not include yet. */
  private final PendingUpdates pendingAlpha;

  /** yᵢ(scoresᵢ + bias) estimates the margin of row i, less θ. */
  private final double[] scores;

  private double bias;

  /** At least Σⱼ |xᵢⱼxₖⱼ| for each k, and so the most that one update adds to row i's score. */
  private final double[] magnitudes;

  private final double maxMagnitude;

  /** yᵢ/magnitudeᵢ, which lets one comparison serve rows of any magnitude. */
  private final double[] factors;

  /** The error of row i's score is at most this times its magnitude. */
  private double relativeErrorBound;

  private int reservedUpdateCount;
  private int candidateRow;

  /** Takes over the state of a primal function, which must not be used again. */
  public ExactDualFunction(ExactLinearFunction primal, GramRows gram) {
    super(primal);
    this.gram = gram;
    this.pendingAlpha = new PendingUpdates(problem.n);
    this.scores = new double[problem.n];
    this.magnitudes = new double[problem.n];
    this.factors = new double[problem.n];
    ExactWeightVector weights = primal.getWeights();
    double[] columnMaxima = new double[problem.d + 1];
    Arrays.setAll(columnMaxima, problem.columns::getMaxMagnitude);
    double underflow = RoundingError.TINY * Arrays.stream(columnMaxima).sum();
    for (int i = 0; i < problem.n; i++) {
      scores[i] = problem.y[i] * weights.estimateExcess(i);
      magnitudes[i] = problem.computeWeightedMagnitude(i, columnMaxima) + underflow;
      factors[i] = problem.y[i] / magnitudes[i];
      relativeErrorBound = Math.max(relativeErrorBound, weights.getErrorBound(i) / magnitudes[i]);
    }
    this.maxMagnitude = Arrays.stream(magnitudes).max().orElseThrow();
    reserveErrorBound();
  }

  @Override
  public void addGramRow(double factor, int i) {
    gram.addRow(i, problem.y[i], scores);
  }

  @Override
  public void addToCoefficient(double amount, int i) {
    pendingAlpha.add(i, 1);
    bias += problem.y[i] * problem.one;
    if (--reservedUpdateCount == 0) {
      reserveErrorBound();
    }
  }

  /** Each update brings the error of a Gram entry, and that of adding it to a score. */
  private void reserveErrorBound() {
    double maxScore = 0; // Relative to its row's magnitude.
    for (int i = 0; i < scores.length; i++) {
      double score = (Math.abs(scores[i]) + Math.abs(bias)) * Math.abs(factors[i]);
      if (!(score <= maxScore)) {
        maxScore = Math.max(maxScore, score);
      }
    }
    double maxFutureScore = maxScore + UPDATES_PER_RESERVATION;
    relativeErrorBound +=
        UPDATES_PER_RESERVATION
            * (RoundingError.boundDot(problem.d, 1) + RoundingError.UNIT * maxFutureScore);
    if (!(maxFutureScore * maxMagnitude < Double.MAX_VALUE / 2)) {
      relativeErrorBound = Double.POSITIVE_INFINITY; // A score may overflow, so none is trusted.
    }
    reservedUpdateCount = UPDATES_PER_RESERVATION;
  }

  /** w = Σ αᵢyᵢxᵢ. */
  @Override
  public ExactWeightVector getWeights() {
    ExactWeightVector weights = super.getWeights();
    for (int k = 0; k < pendingAlpha.size(); k++) {
      int row = pendingAlpha.getRow(k);
      weights.addRow(row, pendingAlpha.getCount(row));
    }
    pendingAlpha.clear();
    return weights;
  }

  @Override
  protected double estimateExcess(int i) {
    return problem.y[i] * (scores[i] + bias);
  }

  @Override
  protected double getExcessErrorBound(int i) {
    return relativeErrorBound * magnitudes[i];
  }

  @Override
  protected int compareToThreshold(int i) {
    double excess = estimateExcess(i);
    double errorBound = getExcessErrorBound(i);
    if (Math.abs(excess) > errorBound) {
      return excess < 0 ? -1 : 1;
    }
    return super.getWeights().mustBeZero(errorBound) ? 0 : getWeights().compareToThreshold(i);
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    int index =
        order == null
            ? problem.ops.firstNotAbove(scores, bias, factors, from, to, relativeErrorBound)
            : from;
    if (index < to) {
      candidateRow = Permutations.getRow(order, index);
    }
    return index;
  }

  @Override
  public boolean isCertainViolation() {
    return (scores[candidateRow] + bias) * factors[candidateRow] < -relativeErrorBound;
  }
}
