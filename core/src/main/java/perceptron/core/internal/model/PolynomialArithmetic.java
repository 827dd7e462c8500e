package perceptron.core.internal.model;

import java.math.BigDecimal;
import java.util.function.IntFunction;
import perceptron.core.PolynomialKernel;
import perceptron.core.Row;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.RoundingError;

/** Exact values and rounding error bounds for a {@link PolynomialKernel}. */
public final class PolynomialArithmetic {
  private PolynomialArithmetic() {}

  /** K(x, x′), on the decimal values of the inputs. */
  private static BigDecimal evaluateExactly(PolynomialKernel kernel, Row x, Row other) {
    BigDecimal dot = BigDecimal.ZERO;
    for (int k = 0; k < x.stored(); k++) {
      double otherValue = x.value(k) == 0 ? 0 : other.get(x.column(k));
      if (otherValue != 0) {
        dot =
            dot.add(
                DecimalConversion.toDecimal(x.value(k))
                    .multiply(DecimalConversion.toDecimal(otherValue)));
      }
    }
    BigDecimal base = DecimalConversion.toDecimal(kernel.gamma()).multiply(dot);
    return base.add(DecimalConversion.toDecimal(kernel.offset())).pow(kernel.degree());
  }

  /** Σ βₖK(xₖ, x) + b, on the decimal values of the inputs, and rounded once. */
  public static double scoreExactly(
      PolynomialKernel kernel, IntFunction<Row> rows, double[] coefficients, double bias, Row x) {
    BigDecimal score = DecimalConversion.toDecimal(bias);
    for (int k = 0; k < coefficients.length; k++) {
      BigDecimal value = evaluateExactly(kernel, x, rows.apply(k));
      score = score.add(DecimalConversion.toDecimal(coefficients[k]).multiply(value));
    }
    return DecimalConversion.toDoubleKeepingSign(score);
  }

  /** √K(x, x), given ‖x‖². The product of two such norms bounds |K(x, x′)|. */
  public static double computeNorm(PolynomialKernel kernel, double squaredLength) {
    double root = Math.sqrt(kernel.gamma() * squaredLength + kernel.offset());
    return RoundingError.boundMagnitude(
        kernel.degree() == 1 ? root : Math.pow(root, kernel.degree()));
  }

  /**
   * A bound on the rounding error of Σ βₖK(xₖ, x) + b in doubles.
   *
   * @param weightedNorms Σ |βₖ|√K(xₖ, xₖ)
   */
  public static double boundScoreError(
      PolynomialKernel kernel, int termCount, double weightedNorms, double bias, Row x) {
    double magnitude = weightedNorms * computeNorm(kernel, x.squaredLength()) + Math.abs(bias);
    return kernel.degree() * RoundingError.boundDot(x.dimension(), magnitude)
        + RoundingError.boundDot(termCount, magnitude);
  }
}
