package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.SeparableByKernel;
import perceptron.theory.WeightedRow;

/** Converts a solver's result to a certificate, rounding each bound conservatively. */
public final class CertificateBuilder {
  /** The number of decimal digits that round-trip through a double. */
  private static final int DOUBLE_DIGITS = 15;

  /** The fraction of its margin that the separator may lose to rounding. */
  private static final BigDecimal MAX_RELATIVE_MARGIN_LOSS = new BigDecimal("1e-8");

  private static final MathContext WORKING_PRECISION = new MathContext(40);

  private CertificateBuilder() {}

  public static NotSeparable buildNotSeparable(
      SignedPointSet points, CertificateCandidate witness) {
    return new NotSeparable(computeRadius(points), witness.toWeightedRows());
  }

  /** Returns empty if the candidate's separator does not separate the points. */
  public static Optional<Bounded> buildSeparable(
      SignedPointSet points, CertificateCandidate candidate) {
    BigDecimal[] unscaled = candidate.separator().toArray(BigDecimal[]::new);
    BigDecimal scale = points.computeMinProduct(unscaled);
    if (scale.signum() <= 0) {
      return Optional.empty();
    }
    BigDecimal[] w;
    BigDecimal minProduct;
    int digits = DOUBLE_DIGITS;
    do {
      MathContext precision = new MathContext(digits);
      w =
          Arrays.stream(unscaled)
              .map(entry -> entry.divide(scale, precision).stripTrailingZeros())
              .toArray(BigDecimal[]::new);
      minProduct = points.computeMinProduct(w);
      digits += digits / 2;
    } while (BigDecimal.ONE.subtract(minProduct).compareTo(MAX_RELATIVE_MARGIN_LOSS) > 0);

    List<WeightedRow> support = candidate.toWeightedRows();
    SignedPointSet.ScaledCombination nearest = points.combinePoints(support);
    BigDecimal squaredNorm = points.computeSquaredNorm(w);
    double lower = computeRoundedRoot(minProduct.pow(2), squaredNorm, 2, RoundingDirection.DOWN);
    double upper =
        computeRoundedRoot(
            points.computeSquaredNorm(nearest.toArray()),
            nearest.scale().pow(2),
            2,
            RoundingDirection.UP);
    double bound =
        computeRoundedRoot(
            points.computeRadiusSquared().multiply(squaredNorm),
            minProduct.pow(2),
            1,
            RoundingDirection.UP);
    return Optional.of(
        points instanceof KernelPointSet
            ? new SeparableByKernel(List.of(w), computeRadius(points), lower, upper, bound, support)
            : new Separable(List.of(w), computeRadius(points), lower, upper, bound, support));
  }

  private static double computeRadius(SignedPointSet points) {
    return computeRoundedRoot(
        points.computeRadiusSquared(), BigDecimal.ONE, 2, RoundingDirection.UP);
  }

  private enum RoundingDirection {
    DOWN,
    UP
  }

  /** (numerator/denominator)^(1/power), for a power of 1 or 2, rounded in {@code direction}. */
  private static double computeRoundedRoot(
      BigDecimal numerator, BigDecimal denominator, int power, RoundingDirection direction) {
    BigDecimal quotient = numerator.divide(denominator, WORKING_PRECISION);
    double root = (power == 2 ? quotient.sqrt(WORKING_PRECISION) : quotient).doubleValue();
    int violatingSign = direction == RoundingDirection.DOWN ? 1 : -1;
    // The bound must hold for both the double's decimal value and its binary value.
    while (Double.isFinite(root)
        && (DecimalConversion.toDecimal(root).pow(power).multiply(denominator).compareTo(numerator)
                == violatingSign
            || new BigDecimal(root).pow(power).multiply(denominator).compareTo(numerator)
                == violatingSign)) {
      root = direction == RoundingDirection.DOWN ? Math.nextDown(root) : Math.nextUp(root);
    }
    return root;
  }
}
