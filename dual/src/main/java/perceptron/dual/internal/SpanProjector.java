package perceptron.dual.internal;

import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import perceptron.core.Kernel;
import perceptron.core.PolynomialKernel;
import perceptron.core.Row;
import perceptron.dual.internal.ExtendedArithmetic.Decimal;
import perceptron.dual.internal.ExtendedArithmetic.DoubleDouble;

/**
 * Projects a row onto the span of the stored rows, in the feature space of κ = K + 1.
 *
 * <p>The squared distance δ² = κ(x, x) − g·c cancels as many digits as κ(x, x)/δ² has. Doubles are
 * tried first, and higher precisions only while the rounding error leaves the result undecided. The
 * Cholesky factors depend on the stored rows alone, so a model file omits them.
 */
final class SpanProjector {
  /** The largest relative error of a pivot in a factor that is trusted. */
  static final double MAX_PIVOT_ERROR = 1e-3;

  private static final int MIN_DECIMAL_DIGITS = 64;
  private static final int MAX_DECIMAL_DIGITS = 512;

  private final DoubleCholesky doubleFactor;

  /** In ascending precision. Only a polynomial kernel has values to more digits than a double. */
  private final List<ExtendedCholesky<?>> extendedFactors = new ArrayList<>();

  /**
   * The result at one precision.
   *
   * @param isWithin whether δ is at most the given distance, to within the rounding error
   * @param isDecided whether more digits would give the same result
   */
  @SuppressWarnings("ArrayRecordComponent") // Projections are never compared.
  record Projection(double[] coefficients, boolean isWithin, boolean isDecided) {
    static final Projection UNDECIDED = new Projection(new double[0], false, false);
  }

  /**
   * @param one 1, or 0 in a run without a bias
   * @param rows the stored rows, to which the caller may append
   */
  SpanProjector(Kernel kernel, double one, List<Row> rows) {
    this.doubleFactor = new DoubleCholesky(kernel, one, rows);
    if (kernel instanceof PolynomialKernel polynomial) {
      extendedFactors.add(new ExtendedCholesky<>(new DoubleDouble(), polynomial, one, rows));
      for (int digits = MIN_DECIMAL_DIGITS; digits <= MAX_DECIMAL_DIGITS; digits *= 2) {
        Decimal arithmetic = new Decimal(new MathContext(digits));
        extendedFactors.add(new ExtendedCholesky<>(arithmetic, polynomial, one, rows));
      }
    }
  }

  /**
   * The coefficients c of the projection, if δ ≤ {@code maxDistance}. If no precision decides that,
   * as when the stored rows are linearly dependent, the result is that of doubles.
   *
   * @param kernelValues g, which holds κ(xₖ, x) for each stored row
   */
  Optional<double[]> projectWithin(Row x, double[] kernelValues, double maxDistance) {
    Projection rough = doubleFactor.project(x, kernelValues, maxDistance);
    Projection projection = rough;
    for (int k = 0; k < extendedFactors.size() && !projection.isDecided(); k++) {
      projection = extendedFactors.get(k).project(x, maxDistance);
    }
    Projection result = projection.isDecided() ? projection : rough;
    return result.isWithin() ? Optional.of(result.coefficients()) : Optional.empty();
  }
}
