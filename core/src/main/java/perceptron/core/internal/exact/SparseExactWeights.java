package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Hyperplane;
import perceptron.core.Row;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RoundingError;

/**
 * {@link ExactWeightVector} for sparse rows. An update and an estimate each cost only the row's
 * non-zeros.
 */
public final class SparseExactWeights extends ExactWeightVector {
  /** w/η, with the bias last. A zero start is −0, which no sum with a non-zero term gives back. */
  public final double[] rounded;

  /** The same as floats, so that more of them stay in the cache during a scan. */
  public final float[] floatWeights;

  /** The relative error of a dot product with the longest row. */
  private final double relativeError;

  /** At least Σⱼ |xᵢⱼ| for each row, the bias's column included. */
  private final double maxRowMagnitude;

  /** At least the magnitude of any value. */
  private final double maxValue;

  // A bound for each column would double an update's cost, so drift is bounded from these.
  /** The largest magnitude that any weight has had. */
  private double maxWeight;

  /** The sum of that maximum after each update. */
  private double maxWeightSum;

  /** Σ nᵢyᵢ. */
  private long labelSum;

  /** The weights before the pending updates; null where that is the start. */
  private final @Nullable BigDecimal[] exact;

  private final PendingUpdates pendingUpdates;
  public final SparseEntries entries;

  /** Where each row's entries begin. */
  private final int[] rowStarts;

  /** What rounding the start may add to any weight's error. */
  private final double startError;

  SparseExactWeights(BinaryProblem problem) {
    super(problem);
    this.rounded = Arrays.stream(scaledStart).map(weight -> weight == 0 ? -0.0 : weight).toArray();
    this.entries = SparseEntries.of(problem);
    this.floatWeights = toFloats(scaledStart);
    this.exact = new BigDecimal[problem.d];
    this.rowStarts = problem.rows.sparseColumns().col_idx;
    this.maxWeight = findMaxMagnitude(scaledStart);
    this.startError = RoundingError.UNIT * maxWeight;
    this.pendingUpdates = new PendingUpdates(problem.n);
    this.relativeError = RoundingError.boundDot(problem.columns.maxStoredCount, 1);
    this.maxRowMagnitude = problem.columns.maxRowMagnitude;
    this.maxValue = Arrays.stream(problem.columns.maxima).max().orElseThrow();
  }

  public static float[] toFloats(double[] weights) {
    float[] floats = new float[weights.length];
    for (int j = 0; j < floats.length; j++) {
      floats[j] = (float) weights[j];
    }
    return floats;
  }

  public static double findMaxMagnitude(double[] weights) {
    return Arrays.stream(weights).map(Math::abs).max().orElseThrow();
  }

  @Override
  public void addRow(int row, long count) {
    double factor = problem.y[row] * (double) count;
    double perStep = factor / entries.getScale();
    for (int k = rowStarts[row], end = rowStarts[row + 1]; k < end; k++) {
      addRow(entries.getColumn(k), perStep * entries.getScaledValue(k));
    }
    addRow(problem.d, factor * problem.one);
    maxWeightSum += maxWeight;
    updateCount += count;
    labelSum += problem.y[row] > 0 ? count : -count;
    pendingUpdates.add(row, count);
  }

  private void addRow(int j, double step) {
    double weight = rounded[j] + step;
    rounded[j] = weight;
    floatWeights[j] = (float) weight;
    if (!(Math.abs(weight) <= maxWeight)) {
      maxWeight = Math.max(maxWeight, Math.abs(weight));
    }
  }

  /** False only if no update has changed this weight. */
  private boolean mayHaveChanged(int j) {
    return Double.compare(rounded[j], -0.0) != 0;
  }

  /** At least how far a weight has drifted from its true value. */
  private double boundDrift(int j) {
    double max = problem.columns.getMaxMagnitude(j);
    double maxMagnitude = Math.abs(scaledStart[j]) + (double) updateCount * max;
    return mayHaveChanged(j)
        ? boundDrift(Math.min(maxWeightSum, (double) updateCount * maxMagnitude), max)
        : 0;
  }

  /** Each step may round once as typed or scaled, and once by its factor. Then the sum rounds. */
  private double boundDrift(double partialSumMagnitudes, double max) {
    return RoundingError.UNIT
        * (partialSumMagnitudes + 2.0 * (double) updateCount * RoundingError.boundMagnitude(max));
  }

