package perceptron.dual.internal;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.internal.simd.PackedTiles;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.MemoryBudget;
import perceptron.core.internal.util.Parallel;

/**
 * Computes XXᵀ in tiles that fit the processor's registers. A thread takes a band of rows, packs it
 * in blocks, column by column, and multiplies them with the rows up to its end; symmetry gives the
 * rest.
 */
public final class TiledGram {
  /** The largest square that one Java array holds. */
  private static final int MAX_ROWS = 46_340;

  /** A band stays in the second-level cache, and each row fetched from memory serves all of it. */
  private static final int BAND_VALUES = 52_000;

  private static final int MAX_BLOCKS_PER_BAND = 4;

  /** Below this many multiplications, waking a thread costs more than it saves. */
  static final double WORK_PER_THREAD = 2e6;

  private final double[] x;
  private final int n;
  private final int d;
  private final double[] gram;
  private final VectorOps ops;
  private final int width;
  private final int blocksPerBand;
  private final AtomicInteger remainingBands;

  private TiledGram(DMatrixRMaj rows, double[] gram, VectorOps ops) {
    this.x = rows.data;
    this.n = rows.numRows;
    this.d = rows.numCols;
    this.gram = gram;
    this.ops = ops;
    this.width = ops.tileWidth();
    this.blocksPerBand =
        Math.max(1, Math.min(Math.min(BAND_VALUES / width / d, n / 500), MAX_BLOCKS_PER_BAND));
    this.remainingBands = new AtomicInteger((n - 1) / (blocksPerBand * width) + 1);
  }

  /** An n × n matrix, or nothing if the heap has no capacity for it. */
  public static Optional<DMatrixRMaj> allocate(int n) {
    try {
      return fitsIn(n, MemoryBudget.getHeapBytes())
          ? Optional.of(new DMatrixRMaj(n, n))
          : Optional.empty();
    } catch (OutOfMemoryError heapIsFull) {
      return Optional.empty(); // One failed allocation leaves the JVM sound.
    }
  }

  static void fill(DMatrixRMaj gram, DMatrixRMaj rows, int threads, VectorOps ops) {
    double work = 0.5 * rows.numRows * rows.numRows * rows.numCols;
    Parallel.runOnThreads(
        (int) Math.min(threads, work / WORK_PER_THREAD),
        new TiledGram(rows, gram.data, ops)::computeBands);
  }

  /** Whether the matrix would take at most a third of the heap. */
  public static boolean fitsEasily(int n) {
    return fitsIn(n, MemoryBudget.GRAM_MATRIX.getBytes());
  }

  private static boolean fitsIn(int n, long bytes) {
    return n <= MAX_ROWS && 8L * n * n <= bytes;
  }

  /** Takes the longest bands first, so that the threads finish together. */
  private void computeBands() {
    double[][] blocks = new double[blocksPerBand][Math.multiplyExact(width, d)];
    double[] tile = new double[PackedTiles.HEIGHT * width];
    int[] starts = new int[PackedTiles.HEIGHT];
    for (int band = remainingBands.decrementAndGet();
        band >= 0;
        band = remainingBands.decrementAndGet()) {
      int first = band * blocksPerBand * width;
      int end = Math.min(n, first + blocksPerBand * width);
      for (int left = first, b = 0; left < end; left += width, b++) {
        packBlock(left, Math.min(end, left + width), blocks[b]);
      }
      for (int top = 0; top < end; top += PackedTiles.HEIGHT) {
        for (int i = 0; i < PackedTiles.HEIGHT; i++) {
          starts[i] = Math.min(top + i, n - 1) * d;
        }
        for (int left = first, b = 0; left < end; left += width, b++) {
          ops.tile(x, starts, d, blocks[b], tile);
          storeTile(
              tile,
              top,
              Math.min(end, top + PackedTiles.HEIGHT),
              left,
              Math.min(end, left + width));
        }
      }
    }
  }

  private void packBlock(int left, int right, double[] block) {
    for (int row = left; row < right; row++) {
      for (int j = 0; j < d; j++) {
        block[j * width + row - left] = x[row * d + j];
      }
    }
  }

  private void storeTile(double[] tile, int top, int bottom, int left, int right) {
    for (int i = top; i < bottom; i++) {
      for (int k = left; k < right; k++) {
        double product = tile[(i - top) * width + k - left];
        gram[i * n + k] = product;
        gram[k * n + i] = product;
      }
    }
  }
}
