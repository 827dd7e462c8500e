package perceptron.core.internal.exact;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.RoundingError;

/** What is known of each column so far: its largest entry, and the grid that holds all entries. */
public class PrecisionScan {

  /** At least |xᵢⱼ| for each i. */
  public final double[] maxima;

  /** The grid's decimal places, or {@link DecimalConversion#NO_PLACES} off the grid. */
  final byte[] places;

  /** The grid steps in one unit; 1 off the grid. */
  public final double[] scale;

  /** {@link VectorOps#ROUNDER}; off the grid 0, which rounds nothing. */
  final double[] rounder;

  /** Of sparse rows: the maximum count of stored values, and at least Σⱼ |xᵢⱼ| + 1 for each. */
  int maxStoredCount;

  double maxRowMagnitude;

  PrecisionScan(int width) {
    maxima = new double[width];
    places = new byte[width];
    scale = new double[width];
    rounder = new double[width];
    Arrays.fill(maxima, RoundingError.TINY);
    Arrays.fill(scale, 1);
    Arrays.fill(rounder, VectorOps.ROUNDER);
  }

  /**
   * Scans a range of rows. Many narrow rows are read eight at a time, to fill whole vectors, so
   * column j of the result describes column j mod d.
   */
  static PrecisionScan of(DMatrixRMaj rows, int from, int to, VectorOps numerics) {
    int d = rows.numCols;
    int width = d < 128 && to - from > 512 ? 8 * d : d;
    PrecisionScan scan = new PrecisionScan(width);
    for (int start = from * d, end = to * d; start < end; ) {
      int count = Math.min(width, end - start);
      scan.addRow(rows.data, start, count, numerics);
      start += count;
    }
    return scan;
  }

  /** Adds one entry for each of the first few columns. */
  final void addRow(double[] x, int start, int count, VectorOps numerics) {
    if (!numerics.survey(x, start, count, scale, rounder, maxima)) {
      refineGrids(x, start, count);
    }
  }

  private void refineGrids(double[] x, int start, int count) {
    for (int j = 0; j < count; j++) {
      addValue(j, x[start + j]);
    }
  }

  /** Adds one entry of column j. */
  final void addValue(int j, double value) {
    if (Math.abs(value) > maxima[j]) {
      maxima[j] = Math.abs(value);
    }
    if (isOnGrid(j)
        && !(DecimalConversion.fits(value, places[j])
            && DecimalConversion.isWrittenBy(value, places[j]))) {
      setPlaces(j, DecimalConversion.fewestPlaces(value, places[j]));
    }
  }

  /** Adds a scan of other rows of these d columns. */
  final void merge(PrecisionScan other, int d) {
    maxStoredCount = Math.max(maxStoredCount, other.maxStoredCount);
    maxRowMagnitude = Math.max(maxRowMagnitude, other.maxRowMagnitude);
    for (int k = 0; k < other.maxima.length; k++) {
      int j = k % d;
      maxima[j] = Math.max(maxima[j], other.maxima[k]);
      if (isOnGrid(j)) {
        setPlaces(
            j,
            other.isOnGrid(k) ? Math.max(places[j], other.places[k]) : DecimalConversion.NO_PLACES);
      }
    }
  }

  final void setPlaces(int j, int decimalPlaces) {
    places[j] = (byte) decimalPlaces;
    scale[j] = isOnGrid(j) ? DecimalConversion.powerOfTen(decimalPlaces) : 1;
    rounder[j] = isOnGrid(j) ? VectorOps.ROUNDER : 0;
  }

  public final boolean isOnGrid(int j) {
    return places[j] != DecimalConversion.NO_PLACES;
  }
}