  /** What a weight of this magnitude adds to an error, for each unit of x. */
  private double boundWeightError(double weight, double drift) {
    return relativeError * RoundingError.boundMagnitude(weight) + drift + startError;
  }

  @Override
  public double estimateExcess(int row) {
    return problem.y[row] * problem.estimateScore(row, rounded) - scaledThreshold;
  }

  @Override
  public double getErrorBound() {
    return boundWeightError(maxWeight, boundDrift(maxWeightSum, maxValue)) * maxRowMagnitude
        + thresholdError;
  }

  /**
   * As {@link #getErrorBound()}, for an estimate from {@link #floatWeights}. Infinite if a float
   * overflowed.
   */
  public double getFloatErrorBound() {
    return getErrorBound() + boundFloatConversionError(maxWeight);
  }

  /**
   * A bound on the error of a score, if other weights of up to this magnitude are taken as floats.
   */
  public double boundFloatError(double max) {
    return relativeError * max * maxRowMagnitude + boundFloatConversionError(max);
  }

  /** A term is rounded to a float three times: as a weight, as a product and in a pair. */
  private double boundFloatConversionError(double max) {
    return 3.0 * Math.ulp((float) max) * maxRowMagnitude;
  }

  @Override
  public double getErrorBound(int row) {
    Row x = problem.rows.get(row);
    double error = boundWeightError(rounded[problem.d], boundDrift(problem.d)) + thresholdError;
    for (int k = 0; k < x.stored(); k++) {
      int j = x.column(k);
      error +=
          boundWeightError(rounded[j], boundDrift(j)) * RoundingError.boundMagnitude(x.value(k));
    }
    return error;
  }

  /** The typical tie is a row whose features no update has changed, and that needs no flush. */
  @Override
  BigDecimal computeExactWeight(int j) {
    if (j == problem.d) {
      return DecimalConversion.toDecimal(problem.start[j])
          .add(rate.multiply(DecimalConversion.toDecimal(problem.one * (double) labelSum)));
    }
    if (mayHaveChanged(j)) {
      flush();
    }
    return getFlushedWeight(j);
  }

  private BigDecimal getFlushedWeight(int j) {
    BigDecimal weight = exact[j];
    return weight == null ? DecimalConversion.toDecimal(problem.start[j]) : weight;
  }

  private void flush() {
    for (int index = 0; index < pendingUpdates.size(); index++) {
      int row = pendingUpdates.getRow(index);
      Row x = problem.rows.get(row);
      BigDecimal factor =
          rate.multiply(
              BigDecimal.valueOf(
                  problem.y[row] > 0
                      ? pendingUpdates.getCount(row)
                      : -pendingUpdates.getCount(row)));
      for (int k = 0; k < x.stored(); k++) {
        exact[x.column(k)] =
            getFlushedWeight(x.column(k))
                .add(factor.multiply(DecimalConversion.toDecimal(x.value(k))));
      }
    }
    pendingUpdates.clear();
  }

  @Override
  public Hyperplane toHyperplane() {
    double[] weights = new double[problem.d + 1];
    Arrays.setAll(weights, j -> mayHaveChanged(j) ? computeWeight(j) : problem.start[j]);
    return Hyperplanes.fromAugmented(weights);
  }

  /** Summing anew would give the same bits, if each weight is exact already. */
  @Override
  public double[] reconstructWeights(long[] counts) {
    return IntStream.rangeClosed(0, problem.d).allMatch(j -> !mayHaveChanged(j) || roundsToExact(j))
        ? Hyperplanes.toAugmented(toHyperplane())
        : super.reconstructWeights(counts);
  }

  /** Whether the weight has drifted by well under a step of its column's grid. */
  private boolean roundsToExact(int j) {
    return problem.columns.isOnGrid(j)
        && problem.start[j] == 0
        && problem.options.rate() == 1
        && boundDrift(j) * problem.columns.scale[j] < 0.125;
  }

  private double computeWeight(int j) {
    double scale = problem.columns.scale[j];
    return roundsToExact(j)
        ? Math.rint(rounded[j] * scale) / scale + 0.0
        : computeExactWeight(j).doubleValue();
  }
}
