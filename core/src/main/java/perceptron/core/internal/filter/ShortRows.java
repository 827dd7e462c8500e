package perceptron.core.internal.filter;

import java.util.Arrays;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.ColumnPrecision;
import perceptron.core.internal.simd.ShortMatrix;

/**
 * Each yᵢxᵢ in 16-bit integers, with the bias's column last. In column j, an entry is (q +
 * e)/scaleⱼ, where q is the copy and e what was rounded off.
 */
final class ShortRows {
  private static final double MAX_STEPS = Short.MAX_VALUE;

  private static final int SHORTS_PER_CACHE_LINE = 32;

  private final BinaryProblem problem;

  final ShortMatrix matrix;
  final double[] scale;

  /** At least |e|. */
  final double[] roundingErrors;

  /** At least |q| and |q + e|, and at least 1. */
  final double[] columnMaxima;

  /** Chooses the scales. The rows are filled in by {@link #copyRows}. */
  ShortRows(BinaryProblem problem) {
    this.problem = problem;
    int width = problem.d + 1;
    this.matrix = new ShortMatrix(problem.n, width, problem.ops.panelHeight());
    this.scale = new double[width];
    this.roundingErrors = new double[width];
    this.columnMaxima = new double[width];
    ColumnPrecision columns = problem.columns;
    for (int j = 0; j < width; j++) {
      // Pixels, counts and 0/1 features fit as they are.
      boolean fits = columns.isOnGrid(j) && columns.maxima[j] * columns.scale[j] <= MAX_STEPS;
      scale[j] = fits ? columns.scale[j] : MAX_STEPS / columns.maxima[j];
      roundingErrors[j] = fits ? 0 : 0.501;
      columnMaxima[j] = Math.max(1, 1.001 * columns.maxima[j] * scale[j]);
    }
  }

  /** Fills in a range of rows, and returns the largest Σⱼ |xᵢⱼ|·factorsⱼ among them. */
  double copyRows(int from, int to, double[] factors) {
    double[] negated = Arrays.stream(scale).map(value -> -value).toArray();
    double max = 0;
    for (int row = from; row < to; row++) {

      int start = matrix.indexOf(row);
      problem.ops.round(
          problem.x,
          row * problem.d,
          problem.d,
          problem.y[row] > 0 ? scale : negated,
          matrix.values,
          start);
      matrix.values[start + problem.d] = (short) (problem.y[row] * problem.one);
      max = Math.max(max, problem.computeWeightedMagnitude(row, factors));
    }
    return max;
  }

  /** As a {@link Prefetcher.CacheLineReader}. */
  long readCacheLines(int row) {
    int start = matrix.indexOf(row);
    int sum = matrix.values[start + problem.d];
    for (int j = 0; j < problem.d; j += SHORTS_PER_CACHE_LINE) {
      sum += matrix.values[start + j];
    }
    return sum;
  }
}
