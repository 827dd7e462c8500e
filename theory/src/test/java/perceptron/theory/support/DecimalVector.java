package perceptron.theory.support;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Start;
import perceptron.core.internal.util.DecimalConversion;

/** A vector of exact decimals, with the bias last. The theorems are stated in these. */
public record DecimalVector(List<BigDecimal> entries) {
  public DecimalVector {
    entries = entries.stream().map(BigDecimal::stripTrailingZeros).toList();
  }

  public static BigDecimal toDecimal(double value) {
    return DecimalConversion.toDecimal(value);
  }

  public static DecimalVector of(double[] values, double last) {
    return new DecimalVector(
        DoubleStream.concat(Arrays.stream(values), DoubleStream.of(last))
            .mapToObj(DecimalVector::toDecimal)
            .toList());
  }

  public static DecimalVector of(Hyperplane hyperplane) {
    return of(hyperplane.weights(), hyperplane.bias());
  }

  /** zᵢ = yᵢ(xᵢ, 1), or yᵢ(xᵢ, 0) without a bias. */
  public static List<DecimalVector> computeSignedRows(Dataset data, boolean bias) {
    return IntStream.range(0, data.size())
        .mapToObj(i -> of(data.row(i), bias ? 1 : 0).multiply(2 * data.classIndex(i) - 1))
        .toList();
  }

  /** R². */
  public static BigFraction computeRadiusSquared(List<DecimalVector> points) {
    return Fractions.toFraction(
        Collections.max(points.stream().map(DecimalVector::computeSquaredNorm).toList()));
  }

  public static DecimalVector sumVectors(List<DecimalVector> points) {
    return points.stream().reduce(DecimalVector::add).orElseThrow();
  }

  public DecimalVector add(DecimalVector other) {
    return new DecimalVector(
        IntStream.range(0, entries.size())
            .mapToObj(j -> entries.get(j).add(other.entries.get(j)))
            .toList());
  }

  public DecimalVector subtract(DecimalVector other) {
    return add(other.multiply(-1));
  }

  public DecimalVector multiply(BigDecimal factor) {
    return new DecimalVector(entries.stream().map(factor::multiply).toList());
  }

  public DecimalVector multiply(double factor) {
    return multiply(toDecimal(factor));
  }

  public BigDecimal dot(DecimalVector other) {
    return IntStream.range(0, entries.size())
        .mapToObj(j -> entries.get(j).multiply(other.entries.get(j)))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** ‖v‖². */
  public BigDecimal computeSquaredNorm() {
    return dot(this);
  }

  /** ‖v‖, rounded. */
  public double computeNorm() {
    return Math.sqrt(computeSquaredNorm().doubleValue());
  }

  /** The entries, rounded. */
  public double[] toArray() {
    return entries.stream().mapToDouble(BigDecimal::doubleValue).toArray();
  }

  /** max(0, 1 − v·z), rounded. */
  public double computeHingeLoss(DecimalVector z) {
    return Math.max(0, BigDecimal.ONE.subtract(dot(z)).doubleValue());
  }

  /** minᵢ v·zᵢ. */
  public BigDecimal computeMinProduct(List<DecimalVector> points) {
    return Collections.min(points.stream().map(this::dot).toList());
  }

  /** γ² = (minᵢ v·zᵢ)²/‖v‖², the squared margin of this separator on {@code points}. */
  public BigFraction computeMarginSquared(List<DecimalVector> points) {
    return Fractions.toFraction(computeMinProduct(points))
        .pow(2)
        .divide(Fractions.toFraction(computeSquaredNorm()));
  }

  public boolean isZero() {
    return computeSquaredNorm().signum() == 0;
  }

  public Start toStart() {
    double[] values = toArray();
    return Start.at(Arrays.copyOf(values, values.length - 1), values[values.length - 1]);
  }
}
