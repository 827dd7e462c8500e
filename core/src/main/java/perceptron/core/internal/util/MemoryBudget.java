package perceptron.core.internal.util;

/** The fraction of the maximum heap size that each large structure may take. */
public enum MemoryBudget {
  /** The rest is for the blocks being read, and for training. */
  ROWS(0.85),

  /** Any one array or model, and the features of a data set. */
  LARGE_OBJECT(1 / 2.0),

  GRAM_MATRIX(1 / 3.0),

  /** Of the heap that the rows leave free. */
  GRAM_ROW_CACHE(1 / 6.0),

  /** The compressed file, and also its shared strings. */
  WORKBOOK(1 / 8.0);

  private final double heapFraction;

  MemoryBudget(double heapFraction) {
    this.heapFraction = heapFraction;
  }

  public static long getHeapBytes() {
    return Runtime.getRuntime().maxMemory();
  }

  public long getBytes() {
    return getBytesBeside(0);
  }

  /** The same fraction of what remains once {@code usedBytes} are taken. */
  public long getBytesBeside(long usedBytes) {
    return (long) (heapFraction * (double) (getHeapBytes() - usedBytes));
  }
}
