package perceptron.core.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixSparseCSC;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.ScalarKernel;
import perceptron.core.internal.simd.PackedTiles;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Vectors;

/**
 * Evaluates a kernel between a fixed set of rows and query rows. Values are bit-identical for dense
 * and sparse storage, and for single and batch evaluation. Thread-safe.
 */
public final class KernelValues {
  /** The number of query rows per batch. The fixed rows are read once per batch. */
  public static final int BATCH_SIZE = 16;

  /**
   * A squared distance below this fraction of the squared norms is recomputed, because of
   * cancellation.
   */
  private static final double CANCELLATION_THRESHOLD = 1e-6;

  private final Kernel kernel;
  private final Rows rows;
  private final IntFunction<Row> rowAt;
  private final double[] squaredNorms;

  public KernelValues(Kernel kernel, Rows rows) {
    this.kernel = kernel;
    this.rows = rows;
    // Distances and sparse products read single rows, which must not be allocated each time.
    Row[] views = new Row[isOfDistance(kernel) || rows.isSparse() ? rows.size() : 0];
    Arrays.setAll(views, rows::get);
    this.rowAt = row -> views[row];
    this.squaredNorms = new double[isOfDistance(kernel) ? rows.size() : 0];
    Arrays.setAll(squaredNorms, row -> views[row].squaredLength());
  }

  /** Whether the values follow from dot products. */
  public static boolean usesDots(Kernel kernel) {
    return kernel.isLinear() || kernel instanceof ScalarKernel;
  }

  private static boolean isOfDistance(Kernel kernel) {
    return kernel instanceof ScalarKernel scalar && scalar.isOfDistance();
  }

  /** K(x, x′). */
  public static double evaluate(Kernel kernel, Row x, Row other) {
    return evaluate(kernel, List.of(x), new double[] {x.squaredLength()}, other)[0];
  }

  /** K(xₖ, x′) for each of some rows, whose squared lengths are given. */
  public static double[] evaluate(Kernel kernel, List<Row> xs, double[] squaredNorms, Row other) {
    double[] values = new double[xs.size()];
    if (!usesDots(kernel)) {
      double[] denseQuery = other.toArray();
      Arrays.setAll(values, k -> evaluateCustom(kernel, xs.get(k).toArray(), denseQuery));
      return values;
    }
    Arrays.setAll(values, k -> xs.get(k).dot(other));
    applyKernel(kernel, other, xs::get, squaredNorms, values, 0, 0, values.length);
    return values;
  }

  /** Sets {@code out[b][i]} to K(othersᵦ, xᵢ), for i in [from, to). */
  public void fill(List<Row> others, double[][] out, int from, int to) {
    if (!usesDots(kernel)) {
      double[][] denseQuery = others.stream().map(Row::toArray).toArray(double[][]::new);
      for (int i = from; i < to; i++) {
        double[] x = rows.get(i).toArray();
        for (int b = 0; b < denseQuery.length; b++) {
          out[b][i] = evaluateCustom(kernel, x, denseQuery[b]);
        }
      }
      return;
    }
    if (rows.isSparse()
        || others.size() < PackedTiles.HEIGHT
        || rows.dimension() < PackedTiles.HEIGHT) {
      ScoringBuffers buffers = new ScoringBuffers(rows.dimension(), 0);
      for (int b = 0; b < others.size(); b++) {
        computeDots(others.get(b), buffers, out[b], from, to);
      }
    } else {
      new PackedTiles(others, VectorOps.fastest()).dots(rows.dense().data, from, to, out, 0);
    }
    for (int b = 0; b < others.size(); b++) {
      fromDots(others.get(b), out[b], 0, from, to);
    }
  }

  /**
   * K(other, xᵢ) for all the fixed rows, in {@code buffers}. A built-in kernel allocates nothing.
   */
  public double[] of(Row other, ScoringBuffers buffers) {
    double[] out = buffers.kernelValues(rows.size());
    if (usesDots(kernel)) {
      computeDots(other, buffers, out, 0, out.length);
      fromDots(other, out, 0, 0, out.length);
    } else {
      fill(List.of(other), new double[][] {out}, 0, out.length);
    }
    return out;
  }

  private void computeDots(Row other, ScoringBuffers buffers, double[] out, int from, int to) {
    if (!rows.isSparse()) {
      computeDenseDots(buffers.densify(other), out, from, to);
    } else if (rows.dimension() <= 16L * (to - from) * (other.stored() + 1)) {
      computeSparseDots(buffers.densify(other), out, from, to);
    } else {
      // Densifying the row would cost more than all its sparse dot products.
      for (int i = from; i < to; i++) {
        out[i] = rowAt.apply(i).dot(other);
      }
    }
  }

  /** Processes four rows at a time, so that consecutive additions are independent. */
  private void computeDenseDots(double[] other, double[] out, int from, int to) {
    double[] x = rows.dense().data;
    int d = other.length;
    for (int first = from; first < to; first += 4) {
      int second = Math.min(first + 1, to - 1);
      int third = Math.min(first + 2, to - 1);
      int fourth = Math.min(first + 3, to - 1);
      double firstSum = 0;
      double secondSum = 0;
      double thirdSum = 0;
      double fourthSum = 0;
      for (int j = 0; j < d; j++) {
        firstSum += x[first * d + j] * other[j];
        secondSum += x[second * d + j] * other[j];
        thirdSum += x[third * d + j] * other[j];
        fourthSum += x[fourth * d + j] * other[j];
      }
      out[first] = firstSum;
      out[second] = secondSum;
      out[third] = thirdSum;
      out[fourth] = fourthSum;
    }
  }

  private void computeSparseDots(double[] other, double[] out, int from, int to) {
    DMatrixSparseCSC x = rows.sparseColumns();
    for (int i = from; i < to; i++) {
      out[i] = Vectors.dot(x.nz_values, x.nz_rows, x.col_idx[i], x.col_idx[i + 1], other);
    }
  }

  /** Turns each {@code values[offset + i]} from other·xᵢ into K(other, xᵢ). */
  public void fromDots(Row other, double[] values, int offset, int from, int to) {
    applyKernel(kernel, other, rowAt, squaredNorms, values, offset, from, to);
  }

  private static void applyKernel(
      Kernel kernel,
      Row other,
      IntFunction<Row> xs,
      double[] squaredNorms,
      double[] values,
      int offset,
      int from,
      int to) {
    if (isOfDistance(kernel)) {
      double squaredNorm = other.squaredLength();
      for (int i = from; i < to; i++) {
        double squaredNormSum = squaredNorm + squaredNorms[i];
        double distance = squaredNormSum - 2 * values[offset + i];
        values[offset + i] =
            distance >= CANCELLATION_THRESHOLD * squaredNormSum
                ? distance
                : xs.apply(i).squaredDistance(other);
      }
    }
    if (kernel instanceof ScalarKernel scalar) {
      scalar.applyTo(values, offset + from, offset + to);
    }
  }

  private static double evaluateCustom(Kernel kernel, double[] x, double[] other) {
    double value = kernel.apply(x, other);
    if (!Double.isFinite(value)) {
      throw new InvalidInputException(
          "The kernel gave " + value + ", and must give finite numbers.");
    }
    return value;
  }
}
