package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.theory.WeightedRow;

/**
 * The points zᵢ, and the vector operations that a certificate needs. An inexact result is rounded
 * in the direction that weakens the certificate.
 */
public abstract sealed class SignedPointSet permits LinearPointSet, KernelPointSet {
  final Dataset data;

  SignedPointSet(Dataset data) {
    requireTwoClasses(data);
    this.data = data;
  }

  /** The rows in the kernel's space. The kernel is first fitted to them. */
  public static SignedPointSet of(Dataset data, boolean bias, Kernel kernel) {
    return kernel.isLinear()
        ? new LinearPointSet(data, bias)
        : new KernelPointSet(data, bias, kernel);
  }

  private static void requireTwoClasses(Dataset data) {
    if (data.classes().size() > 2) {
      throw new InvalidInputException(
          "The data has %s classes, and separability is about two. Choose them with keepClasses."
              .formatted(data.classes().size()));
    }
  }

  public int getPointCount() {
    return data.size();
  }

  boolean isPositive(int row) {
    return data.classIndex(row) == data.classes().size() - 1;
  }

  /** The length of the array that represents a vector. */
  public abstract int getDimension();

  /** At least maxᵢ ‖zᵢ‖². */
  public abstract BigDecimal computeRadiusSquared();

  /** At most minᵢ w·zᵢ. */
  public abstract BigDecimal computeMinProduct(BigDecimal[] w);

  /** At least ‖w‖². */
  public abstract BigDecimal computeSquaredNorm(BigDecimal[] w);

  /** True only if w is exactly 0. */
  public abstract boolean isZero(BigDecimal[] w);

  /** sum += multiplier·z. */
  abstract void addTo(BigDecimal[] sum, BigInteger multiplier, int row);

  /** Coordinates for each of {@code rows}. A combination of them is 0 if that of the zᵢ is. */
  abstract BigDecimal[][] getCoordinates(List<Integer> rows);

  BigDecimal[] createZeroVector() {
    BigDecimal[] zeros = new BigDecimal[getDimension()];
    Arrays.fill(zeros, BigDecimal.ZERO);
    return zeros;
  }

  /** A convex combination of points, times {@code scale} to clear its denominators. */
  public record ScaledCombination(List<BigDecimal> sum, BigDecimal scale) {
    public BigDecimal[] toArray() {
      return sum.toArray(BigDecimal[]::new);
    }
  }

  /** Σ λᵢzᵢ. */
  public ScaledCombination combinePoints(List<WeightedRow> rows) {
    BigInteger commonDenominator = BigInteger.ONE;
    for (WeightedRow weightedRow : rows) {
      BigInteger denominator = weightedRow.weight().getDenominator();
      commonDenominator =
          commonDenominator.multiply(denominator.divide(denominator.gcd(commonDenominator)));
    }
    BigDecimal[] sum = createZeroVector();
    for (WeightedRow weightedRow : rows) {
      BigInteger multiplier =
          commonDenominator
              .divide(weightedRow.weight().getDenominator())
              .multiply(weightedRow.weight().getNumerator());
      addTo(sum, multiplier, weightedRow.row());
    }
    return new ScaledCombination(List.of(sum), new BigDecimal(commonDenominator));
  }
}
