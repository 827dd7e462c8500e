package perceptron.core.internal.exact;

import java.util.Arrays;
import perceptron.core.Rows;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.Parallel;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Validation;

/**
 * The magnitude and the decimal grid of each column, found in one pass. Column d is the bias's.
 *
 * <p>A column is <em>on a grid</em> if some number of decimal places writes each of its values in
 * at most 15 digits. Counted in grid steps, its values are integers, which doubles add exactly.
 */
public final class ColumnPrecision extends PrecisionScan {
  /** Whether any scale differs from 1. */
  final boolean hasDecimals;

  /** Of sparse rows. It is kept here, since the problems of all classes share their columns. */
  final SparseEntries.SharedCache sparseEntriesCache = new SparseEntries.SharedCache();

  private final VectorOps rowOps;

  /** What {@link RoundingError#boundMagnitude} adds to {@link #boundScoreMagnitude}. */
  private final double underflow;

  public ColumnPrecision(Rows rows, int threads, VectorOps ops) {
    super(rows.dimension() + 1);
    int d = rows.dimension();
    maxima[d] = 1;
    if (rows.isSparse()) {
      SparsePrecisionScan.of(rows.sparseColumns(), threads, ops).forEach(part -> merge(part, d));
    } else {
      Parallel.mapRowRanges(
              rows.size(), d, threads, (from, to) -> PrecisionScan.of(rows.dense(), from, to, ops))
          .forEach(part -> merge(part, d));
    }
    for (int j = 0; j < d; j++) {
      if (isOnGrid(j) && !DecimalConversion.fits(maxima[j], places[j])) {
        setPlaces(j, DecimalConversion.NO_PLACES);
      }
    }
    rowOps = ops.alongRowsOf(d);
    underflow = RoundingError.TINY * Arrays.stream(maxima).sum();
    hasDecimals = Arrays.stream(scale).anyMatch(steps -> steps > 1);
    Validation.requireNoOverflow(ops.dot(maxima, 0, maxima, d));
  }

  /** At least Σⱼ |wⱼxᵢⱼ| for each row i. */
  public double boundScoreMagnitude(double[] weights) {
    return rowOps.absDot(weights, 0, maxima, maxima.length) + underflow;
  }

  /** At least the magnitude of each entry in column j, and never zero. */
  public double getMaxMagnitude(int j) {
    return maxima[j];
  }
}
