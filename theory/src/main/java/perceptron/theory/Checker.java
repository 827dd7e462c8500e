package perceptron.theory;

import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.SeparableByKernel;
import perceptron.theory.internal.KernelPointSet;
import perceptron.theory.internal.LinearPointSet;
import perceptron.theory.internal.SignedPointSet;

/**
 * Verifies a certificate in exact arithmetic, on the decimal values of the input. It uses no
 * solver, so a verdict depends only on this class and {@link SignedPointSet}.
 *
 * <p>For any w, and any λ ≥ 0 with Σ λᵢ = 1: minᵢ w·zᵢ/‖w‖ ≤ γ ≤ ‖Σ λᵢzᵢ‖. Each test compares
 * squares, so that no root is ever rounded.
 *
 * <p>A polynomial kernel's values are exact too. A Gaussian's have a proven error bound, which is
 * applied conservatively. {@link Certifier#withKernel} states the assumptions for other kernels.
 */
public final class Checker {
  private final SignedPointSet points;

  /** For certificates about these rows, with or without a bias. */
  public Checker(Dataset data, boolean bias) {
    this(data, bias, Kernel.linear());
  }

  /** For certificates about these rows in the space of a kernel, which is first fitted to them. */
  public Checker(Dataset data, boolean bias, Kernel kernel) {
    this(SignedPointSet.of(data, bias, kernel));
  }

  Checker(SignedPointSet points) {
    this.points = points;
  }

  /** Whether all that the certificate claims is true. An undecided one proves nothing. */
  public boolean proves(Certificate certificate) {
    if (certificate instanceof Separable claim) {
      return points instanceof LinearPointSet && verifySeparable(claim, claim.separator());
    }
    if (certificate instanceof SeparableByKernel claim) {
      return points instanceof KernelPointSet && verifySeparable(claim, claim.coefficients());
    }
    return certificate instanceof NotSeparable claim
        && verifyRadius(claim.radius())
        && verifyWitness(claim.witness());
  }

  private boolean verifySeparable(Bounded claim, List<BigDecimal> separator) {
    return verifyRadius(claim.radius())
        && verifySeparator(claim, separator.toArray(BigDecimal[]::new))
        && verifyMarginUpper(claim);
  }

  private boolean verifyRadius(double radius) {
    return isAtMost(points.computeRadiusSquared(), radius, 2, BigDecimal.ONE);
  }

  /** With m = minᵢ w·zᵢ: m > 0, marginLower ≤ m/‖w‖, and R²‖w‖²/m² ≤ bound. */
  private boolean verifySeparator(Bounded claim, BigDecimal[] w) {
    if (w.length != points.getDimension() || !Double.isFinite(claim.marginLower())) {
      return false;
    }
    BigDecimal minProduct = points.computeMinProduct(w);
    BigDecimal squaredNorm = points.computeSquaredNorm(w);
    return minProduct.signum() > 0
        && DecimalConversion.toDecimal(claim.marginLower())
                .pow(2)
                .multiply(squaredNorm)
                .compareTo(minProduct.pow(2))
            <= 0
        && isAtMost(
            points.computeRadiusSquared().multiply(squaredNorm),
            claim.bound(),
            1,
            minProduct.pow(2));
  }

  /** ‖Σ λᵢzᵢ‖ ≤ marginUpper. */
  private boolean verifyMarginUpper(Bounded claim) {
    if (!isConvex(claim.support())) {
      return false;
    }
    SignedPointSet.ScaledCombination combination = points.combinePoints(claim.support());
    return isAtMost(
        points.computeSquaredNorm(combination.toArray()),
        claim.marginUpper(),
        2,
        combination.scale().pow(2));
  }

  /** Σ λᵢzᵢ = 0. */
  private boolean verifyWitness(List<WeightedRow> witness) {
    return isConvex(witness) && points.isZero(points.combinePoints(witness).toArray());
  }

  /** Each λᵢ ≥ 0 belongs to a row, and Σ λᵢ = 1. */
  private boolean isConvex(List<WeightedRow> rows) {
    return rows.stream()
            .allMatch(
                weightedRow ->
                    weightedRow.row() >= 0
                        && weightedRow.row() < points.getPointCount()
                        && weightedRow.weight().signum() >= 0)
        && rows.stream()
            .map(WeightedRow::weight)
            .reduce(BigFraction.ZERO, BigFraction::add)
            .equals(BigFraction.ONE);
  }

  /** Whether value ≤ limit^power · factor, for a limit of at least 0. */
  private static boolean isAtMost(BigDecimal value, double limit, int power, BigDecimal factor) {
    return limit == Double.POSITIVE_INFINITY
        || (limit >= 0
            && value.compareTo(DecimalConversion.toDecimal(limit).pow(power).multiply(factor))
                <= 0);
  }
}
