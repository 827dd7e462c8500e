package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Row;
import perceptron.core.internal.model.KernelValues;

/**
 * The points zᵢ in a kernel's space, known only by their products Gᵢⱼ = yᵢyⱼ(K(xᵢ, xⱼ) + 1). A
 * vector is its coefficients c in Σ cᵢzᵢ. Sums are exact, so if each Gᵢⱼ is within e, a product
 * (Gc)ᵢ is within e·Σ|cⱼ|, and cᵀGc within e·(Σ|cⱼ|)².
 */
public final class KernelPointSet extends SignedPointSet {
  /** Precision starts here, and is doubled as often as needed. */
  static final int MIN_DECIMAL_PLACES = 40;

  static final int MAX_DECIMAL_PLACES = 640;

  /** An error this many digits below a value is not representable in a double. */
  private static final int GUARD_DIGITS = 17;

  /** About 100 MB of columns. */
  private static final double MAX_CACHED_DIGITS = 2e8;

  private static final int OVERHEAD_DIGITS = 240;

  private final PreciseKernel kernel;
  private final BigDecimal biasTerm;
  private final Map<ColumnKey, BigDecimal[]> columnCache = new HashMap<>();
  private double cachedDigits;
  private @Nullable BigDecimal largestSquare;

  private record ColumnKey(int row, int decimalPlaces) {}

  public KernelPointSet(Dataset data, boolean bias, Kernel kernel) {
    super(data);
    Kernel fitted = kernel.fittedTo(data.rows());
    for (int row = 0; row < getPointCount(); row++) {
      // This also rejects an overflow, as training does.
      if (KernelValues.evaluate(fitted, data.rows().get(row), data.rows().get(row)) < 0) {
        throw new InvalidInputException(
            "The kernel gives K(x, x) < 0 on row %s. Use one that is positive semidefinite."
                .formatted(data.rowNumber(row)));
      }
    }
    this.kernel = PreciseKernel.of(fitted, data.rows());
    this.biasTerm = bias ? BigDecimal.ONE : BigDecimal.ZERO;
  }

  @Override
  public int getDimension() {
    return getPointCount();
  }

  @Override
  public BigDecimal computeRadiusSquared() {
    return getMaxDiagonal().multiply(BigDecimal.ONE.add(kernel.getRelativeErrorBound()));
  }

  private synchronized BigDecimal getMaxDiagonal() {
    if (largestSquare == null) {
      largestSquare =
          IntStream.range(0, getPointCount())
              .mapToObj(row -> computeEntry(row, row, MIN_DECIMAL_PLACES))
              .max(Comparator.naturalOrder())
              .orElseThrow();
    }
    return largestSquare;
  }

  @Override
  public BigDecimal computeMinProduct(BigDecimal[] c) {
    GramProducts products = computeProducts(c);
    return Arrays.stream(products.values)
        .min(Comparator.naturalOrder())
        .orElseThrow()
        .subtract(products.errorBound);
  }

  @Override
  public BigDecimal computeSquaredNorm(BigDecimal[] c) {
    GramProducts products = computeProducts(c);
    return LinearPointSet.computeDot(c, products.values)
        .add(products.errorBound.multiply(computeL1Norm(c)));
  }

  /**
   * Coefficients that cancel on each distinct row give 0 under any kernel, and under a Gaussian no
   * others do. Otherwise the test is Gc = 0, exactly.
   */
  @Override
  public boolean isZero(BigDecimal[] c) {
    Map<Row, BigDecimal> sumByRow = new HashMap<>();
    for (int row : findNonZeroIndices(c)) {
      sumByRow.merge(
          data.rows().get(row), isPositive(row) ? c[row] : c[row].negate(), BigDecimal::add);
    }
    return sumByRow.values().stream().allMatch(sum -> sum.signum() == 0)
        || (isExact() && findNonZeroIndices(multiplyGram(c, MIN_DECIMAL_PLACES)).length == 0);
  }

  @Override
  void addTo(BigDecimal[] sum, BigInteger multiplier, int row) {
    sum[row] = sum[row].add(new BigDecimal(multiplier));
  }

