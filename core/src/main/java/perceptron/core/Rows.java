package perceptron.core;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrix;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.sparse.csc.CommonOps_DSCC;
import perceptron.core.internal.data.RowBuffer;
import perceptron.core.internal.util.Validation;

/**
 * Rows of finite numbers on an EJML matrix, dense or sparse. The storage format affects
 * performance, never results. A matrix that is not copied must not be modified while the rows are
 * in use.
 */
public final class Rows {
  private final DMatrix matrix;

  /** EJML compresses by column, so a sparse matrix holds Xᵀ: one example in each column. */
  private Rows(DMatrix matrix) {
    this.matrix = matrix;
  }

  /** A copy of these rows. */
  public static Rows of(double[][] rows) {
    return of(Validation.toMatrix(rows));
  }

  /** One example in each row. The matrix is not copied. */
  public static Rows of(DMatrixRMaj rows) {
    Validation.requireFiniteRows(rows);
    return new Rows(rows);
  }

  /** One example in each row. The matrix is copied, as {@link #ofColumns} needs it. */
  public static Rows of(DMatrixSparseCSC rows) {
    return ofColumns(CommonOps_DSCC.transpose(rows, null, null));
  }

  /** One example in each column. The matrix is copied only if its indices are out of order. */
  public static Rows ofColumns(DMatrixSparseCSC examples) {
    DMatrixSparseCSC sorted = examples;
    if (!CommonOps_DSCC.checkIndicesSorted(examples)) {
      sorted = examples.copy();
      sorted.sortIndices(null);
    }
    Validation.requireFiniteExamples(sorted);
    return new Rows(sorted);
  }

  /** A copy of these rows, stored as {@link #isMostlyZeros} suggests. */
  public static Rows of(int dimension, List<Row> rows) {
    long nonZeros = rows.stream().mapToLong(Rows::nonZeros).sum();
    return new Rows(
        RowBuffer.isMostlyZeros(nonZeros, rows.size(), dimension)
            ? createSparseMatrix(dimension, rows.size(), rows::get, nonZeros)
            : createDenseMatrix(
                dimension,
                rows.size(),
                rows::get,
                new double[Validation.toArrayLength((long) rows.size() * dimension)]));
  }

  /** The number of rows, n. */
  public int size() {
    return isSparse() ? matrix.getNumCols() : matrix.getNumRows();
  }

  /** The number of features, d. */
  public int dimension() {
    return isSparse() ? matrix.getNumRows() : matrix.getNumCols();
  }

  public boolean isSparse() {
    return matrix instanceof DMatrixSparseCSC;
  }

  /** The row at this index, from 0. It is not copied. */
  public Row get(int row) {
    Objects.checkIndex(row, size());
    int d = dimension();
    if (matrix instanceof DMatrixSparseCSC examples) {
      int from = examples.col_idx[row];
      return new Row(
          examples.nz_values, examples.nz_rows, from, examples.col_idx[row + 1] - from, d);
    }
    return new Row(((DMatrixRMaj) matrix).data, null, row * d, d, d);
  }

  /** The number of values stored. Each non-zero is among them. */
  public long stored() {
    return matrix instanceof DMatrixSparseCSC examples
        ? examples.nz_length
        : (long) size() * dimension();
  }

  /** Counts the values that are not zero. */
  public long nonZeros() {
    return IntStream.range(0, size()).mapToLong(row -> nonZeros(get(row))).sum();
  }

  /** Whether the density is below 10 %, where sparse storage is faster. */
  public boolean isMostlyZeros() {
    return RowBuffer.isMostlyZeros(nonZeros(), size(), dimension());
  }

  private static long nonZeros(Row row) {
    int count = 0;
    for (int k = 0; k < row.stored(); k++) {
      count += row.value(k) != 0 ? 1 : 0;
    }
    return count;
  }

  /** The n × d matrix: the backing matrix, or a copy if the rows are sparse. */
  public DMatrixRMaj dense() {
    if (matrix instanceof DMatrixRMaj backing) {
      return backing;
    }
    String description = "A dense copy of %s sparse rows".formatted(size());
    return createDenseMatrix(
        dimension(),
        size(),
        this::get,
        Validation.newArray((long) size() * dimension(), description));
  }

  /** The d × n matrix with one example in each column: the backing matrix, or a copy. */
  public DMatrixSparseCSC sparseColumns() {
    return matrix instanceof DMatrixSparseCSC backing
        ? backing
        : createSparseMatrix(dimension(), size(), this::get, nonZeros());
  }

  /** A copy of the rows at these indices, stored in the same way. */
  public Rows select(int... rows) {
    int d = dimension();
    if (isSparse()) {
      long stored = Arrays.stream(rows).mapToLong(row -> get(row).stored()).sum();
      return new Rows(createSparseMatrix(d, rows.length, i -> get(rows[i]), stored));
    }
    DMatrixRMaj selected = new DMatrixRMaj(rows.length, d);
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(dense().data, rows[i] * d, selected.data, i * d, d);
    }
    return new Rows(selected);
  }

  private static DMatrixRMaj createDenseMatrix(
      int d, int n, IntFunction<Row> rows, double[] zeros) {
    for (int i = 0; i < n; i++) {
      Row row = rows.apply(i);
      Validation.requireWidth(row.dimension(), d);
      for (int k = 0; k < row.stored(); k++) {
        zeros[i * d + row.column(k)] = row.value(k);
      }
    }
    return DMatrixRMaj.wrap(n, d, zeros);
  }

  private static DMatrixSparseCSC createSparseMatrix(
      int d, int n, IntFunction<Row> rows, long nonZeros) {
    DMatrixSparseCSC examples = new DMatrixSparseCSC(d, n, Validation.toArrayLength(nonZeros));
    for (int i = 0; i < n; i++) {
      Row row = rows.apply(i);
      Validation.requireWidth(row.dimension(), d);
      for (int k = 0; k < row.stored(); k++) {
        if (row.value(k) != 0) {
          examples.nz_rows[examples.nz_length] = row.column(k);
          examples.nz_values[examples.nz_length++] = row.value(k);
        }
      }
      examples.col_idx[i + 1] = examples.nz_length;
    }
    examples.indicesSorted = true;
    return examples;
  }

  /** Equal if their values are, regardless of storage format. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Rows that
        && size() == that.size()
        && dimension() == that.dimension()
        && IntStream.range(0, size()).allMatch(row -> get(row).equals(that.get(row)));
  }

  @Override
  public int hashCode() {
    return 31 * size() + dimension();
  }
}
