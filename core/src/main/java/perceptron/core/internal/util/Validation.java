package perceptron.core.internal.util;

import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import perceptron.core.InvalidInputException;

/** Validates rows, results and memory requirements. */
public final class Validation {
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private Validation() {}

  public static boolean allFinite(double[] values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  /** Returns {@code values}. The error message calls the array {@code name}. */
  public static double[] requireFinite(String name, double[] values) {
    for (int index = 0; index < values.length; index++) {
      if (!Double.isFinite(values[index])) {
        throw new InvalidInputException(
            "%s[%s] must be finite, but is %s.".formatted(name, index, values[index]));
      }
    }
    return values;
  }

  public static void requireWidth(int values, int features) {
    if (values != features) {
      throw new InvalidInputException(
          "The number of values (%s) is not the number of features (%s)."
              .formatted(values, features));
    }
  }

  public static double requireNoOverflow(double result) {
    if (!Double.isFinite(result)) {
      throw createOverflowError();
    }
    return result;
  }

  public static InvalidInputException createOverflowError() {
    return new InvalidInputException(
        "Overflow: a score or weight exceeds 1.8E+308, the maximum value of a double."
            + " Standardise or rescale the data, or lower the rate or the start.");
  }

  public static InvalidInputException createDamagedCheckpointError() {
    return new InvalidInputException(
        "The model's checkpoint is damaged, so it can predict, but cannot be resumed.");
  }

  /** Rejects an allocation of {@code bytes} that exceeds half of the maximum heap size. */
  public static void requireMemory(double bytes, String description) {
    if (bytes > (double) MemoryBudget.LARGE_OBJECT.getBytes()) {
      throw new InvalidInputException(
          "%s takes %s MB, and does not fit in memory."
              .formatted(description, Math.round(bytes / 1e6)));
    }
  }

  public static double[] newArray(long length, String description) {
    requireMemory(8.0 * length, description);
    return new double[toArrayLength(length)];
  }

  public static int toArrayLength(long length) {
    if (length > MAX_ARRAY_LENGTH) {
      throw new InvalidInputException(
          "The data is too large: it has %s values, but an array holds at most %s."
              .formatted(length, MAX_ARRAY_LENGTH));
    }
    return (int) length;
  }

  public static void requireNonEmpty(int rows, int features) {
    if (rows == 0 || features == 0) {
      throw new InvalidInputException(
          "The data is empty: it needs at least one row and one feature, but has %s rows and %s features."
              .formatted(rows, features));
    }
  }

  public static void requireFiniteRows(DMatrixRMaj rows) {
    for (int index = 0, end = rows.getNumElements(); index < end; index++) {
      if (!Double.isFinite(rows.data[index])) {
        throw createNotFiniteError(index / rows.numCols, index % rows.numCols, rows.data[index]);
      }
    }
  }

  /** For a matrix with one example in each column, and its indices in order. */
  public static void requireFiniteExamples(DMatrixSparseCSC examples) {
    for (int row = 0; row < examples.numCols; row++) {
      int previous = -1;
      for (int index = examples.col_idx[row]; index < examples.col_idx[row + 1]; index++) {
        int column = examples.nz_rows[index];
        if (column <= previous || column >= examples.numRows) {
          throw new InvalidInputException(
              "Row %s stores column %s twice, or has no such column."
                  .formatted(row + 1, column + 1));
        }
        if (!Double.isFinite(examples.nz_values[index])) {
          throw createNotFiniteError(row, column, examples.nz_values[index]);
        }
        previous = column;
      }
    }
  }

  private static InvalidInputException createNotFiniteError(int row, int column, double value) {
    return new InvalidInputException(
        "Row %s, column %s is %s. Every value must be a finite number."
            .formatted(row + 1, column + 1, value));
  }

  public static DMatrixRMaj toMatrix(double[][] rows) {
    for (int i = 1; i < rows.length; i++) {
      if (rows[i].length != rows[0].length) {
        throw new InvalidInputException(
            "Row %s has length %s, but row 1 has length %s."
                .formatted(i + 1, rows[i].length, rows[0].length));
      }
    }
    return rows.length == 0 ? new DMatrixRMaj(0, 0) : new DMatrixRMaj(rows);
  }
}