  /** The Gram matrix of {@code rows}. */
  @Override
  BigDecimal[][] getCoordinates(List<Integer> rows) {
    return rows.stream()
        .map(row -> getColumn(row, MIN_DECIMAL_PLACES))
        .map(column -> rows.stream().map(row -> column[row]).toArray(BigDecimal[]::new))
        .toArray(BigDecimal[][]::new);
  }

  /** Whether G's entries are the exact values of the kernel. */
  boolean isExact() {
    return !kernel.isRounded();
  }

  /** Whether the kernel is a built-in one, so that nothing has to be assumed of it. */
  boolean isBuiltIn() {
    return kernel.getRelativeErrorBound().signum() == 0;
  }

  /** The cost of computing a column that is not cached. */
  double estimateColumnOperations(int decimalPlaces) {
    return getPointCount() * kernel.estimateOperations(decimalPlaces);
  }

  /** Column j of G. The caller must not modify it. */
  synchronized BigDecimal[] getColumn(int j, int decimalPlaces) {
    BigDecimal[] column = columnCache.get(createKey(j, decimalPlaces));
    if (column == null) {
      column = new BigDecimal[getPointCount()];
      for (int i = 0; i < getPointCount(); i++) {
        BigDecimal[] transposed = columnCache.get(createKey(i, decimalPlaces));
        column[i] = transposed == null ? computeEntry(i, j, decimalPlaces) : transposed[j];
      }
      cachedDigits +=
          (double) getPointCount() * (column[j].precision() + decimalPlaces + OVERHEAD_DIGITS);
      if (cachedDigits <= MAX_CACHED_DIGITS) {
        columnCache.put(createKey(j, decimalPlaces), column);
      }
    }
    return column;
  }

  synchronized boolean hasColumn(int j, int decimalPlaces) {
    return columnCache.containsKey(createKey(j, decimalPlaces));
  }

  private ColumnKey createKey(int row, int decimalPlaces) {
    return new ColumnKey(row, isExact() ? 0 : decimalPlaces);
  }

  private BigDecimal computeEntry(int i, int j, int decimalPlaces) {
    BigDecimal value = kernel.computeValue(i, j, decimalPlaces).add(biasTerm);
    return isPositive(i) == isPositive(j) ? value : value.negate();
  }

  /** Gc, and a bound on the error of each entry. */
  private static final class GramProducts {
    final BigDecimal[] values;
    final BigDecimal errorBound;

    GramProducts(BigDecimal[] values, BigDecimal errorBound) {
      this.values = values;
      this.errorBound = errorBound;
    }
  }

  /** Gc, at a precision whose error is negligible relative to cᵀGc, despite cancellation. */
  private GramProducts computeProducts(BigDecimal[] c) {
    BigDecimal l1Norm = computeL1Norm(c);
    if (isExact()) {
      return new GramProducts(
          multiplyGram(c, MIN_DECIMAL_PLACES),
          getMaxDiagonal().multiply(kernel.getRelativeErrorBound()).multiply(l1Norm));
    }
    for (int decimalPlaces = MIN_DECIMAL_PLACES; ; decimalPlaces *= 2) {
      GramProducts products =
          new GramProducts(multiplyGram(c, decimalPlaces), l1Norm.movePointLeft(decimalPlaces));
      BigDecimal scaledErrorBound =
          products.errorBound.multiply(l1Norm).movePointRight(GUARD_DIGITS);
      if (decimalPlaces == MAX_DECIMAL_PLACES
          || scaledErrorBound.compareTo(LinearPointSet.computeDot(c, products.values)) <= 0) {
        return products;
      }
    }
  }

  private BigDecimal[] multiplyGram(BigDecimal[] c, int decimalPlaces) {
    int scale = Arrays.stream(c).mapToInt(BigDecimal::scale).max().orElseThrow();
    BigDecimal[] sum = createZeroVector();
    for (int j : findNonZeroIndices(c)) {
      BigDecimal[] column = getColumn(j, decimalPlaces);
      BigDecimal aligned = c[j].setScale(scale);
      Arrays.setAll(sum, i -> sum[i].add(column[i].multiply(aligned)));
    }
    return sum;
  }

  private static int[] findNonZeroIndices(BigDecimal[] c) {
    return IntStream.range(0, c.length).filter(j -> c[j].signum() != 0).toArray();
  }

  private static BigDecimal computeL1Norm(BigDecimal[] c) {
    return Arrays.stream(c).map(BigDecimal::abs).reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
