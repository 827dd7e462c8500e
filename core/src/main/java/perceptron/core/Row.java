package perceptron.core;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/**
 * One example's features, all finite. A sparse row stores only its non-zeros.
 *
 * <p>Every sum runs left to right, so dense and sparse storage give bit-identical results. A row
 * does not copy its arrays, so the caller must not modify them while it is in use.
 */
public final class Row {
  private final double[] values;

  /** The column of each stored value, ascending; null if every column is stored. */
  private final int @Nullable [] columns;

  private final int from;
  private final int stored;
  private final int dimension;

  Row(double[] values, int @Nullable [] columns, int from, int stored, int dimension) {
    this.values = values;
    this.columns = columns;
    this.from = from;
    this.stored = stored;
    this.dimension = dimension;
  }

  public static Row of(double... values) {
    return new Row(
        Validation.requireFinite("values", values), null, 0, values.length, values.length);
  }

  /**
   * Creates a row that is zero except in {@code columns}, which are zero-based and strictly
   * ascending.
   */
  public static Row sparse(int dimension, int[] columns, double[] values) {
    if (columns.length != values.length || dimension < 1) {
      throw new InvalidInputException(
          "A sparse row requires dimension >= 1 and one column per value, but has dimension %s, %s columns and %s values."
              .formatted(dimension, columns.length, values.length));
    }
    for (int k = 0; k < columns.length; k++) {
      if (columns[k] <= (k == 0 ? -1 : columns[k - 1]) || columns[k] >= dimension) {
        throw new InvalidInputException(
            "columns must be in strictly ascending order from 0 to %s, but columns[%s] is %s."
                .formatted(dimension - 1, k, columns[k]));
      }
    }
    return new Row(
        Validation.requireFinite("values", values), columns, 0, values.length, dimension);
  }

  /** The number of features, d. */
  public int dimension() {
    return dimension;
  }

  /** The number of values stored. Each non-zero is among them. */
  public int stored() {
    return stored;
  }

  /** The column of the k-th stored value, for k below {@link #stored}. */
  public int column(int k) {
    return columns == null ? k : columns[from + k];
  }

  /** The k-th stored value, for k below {@link #stored}. */
  public double value(int k) {
    return values[from + k];
  }

  /** The value in column j. */
  public double get(int j) {
    Objects.checkIndex(j, dimension);
    int index = columns == null ? from + j : Arrays.binarySearch(columns, from, from + stored, j);
    return index < 0 ? 0 : values[index];
  }

  /** Σ xⱼwⱼ. Any entries of w beyond the row's dimension are ignored. */
  public double dot(double[] w) {
    if (columns != null) {
      return Vectors.dot(values, columns, from, from + stored, w);
    }
    double sum = 0;
    for (int j = 0; j < stored; j++) {
      sum += values[from + j] * w[j];
    }
    return sum;
  }

  /** x·x′. */
  public double dot(Row other) {
    Validation.requireWidth(other.dimension, dimension);
    if (columns == null && other.columns != null) {
      return other.dot(this);
    }
    double sum = 0;
    if (other.columns == null) {
      for (int k = 0; k < stored; k++) {
        sum += value(k) * other.value(column(k));
      }
      return sum;
    }
    for (int k = 0, m = 0; k < stored && m < other.stored; ) {
      int order = Integer.compare(column(k), other.column(m));
      sum += order == 0 ? value(k) * other.value(m) : 0;
      k += order <= 0 ? 1 : 0;
      m += order >= 0 ? 1 : 0;
    }
    return sum;
  }

  /** ‖x‖². */
  public double squaredLength() {
    double sum = 0;
    for (int k = 0; k < stored; k++) {
      sum += value(k) * value(k);
    }
    return sum;
  }

  /** ‖x − x′‖². */
  public double squaredDistance(Row other) {
    Validation.requireWidth(other.dimension, dimension);
    double sum = 0;
    for (int k = 0, m = 0; k < stored || m < other.stored; ) {
      int order =
          Integer.compare(
              k < stored ? column(k) : dimension, m < other.stored ? other.column(m) : dimension);
      double difference = (order <= 0 ? value(k++) : 0) - (order >= 0 ? other.value(m++) : 0);
      sum += difference * difference;
    }
    return sum;
  }

  /** w += factor·x. */
  public void addTo(double[] w, double factor) {
    if (columns == null) {
      VectorOps.forLength(stored).addScaled(factor, values, from, stored, w);
      return;
    }
    for (int k = from; k < from + stored; k++) {
      w[columns[k]] += factor * values[k];
    }
  }

  /** Sets the bit of each column whose value is not zero. */
  public void markNonZeros(BitSet marked) {
    for (int k = 0; k < stored; k++) {
      if (value(k) != 0) {
        marked.set(column(k));
      }
    }
  }

  /** All d values, in a new array. */
  public double[] toArray() {
    double[] denseValues = new double[dimension];
    for (int k = 0; k < stored; k++) {
      denseValues[column(k)] = value(k);
    }
    return denseValues;
  }

  /** Returns a deep copy. */
  public Row copy() {
    return new Row(
        Arrays.copyOfRange(values, from, from + stored),
        columns == null ? null : Arrays.copyOfRange(columns, from, from + stored),
        0,
        stored,
        dimension);
  }

  /** Rows are equal if their values are, regardless of storage format. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Row that
        && dimension == that.dimension
        && matchesStoredValues(that)
        && that.matchesStoredValues(this);
  }

  private boolean matchesStoredValues(Row other) {
    for (int k = 0; k < stored; k++) {
      if (value(k) != other.get(column(k))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (int k = 0; k < stored; k++) {
      if (value(k) != 0) {
        hash = 1_000_003 * (31 * hash + column(k)) + Double.hashCode(value(k));
      }
    }
    return Long.hashCode(hash);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (int k = 0; k < stored; k++) {
      text.add((columns == null ? "" : column(k) + ": ") + NumberFormatter.format(value(k)));
    }
    return text.toString();
  }
}
