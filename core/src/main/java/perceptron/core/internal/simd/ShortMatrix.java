package perceptron.core.internal.simd;

import perceptron.core.internal.util.Validation;

/**
 * A matrix of 16-bit integers, stored row by row. The even rows come first and the odd rows after
 * them, since a core reads two streams from memory faster than one.
 */
public final class ShortMatrix {
  private final int width;

  /** The rows, and then enough zeros that a vector may read past the end of the last. */
  public final short[] values;

  private final int oddRows;

  public ShortMatrix(int rows, int width, int padding) {
    this.width = width;
    this.values = new short[Validation.toArrayLength((long) rows * width + padding)];
    this.oddRows = (rows + 1) / 2 * width;
  }

  /** The offset of {@code row} in {@link #values}. */
  public int indexOf(int row) {
    return (row & 1) * oddRows + (row >> 1) * width;
  }
}
