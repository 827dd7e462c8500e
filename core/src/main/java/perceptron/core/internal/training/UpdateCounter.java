package perceptron.core.internal.training;

import java.util.List;
import perceptron.core.internal.util.LazyList;

/**
 * The updates made on each row. On large data a row's count is seldom in the cache, so the counts
 * are incremented in batches, where their cache misses overlap.
 */
public final class UpdateCounter {
  private final long[] counts;
  private final int[] pendingRows = new int[64];
  private int pendingCount;

  /** For n rows; or 0 for a stream, whose updates are not counted by row. */
  public UpdateCounter(int n) {
    this.counts = new long[n];
  }

  void add(int row) {
    if (pendingCount == pendingRows.length) {
      getCounts();
    }
    pendingRows[pendingCount++] = row;
  }

  /** The counts so far: the array itself, not a copy. */
  public long[] getCounts() {
    for (int k = 0; k < pendingCount && counts.length > 0; k++) {
      counts[pendingRows[k]]++;
    }
    pendingCount = 0;
    return counts;
  }

  /** A read-only view, since boxing a count for each row would cost more than a short run. */
  public static List<Long> asList(long[] counts) {
    return new LazyList<>(counts.length, row -> counts[row]);
  }
}
