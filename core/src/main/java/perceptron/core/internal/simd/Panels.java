package perceptron.core.internal.simd;

import perceptron.core.internal.util.Validation;

/**
 * A matrix of floats, partitioned into panels of a few rows that are each stored column by column.
 * A vector then holds one column of several rows, and scores them together with no sum across its
 * lanes.
 */
public final class Panels {
  public final int rows;
  public final int width;

  /** The rows in a panel: a power of two. Zeros fill the last panel. */
  public final int height;

  public final float[] values;

  public Panels(int rows, int width, int height) {
    this.rows = rows;
    this.width = width;
    this.height = height;
    this.values =
        new float[Validation.toArrayLength((rows + height - 1L) / height * height * width)];
  }

  /** The index of {@code row} within its panel. */
  public int laneOf(int row) {
    return row & (height - 1);
  }

  /** The offset of {@code row} in {@link #values}. Its entries have stride {@link #height}. */
  public int indexOf(int row) {
    return (row - laneOf(row)) * width + laneOf(row);
  }

  /** The largest magnitude in each column, or {@code floor} if that is larger. */
  public double[] largestByColumn(double floor) {
    // Magnitudes sort as their bits do, and a maximum of ints is cheaper than one of floats.
    int[] byLane = new int[width * height];
    for (int panel = 0; panel < values.length; panel += byLane.length) {
      for (int k = 0; k < byLane.length; k++) {
        byLane[k] = Math.max(byLane[k], Float.floatToRawIntBits(values[panel + k]) & 0x7fffffff);
      }
    }
    double[] maxMagnitudes = new double[width];
    for (int j = 0; j < width; j++) {
      int bits = 0;
      for (int lane = 0; lane < height; lane++) {
        bits = Math.max(bits, byLane[j * height + lane]);
      }
      maxMagnitudes[j] = Math.max(floor, Float.intBitsToFloat(bits));
    }
    return maxMagnitudes;
  }
}
