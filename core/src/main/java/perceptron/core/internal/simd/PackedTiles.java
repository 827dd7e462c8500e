package perceptron.core.internal.simd;

import java.util.List;
import perceptron.core.Row;

/**
 * A small set of rows, packed so that their dot products with dense rows use all SIMD lanes. Each
 * product is summed left to right, and so is bit-identical to {@link Row#dot}. Thread-safe.
 */
public final class PackedTiles {
  /** The number of dense rows per tile. Packing is slower with fewer rows or features than this. */
  public static final int HEIGHT = 4;

  private final VectorOps vectorOps;
  private final int rowCount;
  private final int d;
  private final double[][] blocks;

  public PackedTiles(List<Row> rows, VectorOps vectorOps) {
    int width = vectorOps.tileWidth();
    this.vectorOps = vectorOps;
    this.rowCount = rows.size();
    this.d = rows.get(0).dimension();
    this.blocks = new double[(rowCount + width - 1) / width][Math.multiplyExact(width, d)];
    for (int b = 0; b < rowCount; b++) {
      Row row = rows.get(b);
      for (int k = 0; k < row.stored(); k++) {
        blocks[b / width][row.column(k) * width + b % width] = row.value(k);
      }
    }
  }

  /**
   * Sets {@code out[b][offset + i]} to the dot product of packed row b and row i of x, for i in
   * [from, to).
   */
  public void dots(double[] x, int from, int to, double[][] out, int offset) {
    int width = vectorOps.tileWidth();
    double[] tile = new double[HEIGHT * width];
    int[] starts = new int[HEIGHT];
    for (int left = 0; left < rowCount; left += width) {
      for (int top = from; top < to; top += HEIGHT) {
        for (int i = 0; i < HEIGHT; i++) {
          starts[i] = Math.min(top + i, to - 1) * d;
        }
        vectorOps.tile(x, starts, d, blocks[left / width], tile);
        for (int b = 0; b < Math.min(width, rowCount - left); b++) {
          for (int i = 0; i < HEIGHT && top + i < to; i++) {
            out[left + b][offset + top + i] = tile[i * width + b];
          }
        }
      }
    }
  }
}
