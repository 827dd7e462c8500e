package perceptron.theory.internal;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;
import perceptron.core.Kernel;
import perceptron.core.Rows;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;

/** A kernel's values between rows, on the decimal values of the input, with error bounds. */
sealed interface PreciseKernel {
  static PreciseKernel of(Kernel kernel, Rows rows) {
    if (kernel instanceof Polynomial poly) {
      return new ExactPolynomial(
          new ExactDotProducts(rows),
          poly.degree(),
          DecimalConversion.toDecimal(poly.gamma()),
          DecimalConversion.toDecimal(poly.offset()));
    }
    return kernel instanceof Rbf rbf
        ? new RoundedGaussian(new ExactDotProducts(rows), DecimalConversion.toDecimal(rbf.gamma()))
        : new DoubleValuedKernel(kernel, rows);
  }

  /** K(xᵢ, xⱼ). */
  BigDecimal computeValue(int i, int j, int decimalPlaces);

  /** The operation count of one value. */
  double estimateOperations(int decimalPlaces);

  /** Whether values are only accurate to 10^−decimalPlaces. If not, decimalPlaces is ignored. */
  default boolean isRounded() {
    return false;
  }

  /** The error bound that is independent of the precision, as a fraction of R². */
  default BigDecimal getRelativeErrorBound() {
    return BigDecimal.ZERO;
  }

  /** The polynomial kernel, exactly. */
  record ExactPolynomial(ExactDotProducts dots, int degree, BigDecimal gamma, BigDecimal offset)
      implements PreciseKernel {
    @Override
    public BigDecimal computeValue(int i, int j, int decimalPlaces) {
      return gamma.multiply(dots.computeDot(i, j)).add(offset).pow(degree);
    }

    @Override
    public double estimateOperations(int decimalPlaces) {
      double bits =
          degree
              * (2 * dots.bits
                  + ExactDotProducts.estimateBitLength(gamma)
                  + ExactDotProducts.estimateBitLength(offset));
      return dots.estimateOperations() + 20 * OperationBudget.estimateProductCost(bits, bits / 4);
    }
  }

  /** The Gaussian kernel, from the exact distance. */
  record RoundedGaussian(ExactDotProducts dots, BigDecimal gamma) implements PreciseKernel {
    @Override
    public BigDecimal computeValue(int i, int j, int decimalPlaces) {
      return i == j
          ? BigDecimal.ONE
          : BigDecimalExponential.computeNegativeExp(
              gamma.multiply(dots.computeSquaredDistance(i, j)), decimalPlaces);
    }

    @Override
    public double estimateOperations(int decimalPlaces) {
      return dots.estimateOperations() + BigDecimalExponential.estimateOperations(decimalPlaces);
    }

    @Override
    public boolean isRounded() {
      return true;
    }
  }

  /** Any other kernel, of which only the doubles that it returns are known. */
  record DoubleValuedKernel(Kernel kernel, Rows rows) implements PreciseKernel {
    @Override
    public BigDecimal computeValue(int i, int j, int decimalPlaces) {
      return DecimalConversion.toDecimal(
          KernelValues.evaluate(kernel, rows.get(Math.min(i, j)), rows.get(Math.max(i, j))));
    }

    @Override
    public double estimateOperations(int decimalPlaces) {
      return 2000 + 10.0 * rows.dimension();
    }

    /** Without it, rounding alone would seem to separate rows that the kernel does not. */
    @Override
    public BigDecimal getRelativeErrorBound() {
      return new BigDecimal("1e-12");
    }
  }

  /** Exact dot products of rows. */
  final class ExactDotProducts {
    /** All have one scale, so that no sum has to align its terms. */
    private final BigDecimal[][] x;

    private final BigDecimal[] squaredNorms;
    private final double bits;

    ExactDotProducts(Rows rows) {
      this.x =
          IntStream.range(0, rows.size())
              .mapToObj(
                  i -> Arrays.stream(rows.get(i).toArray()).mapToObj(DecimalConversion::toDecimal))
              .map(row -> row.toArray(BigDecimal[]::new))
              .toArray(BigDecimal[][]::new);
      int scale =
          Arrays.stream(x).flatMap(Arrays::stream).mapToInt(BigDecimal::scale).max().orElse(0);
      for (BigDecimal[] row : x) {
        Arrays.setAll(row, j -> row[j].setScale(scale));
      }
      this.squaredNorms =
          Arrays.stream(x)
              .map(row -> LinearPointSet.computeDot(row, row))
              .toArray(BigDecimal[]::new);
      this.bits =
          Arrays.stream(squaredNorms)
                  .mapToDouble(ExactDotProducts::estimateBitLength)
                  .max()
                  .orElse(0)
              / 2;
    }

    BigDecimal computeDot(int i, int j) {
      return LinearPointSet.computeDot(x[i], x[j]);
    }

    BigDecimal computeSquaredDistance(int i, int j) {
      BigDecimal dot = computeDot(i, j);
      return squaredNorms[i].add(squaredNorms[j]).subtract(dot).subtract(dot);
    }

    /** Products that fit in a long are far cheaper. */
    double estimateOperations() {
      return x[0].length * (bits < 31 ? 20 : 3 * OperationBudget.estimateProductCost(bits, bits));
    }

    /** The approximate bit length of {@code value} in plain notation. */
    static double estimateBitLength(BigDecimal value) {
      return 10 / 3.0 * Math.max(value.precision() - Math.min(0, value.scale()), value.scale());
    }
  }
}
