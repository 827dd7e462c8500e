package perceptron.core.internal.filter;

import org.ejml.data.DMatrixSparseCSC;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.SparseEntries;

/**
 * Reads from each cache line of the next rows, so that their cache misses overlap. The processor
 * does that by itself only for rows in file order.
 */
final class Prefetcher {
  /** Reads from each cache line of a row, and returns a sum of what it read. */
  interface CacheLineReader {
    long read(int row);
  }

  /** Fewer values than this stay in the cache anyway. */
  private static final int CACHED_VALUES = 200_000;

  private static final int VALUES_PER_BLOCK = 2_400;
  private static final int DOUBLES_PER_LINE = 8;

  private final CacheLineReader rowReader;
  private final int rowCount;

  /** At most 1 if prefetching would gain nothing. */
  private final int rowsPerBlock;

  // The indices that were prefetched last.
  private int blockStart;
  private int blockEnd;

  @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
  private long checksum;

  Prefetcher(CacheLineReader rowReader, int rowCount, int rowsPerBlock) {
    this.rowReader = rowReader;
    this.rowCount = rowCount;
    this.rowsPerBlock = rowsPerBlock;
  }

  /** For the problem's own rows. */
  static Prefetcher of(BinaryProblem problem) {
    if (problem.rows.isSparse()) {
      return ofSparse(problem, SparseEntries.ofMatrix(problem.rows.sparseColumns()));
    }
    double[] x = problem.x;
    int d = problem.d;
    return ofReader(
        problem,
        row -> {
          long sum = 0;
          for (int k = row * d; k < (row + 1) * d; k += DOUBLES_PER_LINE) {
            sum += Double.doubleToRawLongBits(x[k]);
          }
          return sum;
        });
  }

  static Prefetcher ofSparse(BinaryProblem problem, SparseEntries entries) {
    DMatrixSparseCSC rows = problem.rows.sparseColumns();
    return ofReader(
        problem, row -> entries.readCacheLines(rows.col_idx[row], rows.col_idx[row + 1]));
  }

  private static Prefetcher ofReader(BinaryProblem problem, CacheLineReader rowReader) {
    long valueCount = problem.rows.stored();
    int n = problem.n;
    int rowsPerBlock = (int) Math.min(n, VALUES_PER_BLOCK * (long) n / (valueCount + 1));
    return new Prefetcher(rowReader, n, valueCount > CACHED_VALUES ? rowsPerBlock : 0);
  }

  /** Returns an index past {@code from}, and at most {@code to}, before which rows are cached. */
  int prefetch(int @Nullable [] order, int from, int to) {
    if (order == null || rowsPerBlock <= 1) {
      return to;
    }
    if (from < blockStart || from >= blockEnd) {
      blockStart = from;
      blockEnd = from + Math.min(rowCount - from, rowsPerBlock);
      for (int index = blockStart; index < blockEnd; index++) {
        checksum += rowReader.read(order[index]);
      }
    }
    return Math.min(to, blockEnd);
  }
}
