package perceptron.core.internal.model;

import java.util.Arrays;
import perceptron.core.Row;

/**
 * The arrays that one thread needs to score a row, so that a model allocates none for each. It must
 * not refer to its model, or a thread would keep the model alive.
 */
@SuppressWarnings("ReferenceEquality")
public final class ScoringBuffers {
  public final double[] scores;
  private final int dimension;

  // Allocated lazily, since sparse rows may be very wide.
  private double[] values = {};
  private Row row = Row.of();
  private double[] kernelValues = {};

  public ScoringBuffers(int dimension, int scores) {
    this.dimension = dimension;
    this.scores = new double[scores];
  }

  /** The backing array of {@link #row}. */
  public double[] values() {
    if (values.length != dimension) {
      values = new double[dimension];
      row = Row.of(values);
    }
    return values;
  }

  public Row row() {
    return row;
  }

  /** Makes {@link #row} a dense copy of {@code x}, and returns its array. */
  public double[] densify(Row x) {
    if (x != row) {
      Arrays.fill(values(), 0);
      for (int k = 0; k < x.stored(); k++) {
        values[x.column(k)] = x.value(k);
      }
    }
    return values;
  }

  public double[] kernelValues(int count) {
    if (kernelValues.length != count) {
      kernelValues = new double[count];
    }
    return kernelValues;
  }
}
