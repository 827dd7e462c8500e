package perceptron.core.internal.exact;

/** Updates that are counted now, and applied only if someone needs their result. */
public final class PendingUpdates {
  private final long[] counts;

  /** The first {@link #size} entries are the rows whose {@link #counts} is not zero. */
  private final int[] rows;

  private int size;

  public PendingUpdates(int n) {
    counts = new long[n];
    rows = new int[n + 1];
  }

  public void add(int row, long count) {
    // No branch here: whether a row is new cannot be predicted.
    long before = counts[row];
    rows[size] = row;
    size += (int) ((before - 1) >>> 63);
    counts[row] = before + count;
  }

  /** The number of different rows with pending updates. */
  public int size() {
    return size;
  }

  public int getRow(int index) {
    return rows[index];
  }

  public long getCount(int row) {
    return counts[row];
  }

  public void clear() {
    while (size > 0) {
      counts[rows[--size]] = 0;
    }
  }
}
