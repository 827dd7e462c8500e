package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import perceptron.core.Hyperplane;
import perceptron.core.Row;
import perceptron.core.Ties;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RoundingError;

/**
 * The weights w = w₀ + η Σ nᵢyᵢxᵢ, which tell exactly on which side of the threshold θ any margin
 * lies, at close to the cost of a rounded answer. Each step is tried only if those before it leave
 * the sign undecided:
 *
 * <ol>
 *   <li>the margin in doubles, against one bound on the error for all rows;
 *   <li>the grid: margins are multiples of a step, so one that is nearer than that to θ is θ;
 *   <li>the same two tests with a bound for this row, which a huge column does not inflate;
 *   <li>exact arithmetic.
 * </ol>
 *
 * <p>Estimates and errors are divided by η, so from a zero start the rate never enters a decision.
 */
public abstract class ExactWeightVector {
  final BinaryProblem problem;
  final BigDecimal rate;

  /** w₀/η. */
  public final double[] scaledStart;

  /** θ/η. */
  public final double scaledThreshold;

  /** What the threshold adds to the error of an estimate. */
  final double thresholdError;

  /**
   * A margin whose estimate is undecided, with an error bound under this, equals θ and so is a
   * violation.
   */
  public final double decisiveError;

  /** Each true value of an estimate is a multiple of twice this; 0 if there is no grid. */
  private final double halfGridStep;

  private final DecimalCache decimals = new DecimalCache();

  /** Σ nᵢ. */
  long updateCount;

  /** The search for the worst row compares many rows with one. */
  private @Nullable CachedMargin cachedMargin;

  private record CachedMargin(int row, long updateCount, BigDecimal margin) {}

  ExactWeightVector(BinaryProblem problem) {
    this.problem = problem;
    this.rate = DecimalConversion.toDecimal(problem.options.rate());
    this.scaledStart = Arrays.stream(problem.start).map(this::divideByRate).toArray();
    this.scaledThreshold = divideByRate(problem.threshold);
    this.thresholdError =
        scaledThreshold == 0
            ? 0
            : 4 * RoundingError.UNIT * RoundingError.boundMagnitude(scaledThreshold);
    this.halfGridStep = computeGridStep() / 2;
    this.decisiveError = problem.options.ties() == Ties.MISTAKE ? halfGridStep : 0;
  }

  public static ExactWeightVector of(BinaryProblem problem) {
    return problem.rows.isSparse()
        ? new SparseExactWeights(problem)
        : new DenseExactWeights(problem);
  }

  private double divideByRate(double value) {
    return value == 0 || problem.options.rate() == 1
        ? value
        : DecimalConversion.toDecimal(value).divide(rate, MathContext.DECIMAL128).doubleValue();
  }

  public final long getUpdateCount() {
    return updateCount;
  }

  /** Applies this many updates on the row. */
  public abstract void addRow(int row, long count);

  /** (margin − θ)/η, in doubles. */
  public abstract double estimateExcess(int row);

  /** A bound on the error of any row's estimate. */
  public abstract double getErrorBound();

  /** A bound on the error of this row's estimate. */
  public abstract double getErrorBound(int row);

  /** The weight of column j, or the bias for j = d. */
  abstract BigDecimal computeExactWeight(int j);

  /** The hyperplane now: exact in each column on a grid, and otherwise right to rounding. */
  public abstract Hyperplane toHyperplane();

  /** The hyperplane whose every weight is the double nearest to the exact one. Slow. */
  public final Hyperplane roundExactly() {
    double[] weights = new double[problem.d + 1];
    Arrays.setAll(weights, j -> computeExactWeight(j).doubleValue());
    return Hyperplanes.fromAugmented(weights);
  }

  /**
   * As {@link #toHyperplane}, bias last, but summed anew. The last bits then depend on the counts
   * alone: not on the form, the storage, or who watched the run.
   */
  public double[] reconstructWeights(long[] counts) {
    return WeightReconstruction.of(problem, problem.start, counts);
  }

