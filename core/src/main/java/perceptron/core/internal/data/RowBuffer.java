package perceptron.core.internal.data;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.internal.util.Validation;

/** Builds {@link Rows} value by value, dense or sparse, without copying the arrays at the end. */
public final class RowBuffer {
  private final int dimension;
  private final boolean sparse;
  private double[] values;

  // If sparse: the feature of each value, and where each row's values begin.
  private int[] features;
  private int[] rowOffsets;
  private int stored;
  private int rows;

  /**
   * Creates a buffer with an initial capacity of {@code rows} rows and, if sparse, {@code stored}
   * values.
   */
  public RowBuffer(int dimension, boolean sparse, int rows, int stored) {
    this.dimension = dimension;
    this.sparse = sparse;
    this.values = new double[sparse ? stored : Validation.toArrayLength((long) rows * dimension)];
    this.features = new int[sparse ? stored : 0];
    this.rowOffsets = new int[sparse ? rows + 1 : 0];
  }

  /**
   * Whether an n × d matrix with {@code values} non-zeros has a density below 10 %, where sparse
   * storage is faster.
   */
  public static boolean isMostlyZeros(long values, long n, int d) {
    return 10 * values < n * d;
  }

  /** The number of rows that are complete. */
  public int size() {
    return rows;
  }

  /** Sets a feature of the current row, which must not be set twice. */
  public void put(int feature, double value) {
    if (!sparse) {
      ensureCapacity((rows + 1L) * dimension);
      values[rows * dimension + feature] = value;
      return;
    }
    ensureCapacity(stored + 1L);
    features[stored] = feature;
    values[stored++] = value;
  }

  /**
   * Sets the features of a category or a text, which begin at the offset.
   *
   * @return false for a category that the input lacks
   */
  public boolean putText(int offset, Input input, String text) {
    if (input instanceof Input.Text words) {
      for (int index : words.indicesOf(text)) {
        put(offset + index, 1);
      }
      return true;
    }
    int index = ((Input.Category) input).indexOf(text);
    if (index >= 0) {
      put(offset + index, 1);
    }
    return index >= 0;
  }

  /** Sets the features of a missing value. A missing text has no words. */
  public void putFill(int offset, Input input) {
    if (input instanceof Input.Category category) {
      putText(offset, category, category.fill());
    } else if (input instanceof Input.Numeric numeric) {
      if (numeric.fill().isEmpty()) {
        throw new InvalidInputException(
            "The model holds no mean to fill \"%s\" with. Give it a value."
                .formatted(numeric.column()));
      }
      put(offset, numeric.fill().getAsDouble());
    }
  }

  /**
   * Replaces {@code oldFeature} with {@code feature} in a completed row. The features must remain
   * in ascending order.
   */
  public void replace(int row, int oldFeature, int feature, double value) {
    if (sparse) {
      int index = Arrays.binarySearch(features, rowOffsets[row], rowOffsets[row + 1], oldFeature);
      features[index] = feature;
      values[index] = value;
    } else {
      values[row * dimension + oldFeature] = 0;
      values[row * dimension + feature] = value;
    }
  }

  public void endRow() {
    rows++;
    if (!sparse) {
      ensureCapacity((long) rows * dimension);
      return;
    }
    if (rows == rowOffsets.length) {
      rowOffsets = Arrays.copyOf(rowOffsets, Validation.toArrayLength(2L * rows));
    }
    rowOffsets[rows] = stored;
  }

  /** Appends rows, dense or sparse. */
  public void addAll(Rows source) {
    if (!sparse && !source.isSparse()) {
      ensureCapacity(((long) rows + source.size()) * dimension);
      System.arraycopy(source.dense().data, 0, values, rows * dimension, source.size() * dimension);
      rows += source.size();
      return;
    }
    for (int i = 0; i < source.size(); i++) {
      Row row = source.get(i);
      for (int k = 0; k < row.stored(); k++) {
        put(row.column(k), row.value(k));
      }
      endRow();
    }
  }

  private void ensureCapacity(long length) {
    if (length > values.length) {
      values = Arrays.copyOf(values, Validation.toArrayLength(length + length / 2));
      features = sparse ? Arrays.copyOf(features, values.length) : features;
    }
  }

  /** The rows that are complete. They share the buffer's arrays. */
  public Rows toRows() {
    if (!sparse) {
      return Rows.of(DMatrixRMaj.wrap(rows, dimension, values));
    }
    DMatrixSparseCSC examples = new DMatrixSparseCSC(dimension, 0, 0);
    examples.numCols = rows;
    examples.col_idx = rowOffsets;
    examples.nz_rows = features;
    examples.nz_values = values;
    examples.nz_length = stored;
    examples.indicesSorted = true; // Rows checks this, and sorts a copy if necessary.
    return Rows.ofColumns(examples);
  }
}
