package perceptron.core.internal.training;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Scorer;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.ExactWeightVector;
import perceptron.core.internal.exact.WeightReconstruction;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Vectors;

/**
 * The score w·x + b with exact decisions. Every step is ±η, so w is an integer combination of the
 * rows, and so is its lag. A model's weights are summed from those integers, and their bits then
 * depend on neither the form, the storage nor an observer.
 */
public class ExactLinearFunction implements WeightVector {
  public final BinaryProblem problem;

  private final ExactWeightVector weights;
  private final UpdateCounter updateCounter;
  private final double rate;

  /** What adding θ to an estimate may round away, and underflow. */
  private final double thresholdError;

  /** The lag of a resumed run before it began. */
  private final double[] initialLag;

  /** Σ (t − 1) over the visits t that updated on each row; empty unless the run averages. */
  private final long[] lagCounts;

  private @Nullable PrimalState cachedState;
  private long cachedUpdateCount;

  public ExactLinearFunction(Subproblem subproblem, Checkpoint.@Nullable State saved) {
    PrimalState start = PrimalState.of(subproblem, saved);
    this.problem = subproblem.createBinaryProblem(start.weights());
    this.weights = ExactWeightVector.of(problem);
    this.updateCounter = subproblem.updateCounter;
    this.rate = subproblem.rate;
    this.thresholdError = 4 * RoundingError.UNIT * problem.threshold + Double.MIN_NORMAL;
    this.initialLag = start.lag();
    this.lagCounts = new long[initialLag.length == 0 ? 0 : problem.n];
  }

  /** Takes over the state of another, which must not be used again. */
  protected ExactLinearFunction(ExactLinearFunction other) {
    this.problem = other.problem;
    this.weights = other.weights;
    this.updateCounter = other.updateCounter;
    this.rate = other.rate;
    this.thresholdError = other.thresholdError;
    this.initialLag = other.initialLag;
    this.lagCounts = other.lagCounts;
  }

  /** The weights, with every update so far. */
  public ExactWeightVector getWeights() {
    return weights;
  }

  /** As {@link ExactWeightVector#estimateExcess}. */
  protected double estimateExcess(int i) {
    return weights.estimateExcess(i);
  }

  protected double getExcessErrorBound(int i) {
    return weights.getErrorBound();
  }

  /** The sign of the margin less θ. */
  protected int compareToThreshold(int i) {
    return weights.compareToThreshold(i);
  }

  /** The coefficient is always ηyᵢ. */
  @Override
  public void addScaledRow(double coefficient, int i) {
    weights.addRow(i, 1);
  }

  @Override
  public final int compareMargin(int i, double threshold) {
    if (threshold == problem.threshold) {
      return compareToThreshold(i);
    }
    double excess = estimateMargin(i) - threshold;
    return Math.abs(excess) > getErrorBound(i)
        ? (int) Math.signum(excess)
        : computeExactMargin(i).compareTo(DecimalConversion.toDecimal(threshold));
  }

  @Override
  public final int compareMargins(int i, int j) {
    return getWeights().compareMargins(i, j);
  }

  @Override
  public final double estimateMargin(int i) {
    return estimateExcess(i) * rate + problem.threshold;
  }

  /** The excess's own bound is over twice what the product and the sum can round away. */
  @Override
  public final double getErrorBound(int i) {
    return 2 * getExcessErrorBound(i) * rate + thresholdError;
  }

  @Override
  public final BigDecimal computeExactMargin(int i) {
    return getWeights().computeExactMargin(i);
  }

  @Override
  public final double getScoreBeforeUpdate(int i) {
    return getWeights().computeScoreBeforeUpdate(i);
  }

  @Override
  public final double computeSquaredNorm(int i) {
    return problem.rows.get(i).squaredLength() + problem.one;
  }

  @Override
  public final void addToLag(double coefficient, int i, long elapsedVisits) {
    lagCounts[i] = Math.addExact(lagCounts[i], elapsedVisits);
  }

  @Override
  public final Scorer toScorer(SupportVectorTable table) {
    return Hyperplanes.fromAugmented(reconstructState().weights());
  }

  @Override
  public final Scorer toWorkingScorer(SupportVectorTable table) {
    return toHyperplane();
  }

  @Override
  public final Scorer toNearestScorer(SupportVectorTable table) {
    return getWeights().roundExactly();
  }

  @Override
  public final Scorer toAverageScorer(SupportVectorTable table, long visitCount) {
    PrimalState state = reconstructState();
    return Hyperplanes.fromAugmented(
        Vectors.computeAverage(state.weights(), state.lag(), visitCount));
  }

  @Override
  public final Hyperplane toHyperplane() {
    return getWeights().toHyperplane();
  }

  @Override
  public final Form getCheckpointForm() {
    return Form.PRIMAL;
  }

  @Override
  public final void save(Map<String, double[]> arrays, SupportVectorTable table) {
    reconstructState().save(arrays);
  }

  private PrimalState reconstructState() {
    ExactWeightVector current = getWeights();
    if (cachedState == null || cachedUpdateCount != current.getUpdateCount()) {
      cachedState =
          new PrimalState(
              current.reconstructWeights(updateCounter.getCounts()),
              lagCounts.length == 0
                  ? initialLag
                  : WeightReconstruction.of(problem, initialLag, lagCounts));
      cachedUpdateCount = current.getUpdateCount();
    }
    return cachedState;
  }
}
