package perceptron.core.internal.exact;

import java.math.BigDecimal;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.RoundingError;

/**
 * The sum v = Σ nᵢyᵢxᵢ in doubles, with the bias last. A column on a grid is counted in grid steps
 * and so stays exact; for any other column, the sum keeps a bound on how far it has drifted.
 */
public final class FixedPointAccumulator {
  /** The drift is raised in advance for this many rows, so that adding one costs nothing extra. */
  private static final int ROWS_PER_RESERVATION = 64;

  private final BinaryProblem problem;
  private final ColumnPrecision columns;

  /** vⱼ times the column's scale. */
  public final double[] steps;

  /** At least the error in {@link #steps}; 0 where there is none. */
  final double[] drift;

  public long driftVersion;

  private long reservedRowCount;

  public FixedPointAccumulator(BinaryProblem problem) {
    this.problem = problem;
    this.columns = problem.columns;
    this.steps = new double[problem.d + 1];
    this.drift = new double[problem.d + 1];
  }

  /** Whether the drift already allows for adding a row this many times. */
  boolean hasReservedErrorBound(long count) {
    return count <= reservedRowCount;
  }

  public void add(int row, long count) {
    if (!hasReservedErrorBound(count)) {
      reserveErrorBound(count);
    }
    reservedRowCount -= count;
    int d = problem.d;
    double factor = (double) count * problem.y[row];
    if (columns.hasDecimals) {
      problem.rowOps.addSteps(factor, problem.x, row * d, d, columns.scale, columns.rounder, steps);
    } else {
      problem.rowOps.addScaled(factor, problem.x, row * d, d, steps);
    }
    steps[d] += factor * problem.one;
  }

  /** Adds a sum of other rows. */
  public void add(FixedPointAccumulator other) {
    for (int j = 0; j < steps.length; j++) {
      double maxMagnitude = Math.abs(steps[j]) + Math.abs(other.steps[j]);
      steps[j] += other.steps[j];
      drift[j] +=
          other.drift[j] + (addsExactly(j, maxMagnitude) ? 0 : RoundingError.UNIT * maxMagnitude);
      driftVersion += isExact(j) ? 0 : 1;
    }
    reservedRowCount = 0;
  }

  /** Sets a column off the grid to its true value, rounded. */
  void reset(int j, double value) {
    if (!columns.isOnGrid(j)) {
      steps[j] = value;
      drift[j] = RoundingError.UNIT * RoundingError.boundMagnitude(value);
      driftVersion++;
      reservedRowCount = 0;
    }
  }

  private boolean addsExactly(int j, double maxMagnitude) {
    return columns.isOnGrid(j) && maxMagnitude < 0x1p52;
  }

  /**
   * Raises the drift for up to {@link #ROWS_PER_RESERVATION} additions, of at least this many rows
   * in all.
   */
  void reserveErrorBound(long count) {
    long rows = Math.max(count, ROWS_PER_RESERVATION);
    double additions = count > ROWS_PER_RESERVATION ? 1 : ROWS_PER_RESERVATION;
    for (int j = 0; j < steps.length; j++) {
      double growth = (double) rows * columns.maxima[j] * columns.scale[j];
      if (!addsExactly(j, Math.abs(steps[j]) + growth)) {
        // Each addition rounds a partial sum. Each row may round once as typed, and once more by
        // its factor.
        double partialSums = additions * Math.abs(steps[j]) + (additions + 1) / 2 * growth;
        drift[j] += 0.51 * RoundingError.UNIT * (partialSums + 2 * growth);
        driftVersion++;
      }
    }
    reservedRowCount = rows;
  }

  boolean isExact(int j) {
    return drift[j] == 0;
  }

  boolean isExact() {
    return driftVersion == 0;
  }

  /** vⱼ, rounded once if the column is exact. */
  double getValue(int j) {
    return steps[j] / columns.scale[j];
  }

  /** vⱼ of an exact column. */
  BigDecimal getExactValue(int j) {
    return BigDecimal.valueOf((long) steps[j], Math.max(0, columns.places[j]));
  }

  /** v·factors, rounded once if each column is exact. */
  public double dot(double[] factors) {
    if (isExact()) {
      BigDecimal sum = BigDecimal.ZERO;
      for (int j = 0; j < steps.length; j++) {
        sum = sum.add(getExactValue(j).multiply(DecimalConversion.toDecimal(factors[j])));
      }
      return sum.doubleValue();
    }
    double sum = 0;
    for (int j = 0; j < steps.length; j++) {
      sum += getValue(j) * factors[j];
    }
    return sum;
  }
}
