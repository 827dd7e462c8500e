package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.util.Arrays;
import perceptron.core.Hyperplane;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RoundingError;

/** {@link ExactWeightVector} for dense rows, on a {@link FixedPointAccumulator}. */
public final class DenseExactWeights extends ExactWeightVector {
  /**
   * A weight is taken exactly if its worst-case error, which is far above the typical one, exceeds
   * this fraction of it.
   */
  private static final double MAX_RELATIVE_ERROR = 1e-6;

  private final ColumnPrecision columns;
  private final DecimalWeights exact;

  public final FixedPointAccumulator sum;

  /** The size of one grid step in each column. */
  public final double[] gridSteps;

  private final int[] pendingRows = new int[32];
  private int pendingCount;
  private boolean batchesUpdates;

  @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
  private double checksum;

  // w/η in doubles, what each entry may add to an error per unit of x, and the maximum in all.
  private final double[] roundedWeights;
  private final double[] columnErrors;
  private double errorBound;
  private long roundedVersion = -1;

  DenseExactWeights(BinaryProblem problem) {
    super(problem);
    this.columns = problem.columns;
    this.sum = new FixedPointAccumulator(problem);
    this.exact = new DecimalWeights(problem, sum);
    this.gridSteps = Arrays.stream(columns.scale).map(scale -> 1 / scale).toArray();
    this.roundedWeights = new double[gridSteps.length];
    this.columnErrors = new double[gridSteps.length];
  }

  @Override
  public void addRow(int row, long count) {
    if (batchesUpdates && count == 1) {
      if (pendingCount == pendingRows.length) {
        flush();
      }
      pendingRows[pendingCount++] = row;
    } else {
      applyUpdate(row, count);
    }
    updateCount += count;
  }

  /**
   * If set, the row of an update is read only with those of later updates, or when the weights are
   * needed. Rows that are not in the cache load much faster together. No result depends on it.
   */
  public void setBatchesUpdates(boolean batchesUpdates) {
    flush();
    this.batchesUpdates = batchesUpdates;
  }

  private void flush() {
    if (pendingCount > 0) {
      applyPendingRows();
    }
  }

  private void applyPendingRows() {
    // Reading a little of every row first makes their cache misses overlap.
    for (int k = 0; k < pendingCount; k++) {
      int row = pendingRows[k];
      checksum += problem.y[row] + problem.getEntry(row, 0) + (double) exact.getPendingCount(row);
    }
    for (int k = 0; k < pendingCount; k++) {
      applyUpdate(pendingRows[k], 1);
    }
    pendingCount = 0;
  }

  private void applyUpdate(int row, long count) {
    if (!sum.hasReservedErrorBound(count)) {
      sum.reserveErrorBound(count);
      exact.prepareForDrift();
    }
    sum.add(row, count);
    exact.add(row, count);
  }

  @Override
  public double estimateExcess(int row) {
    refreshRoundedWeights();
    return problem.y[row] * problem.estimateScore(row, roundedWeights) - scaledThreshold;
  }

  @Override
  public double getErrorBound() {
    refreshRoundedWeights();
    return errorBound;
  }

  @Override
  public double getErrorBound(int row) {
    refreshRoundedWeights();
    double underflow = (errorBound + RoundingError.TINY) * RoundingError.TINY;
    return problem.computeWeightedMagnitude(row, columnErrors) + underflow + thresholdError;
  }

  @Override
  BigDecimal computeExactWeight(int j) {
    flush();
    return exact.flushAndGetWeight(j);
  }

  /** w/η in doubles. Each is off by a few roundings, and by its {@link #getDriftErrorBound}. */
  public double[] getRoundedWeights() {
    refreshRoundedWeights();
    return roundedWeights;
  }

  private void refreshRoundedWeights() {
    if (roundedVersion == updateCount + sum.driftVersion) {
      return;
    }
    flush();
    double relativeError = RoundingError.boundDot(problem.d, 1);
    for (int j = 0; j < roundedWeights.length; j++) {
      roundedWeights[j] = scaledStart[j] + sum.steps[j] * gridSteps[j];
      columnErrors[j] =
          relativeError * RoundingError.boundMagnitude(roundedWeights[j]) + getDriftErrorBound(j);
    }
    errorBound =
        problem.ops.dot(columnErrors, 0, columns.maxima, roundedWeights.length) + thresholdError;
    roundedVersion = updateCount + sum.driftVersion;
  }

  /** The part of a weight's error that does not shrink with the weight. */
  public double getDriftErrorBound(int j) {
    return sum.drift[j] * gridSteps[j] + 4 * RoundingError.UNIT * Math.abs(scaledStart[j]);
  }

  @Override
  public Hyperplane toHyperplane() {
    flush();
    double[] start = problem.start;
    double eta = problem.options.rate();
    double[] weights = new double[start.length];
    for (int j = 0; j < weights.length; j++) {
      weights[j] = start[j] + eta * sum.getValue(j);
      // Where the sum all but cancels, what is left of it is noise, which a huge column would
      // magnify.
      double noise = eta * sum.drift[j] * gridSteps[j] + RoundingError.UNIT * Math.abs(start[j]);
      if (sum.isExact(j)
          ? start[j] != 0 || eta != 1
          : noise > MAX_RELATIVE_ERROR * Math.abs(weights[j])) {
        weights[j] = exact.computeWeight(j).doubleValue();
      }
    }
    return Hyperplanes.fromAugmented(weights);
  }

  @Override
  public double[] reconstructWeights(long[] counts) {
    flush();
    return sum.isExact()
        ? Hyperplanes.toAugmented(toHyperplane())
        : super.reconstructWeights(counts);
  }
}