  /** The sign of y(w·x + b) − θ: −1, 0 or 1. */
  public final int compareToThreshold(int row) {
    double estimate = estimateExcess(row);
    double errorBound = getErrorBound();
    if (Math.abs(estimate) > errorBound) {
      return estimate > 0 ? 1 : -1;
    }
    if (mustBeZero(errorBound)) {
      return 0;
    }
    double rowErrorBound = getErrorBound(row);
    if (Math.abs(estimate) > rowErrorBound) {
      return estimate > 0 ? 1 : -1;
    }
    return mustBeZero(rowErrorBound)
        ? 0
        : computeExactMargin(row).compareTo(DecimalConversion.toDecimal(problem.threshold));
  }

  /** The sign of the first row's margin less the second's. */
  public final int compareMargins(int row, int other) {
    double difference = estimateExcess(row) - estimateExcess(other);
    double errorBound = getErrorBound(row) + getErrorBound(other);
    if (Math.abs(difference) > errorBound) {
      return difference > 0 ? 1 : -1;
    }
    return mustBeZero(errorBound) ? 0 : computeExactMargin(row).compareTo(getCachedMargin(other));
  }

  private BigDecimal getCachedMargin(int row) {
    if (cachedMargin == null
        || cachedMargin.row != row
        || cachedMargin.updateCount != updateCount) {
      cachedMargin = new CachedMargin(row, updateCount, computeExactMargin(row));
    }
    return cachedMargin.margin;
  }

  /**
   * Whether the true value is exactly zero, given that its estimate lies within this error of it.
   */
  public final boolean mustBeZero(double errorBound) {
    return errorBound < halfGridStep;
  }

  /** y(w·x + b). */
  public final BigDecimal computeExactMargin(int row) {
    Row x = problem.rows.get(row);
    BigDecimal score = problem.one == 0 ? BigDecimal.ZERO : computeExactWeight(problem.d);
    for (int k = 0; k < x.stored(); k++) {
      if (x.value(k) != 0) {
        score = score.add(computeExactWeight(x.column(k)).multiply(decimals.toDecimal(x.value(k))));
      }
    }
    return problem.y[row] > 0 ? score : score.negate();
  }

  /** An update raises its row's margin by η(‖x‖² + 1), so this takes that off again. */
  public final double computeScoreBeforeUpdate(int row) {
    Row x = problem.rows.get(row);
    BigDecimal squaredLength = DecimalConversion.toDecimal(problem.one);
    for (int k = 0; k < x.stored(); k++) {
      squaredLength = squaredLength.add(DecimalConversion.toDecimal(x.value(k)).pow(2));
    }
    BigDecimal margin = computeExactMargin(row).subtract(rate.multiply(squaredLength));
    return problem.y[row] * DecimalConversion.toDoubleKeepingSign(margin) + 0.0;
  }

  /**
   * With η = m/10ᵏ, a weight/η is an integer of its column's steps, plus w₀·10ᵏ/m. The threshold is
   * like a start.
   */
  private double computeGridStep() {
    ColumnPrecision columns = problem.columns;
    boolean shifted = problem.threshold != 0;
    int places = shifted ? Math.max(0, countPlacesOverRate(problem.threshold)) : 0;
    for (int j = 0; j <= problem.d; j++) {
      if (!columns.isOnGrid(j)) {
        return 0;
      }
      int weightPlaces = columns.places[j];
      if (problem.start[j] != 0) {
        weightPlaces = Math.max(weightPlaces, countPlacesOverRate(problem.start[j]));
        shifted = true;
      }
      places = Math.max(places, weightPlaces + columns.places[j]);
    }
    return Math.pow(10, -places) / (shifted ? rate.unscaledValue().doubleValue() : 1);
  }

  private int countPlacesOverRate(double value) {
    return DecimalConversion.toDecimal(value).scale() - rate.scale();
  }
}
