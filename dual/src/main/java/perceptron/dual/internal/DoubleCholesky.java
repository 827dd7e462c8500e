package perceptron.dual.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import perceptron.core.Kernel;
import perceptron.core.Row;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Validation;
import perceptron.dual.internal.SpanProjector.Projection;

/** The factor L of the stored rows' kernel matrix LLᵀ, in doubles. It grows with those rows. */
final class DoubleCholesky {
  private final Kernel kernel;
  private final double one;
  private final List<Row> rows;

  /** Row k of L has k + 1 entries. */
  private final List<double[]> lower = new ArrayList<>();

  /** κ(xₖ, xₖ). */
  private final List<Double> squaredNorms = new ArrayList<>();

  private boolean isAccurate = true;

  /** With Lv = g and Lᵀc = v, δ² = κ(x, x) − v·v. */
  @SuppressWarnings("ArrayRecordComponent") // Solutions are never compared.
  private record Solution(
      double[] v, double[] c, double squaredNorm, double squaredDistance, double errorBound) {}

  DoubleCholesky(Kernel kernel, double one, List<Row> rows) {
    this.kernel = kernel;
    this.one = one;
    this.rows = rows;
  }

  Projection project(Row x, double[] kernelValues, double maxDistance) {
    while (lower.size() < rows.size()) {
      appendRow(rows.get(lower.size()));
    }
    Solution solution = solve(x, kernelValues);
    double excess = solution.squaredDistance - maxDistance * maxDistance;
    return new Projection(
        solution.c,
        excess <= solution.errorBound,
        isAccurate && Math.abs(excess) > solution.errorBound);
  }

  private void appendRow(Row x) {
    int size = lower.size();
    Validation.requireMemory(
        4.0 * size * size,
        "The kernel matrix of %s stored rows, which a larger epsilon would shrink,"
            .formatted(size));
    double[] kernelValues = new double[size];
    Arrays.setAll(kernelValues, k -> KernelValues.evaluate(kernel, rows.get(k), x) + one);
    Solution solution = solve(x, kernelValues);
    double pivot = solution.squaredDistance;
    isAccurate &= solution.errorBound < SpanProjector.MAX_PIVOT_ERROR * pivot;
    double[] row = Arrays.copyOf(solution.v, size + 1);
    // An infinite diagonal entry leaves a row that is already in the span out of every solution.
    row[size] = pivot > 0 ? Math.sqrt(pivot) : Double.POSITIVE_INFINITY;
    lower.add(row);
    squaredNorms.add(solution.squaredNorm);
  }

  private Solution solve(Row x, double[] kernelValues) {
    int size = lower.size();
    double squaredNorm = KernelValues.evaluate(kernel, x, x) + one;
    double squaredDistance = squaredNorm;
    double[] v = new double[size];
    for (int k = 0; k < size; k++) {
      v[k] = (kernelValues[k] - dot(lower.get(k), v, k)) / lower.get(k)[k];
      squaredDistance -= v[k] * v[k];
    }
    double[] c = v.clone();
    double magnitude = squaredNorm;
    for (int k = size - 1; k >= 0; k--) {
      c[k] /= lower.get(k)[k];
      VectorOps.forLength(k).addScaled(-c[k], lower.get(k), 0, k, c);
      magnitude += c[k] * c[k] * squaredNorms.get(k);
    }
    // δ² = ‖φ(x) − Σ cₖφ(xₖ)‖², and each kernel value errs in proportion to its rows' norms.
    // The errors are taken as independent: their worst case would reject most ordinary data.
    double errorBound = RoundingError.boundDot(0, magnitude);
    return new Solution(v, c, squaredNorm, squaredDistance, errorBound);
  }

  /** Four sums in a fixed order: no addition waits for the last, and the bits are portable. */
  private static double dot(double[] a, double[] b, int length) {
    double sum0 = 0;
    double sum1 = 0;
    double sum2 = 0;
    double sum3 = 0;
    int k = 0;
    for (; k + 3 < length; k += 4) {
      sum0 += a[k] * b[k];
      sum1 += a[k + 1] * b[k + 1];
      sum2 += a[k + 2] * b[k + 2];
      sum3 += a[k + 3] * b[k + 3];
    }
    for (; k < length; k++) {
      sum0 += a[k] * b[k];
    }
    return (sum0 + sum1) + (sum2 + sum3);
  }
}
