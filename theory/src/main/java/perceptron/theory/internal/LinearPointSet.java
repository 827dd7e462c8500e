package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.Dataset;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Validation;

/**
 * The points zᵢ = yᵢ(xᵢ, 1) as decimals, and exact arithmetic on them. Doubles serve only to skip
 * rows that a rigorous error bound shows cannot be the extreme one.
 */
public final class LinearPointSet extends SignedPointSet {
  private final DMatrixRMaj rows;
  private final double biasTerm;
  private final BigDecimal radiusSquared;

  public LinearPointSet(Dataset data, boolean bias) {
    super(data);
    this.rows = data.matrix();
    this.biasTerm = bias ? 1 : 0;
    this.radiusSquared = computeMaxSquaredNorm();
  }

  /** d + 1. */
  @Override
  public int getDimension() {
    return data.dimension() + 1;
  }

  public double getEntry(int row, int j) {
    double x = j < data.dimension() ? rows.unsafe_get(row, j) : biasTerm;
    return isPositive(row) ? x : -x;
  }

  public BigDecimal[] getExactPoint(int row) {
    return IntStream.range(0, getDimension())
        .mapToObj(j -> DecimalConversion.toDecimal(getEntry(row, j)))
        .toArray(BigDecimal[]::new);
  }

  @Override
  public BigDecimal computeRadiusSquared() {
    return radiusSquared;
  }

  private BigDecimal computeMaxSquaredNorm() {
    double[] squaredNorms = new double[getPointCount()];
    for (int row = 0; row < getPointCount(); row++) {
      for (int j = 0; j < getDimension(); j++) {
        squaredNorms[row] += getEntry(row, j) * getEntry(row, j);
      }
    }
    double largest = Validation.requireNoOverflow(Arrays.stream(squaredNorms).max().orElseThrow());
    double errorBound = 2 * RoundingError.boundDot(getDimension(), largest + RoundingError.TINY);
    return IntStream.range(0, getPointCount())
        .filter(row -> squaredNorms[row] >= largest - errorBound)
        .mapToObj(this::getExactPoint)
        .map(z -> computeDot(z, z))
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }

  @Override
  public BigDecimal computeMinProduct(BigDecimal[] w) {
    return computeDot(w, getExactPoint(findMinRow(w, () -> {})));
  }

  /** The first row that minimises w·zᵢ. Calls {@code beforeExactRow} before each exact product. */
  int findMinRow(BigDecimal[] w, Runnable beforeExactRow) {
    // A power of ten brings the largest entry of w near 1, where nothing overflows.
    BigDecimal largest =
        Arrays.stream(w).map(BigDecimal::abs).reduce(BigDecimal.ZERO, BigDecimal::max);
    int exponent = largest.precision() - largest.scale();
    double[] approximation =
        Arrays.stream(w)
            .mapToDouble(entry -> entry.scaleByPowerOfTen(-exponent).doubleValue())
            .toArray();
    double[] lowerBounds = new double[getPointCount()];
    double minUpperBound = Double.POSITIVE_INFINITY;
    for (int row = 0; row < getPointCount(); row++) {
      double product = 0;
      double magnitudeSum = 0;
      for (int j = 0; j < approximation.length; j++) {
        product += approximation[j] * getEntry(row, j);
        magnitudeSum +=
            RoundingError.boundMagnitude(approximation[j])
                * RoundingError.boundMagnitude(getEntry(row, j));
      }
      lowerBounds[row] = product - RoundingError.boundDot(getDimension(), magnitudeSum);
      minUpperBound =
          Math.min(minUpperBound, product + RoundingError.boundDot(getDimension(), magnitudeSum));
    }
    int minRow = 0;
    BigDecimal minProduct = computeDot(w, getExactPoint(0));
    for (int row = 1; row < getPointCount(); row++) {
      if (lowerBounds[row] <= minUpperBound) {
        beforeExactRow.run();
        BigDecimal product = computeDot(w, getExactPoint(row));
        if (product.compareTo(minProduct) < 0) {
          minProduct = product;
          minRow = row;
        }
      }
    }
    return minRow;
  }

  @Override
  public BigDecimal computeSquaredNorm(BigDecimal[] w) {
    return computeDot(w, w);
  }

  @Override
  public boolean isZero(BigDecimal[] w) {
    return computeDot(w, w).signum() == 0;
  }

  @Override
  BigDecimal[][] getCoordinates(List<Integer> rows) {
    return rows.stream().map(this::getExactPoint).toArray(BigDecimal[][]::new);
  }

  @Override
  void addTo(BigDecimal[] sum, BigInteger multiplier, int row) {
    BigDecimal[] z = getExactPoint(row);
    Arrays.setAll(sum, j -> sum[j].add(z[j].multiply(new BigDecimal(multiplier))));
  }

  public static BigDecimal computeDot(BigDecimal[] a, BigDecimal[] b) {
    BigDecimal sum = BigDecimal.ZERO;
    for (int j = 0; j < a.length; j++) {
      sum = sum.add(a[j].multiply(b[j]));
    }
    return sum;
  }
}
