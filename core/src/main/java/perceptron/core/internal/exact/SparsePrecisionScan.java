package perceptron.core.internal.exact;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixSparseCSC;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.Parallel;

/**
 * Scans sparse rows, which are the matrix's columns. Looking up each value's column is slow, so the
 * values are first scanned together. No column can need a finer grid than they do, and so the other
 * values of a column that has reached that grid are skipped.
 */
final class SparsePrecisionScan {
  /** Values within this factor of each other can share one bound on their magnitude. */
  private static final double MAX_MAGNITUDE_RATIO = 0x1p16;

  private static final int SAMPLE_COUNT = 64;

  /** No column has this many decimal places, so no value is skipped. */
  private static final int NEVER = Integer.MAX_VALUE;

  private final DMatrixSparseCSC examples;
  private final int maxStoredCount;

  /** All the values, as if they were one column. */
  private final PrecisionScan allValues = new PrecisionScan(1);

  private final int maxPlaces;

  private SparsePrecisionScan(DMatrixSparseCSC examples, int threads, VectorOps ops) {
    this.examples = examples;
    int n = examples.numCols;
    this.maxStoredCount = IntStream.range(0, n).map(this::countStored).reduce(1, Math::max);
    Parallel.mapRowRanges(
            n,
            Math.max(1, examples.nz_length / Math.max(1, n)),
            threads,
            (from, to) -> scanValues(from, to, ops))
        .forEach(part -> allValues.merge(part, 1));
    if (!allValues.isOnGrid(0)) {
      // The search for a grid may have ended before it came to the largest value.
      allValues.maxima[0] = Math.max(allValues.maxima[0], allValues.maxRowMagnitude);
    }
    this.maxPlaces = haveSimilarMagnitudes() ? allValues.places[0] : NEVER;
  }

  /** Scans that hold for all the rows once they are merged. */
  static List<PrecisionScan> of(DMatrixSparseCSC examples, int threads, VectorOps ops) {
    SparsePrecisionScan scan = new SparsePrecisionScan(examples, threads, ops);
    long count = examples.nz_length;
    // A part takes as much memory as the columns, so there is only one for each thread.
    int parts = count < Math.max(250_000, 8L * examples.numRows) ? 1 : threads;
    return Parallel.map(
        parts,
        parts,
        k -> scan.scanColumns((int) (count * k / parts), (int) (count * (k + 1) / parts)));
  }

  private int countStored(int row) {
    return examples.col_idx[row + 1] - examples.col_idx[row];
  }

  /** Column k of the result describes each row's k-th value. */
  private PrecisionScan scanValues(int from, int to, VectorOps ops) {
    PrecisionScan scan = new PrecisionScan(maxStoredCount);
    double[] ones = new double[maxStoredCount];
    Arrays.fill(ones, 1);
    for (int row = from; row < to; row++) {
      int start = examples.col_idx[row];
      if (scan.isOnGrid(0)) {
        scan.addRow(examples.nz_values, start, countStored(row), ops);
      }
      double size = ops.absDot(examples.nz_values, start, ones, countStored(row));
      if (size > scan.maxRowMagnitude) {
        scan.maxRowMagnitude = size;
      }
    }
    return scan;
  }

  /** If not, each column needs its own maximum: a huge one would inflate the bounds of the rest. */
  private boolean haveSimilarMagnitudes() {
    double max = allValues.maxima[0];
    int count = examples.nz_length;
    return DecimalConversion.fits(max, Math.max(0, allValues.places[0]))
        && IntStream.range(0, Math.min(count, SAMPLE_COUNT))
            .mapToDouble(
                k -> examples.nz_values[(int) ((long) count * k / Math.min(count, SAMPLE_COUNT))])
            .allMatch(value -> value == 0 || max < MAX_MAGNITUDE_RATIO * Math.abs(value));
  }

  /** For the stored values from one index up to another. */
  private PrecisionScan scanColumns(int from, int to) {
    int d = examples.numRows;
    PrecisionScan scan = new PrecisionScan(d);
    int unresolvedCount = maxPlaces == 0 ? 0 : d;
    for (int k = from; k < to && unresolvedCount > 0; k++) {
      int j = examples.nz_rows[k];
      if (scan.places[j] != maxPlaces) {
        scan.addValue(j, examples.nz_values[k]);
        unresolvedCount -= scan.places[j] == maxPlaces ? 1 : 0;
      }
    }
    for (int j = 0; j < d; j++) {
      if (scan.places[j] == maxPlaces) {
        scan.maxima[j] = allValues.maxima[0];
      }
    }
    scan.maxStoredCount = maxStoredCount;
    // One is for the bias, and the other covers underflow.
    scan.maxRowMagnitude = allValues.maxRowMagnitude + 2;
    return scan;
  }
}
