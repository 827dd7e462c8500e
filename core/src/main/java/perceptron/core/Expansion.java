package perceptron.core;

import java.util.Arrays;
import java.util.Objects;
import perceptron.core.internal.model.PolynomialArithmetic;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/** The score Σₖ βₖK(xₖ, x) + b, where the xₖ are some of a model's support rows. */
public final class Expansion implements Scorer {
  private final int[] rows;
  private final double[] coefficients;
  private final double bias;

  /** Σ |βₖ|. */
  private final double coefficientSum;

  /**
   * Copies its arguments.
   *
   * @param rows the index of each xₖ among the support rows
   * @param coefficients each βₖ, which includes the sign of its row's label
   */
  public Expansion(int[] rows, double[] coefficients, double bias) {
    this.rows = rows.clone();
    this.coefficients = coefficients.clone();
    this.bias = bias;
    this.coefficientSum = Arrays.stream(coefficients).map(Math::abs).sum();
    if (rows.length != coefficients.length
        || !Validation.allFinite(this.coefficients)
        || !Double.isFinite(bias)) {
      throw new InvalidInputException(
          "An expansion requires one finite coefficient per support row and a finite bias, but has %s rows, %s coefficients and bias %s."
              .formatted(rows.length, coefficients.length, bias));
    }
  }

  public int[] rows() {
    return rows.clone();
  }

  public double[] coefficients() {
    return coefficients.clone();
  }

  public double bias() {
    return bias;
  }

  /** The score of an x, given K(xⱼ, x) for every support row. */
  double score(double[] kernelValues) {
    double sum = 0;
    for (int k = 0; k < rows.length; k++) {
      sum += coefficients[k] * kernelValues[rows[k]];
    }
    return Validation.requireNoOverflow(sum + bias);
  }

  double boundScoreError(PolynomialKernel kernel, double maxNorm, Row x) {
    return PolynomialArithmetic.boundScoreError(
        kernel, rows.length, coefficientSum * maxNorm, bias, x);
  }

  @Override
  public Expansion times(double factor) {
    return new Expansion(rows, Vectors.scale(coefficients, factor), bias * factor + 0.0);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Expansion that
        && Arrays.equals(rows, that.rows)
        && Arrays.equals(coefficients, that.coefficients)
        && Double.compare(bias, that.bias) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(rows), Arrays.hashCode(coefficients), bias);
  }
}
