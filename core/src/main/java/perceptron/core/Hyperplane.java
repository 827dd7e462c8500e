package perceptron.core;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/** The points x with w·x + b = 0. Immutable. */
public final class Hyperplane implements Scorer {
  private final double[] weights;
  private final double bias;

  /** Only these add rounding error, so removing zero weights leaves a score bit-identical. */
  private final int nonZeroCount;

  public Hyperplane(double[] weights, double bias) {
    this.weights = weights.clone();
    this.bias = bias;
    this.nonZeroCount = (int) Arrays.stream(weights).filter(weight -> weight != 0).count();
    Validation.requireFinite("weights", this.weights);
    if (!Double.isFinite(bias)) {
      throw new InvalidInputException("bias must be finite, but is " + bias + ".");
    }
  }

  public double[] weights() {
    return weights.clone();
  }

  public double bias() {
    return bias;
  }

  /** The number of weights. */
  public int dimension() {
    return weights.length;
  }

  /**
   * Returns w·x + b. Its sign is that of exact arithmetic on the decimal values of the inputs, so
   * 0.1·3 − 0.3 scores exactly 0.
   */
  public double score(double... x) {
    return score(Row.of(x));
  }

  /** As {@link #score(double...)}, in time proportional to the values stored. */
  public double score(Row x) {
    Validation.requireWidth(x.dimension(), weights.length);
    double sum = 0;
    double magnitude = 0;
    for (int k = 0; k < x.stored(); k++) {
      double weight = weights[x.column(k)];
      sum += weight * x.value(k);
      magnitude += RoundingError.boundMagnitude(weight) * RoundingError.boundMagnitude(x.value(k));
    }
    sum += bias;
    boolean isSignCertain =
        Math.abs(sum) > RoundingError.boundDot(nonZeroCount, magnitude + Math.abs(bias));
    return isSignCertain ? sum : scoreExactly(x);
  }

  double scoreExactly(Row x) {
    BigDecimal sum = DecimalConversion.toDecimal(bias);
    for (int k = 0; k < x.stored(); k++) {
      if (weights[x.column(k)] != 0 && x.value(k) != 0) {
        sum =
            sum.add(
                DecimalConversion.toDecimal(weights[x.column(k)])
                    .multiply(DecimalConversion.toDecimal(x.value(k))));
      }
    }
    return Validation.requireNoOverflow(DecimalConversion.toDoubleKeepingSign(sum));
  }

  @Override
  public Hyperplane times(double factor) {
    return new Hyperplane(Vectors.scale(weights, factor), bias * factor + 0.0);
  }

  /**
   * Formats the equation with the feature {@code names}, such as {@code 2*width - height + 3 = 0}.
   */
  public String equation(List<String> names) {
    StringBuilder terms = new StringBuilder();
    for (int j = 0; j < weights.length; j++) {
      appendTerm(terms, weights[j], names.get(j));
    }
    appendTerm(terms, bias, "");
    return (terms.isEmpty() ? "0" : terms) + " = 0";
  }

  private static void appendTerm(StringBuilder terms, double factor, String name) {
    if (factor == 0) {
      return;
    }
    if (terms.isEmpty()) {
      terms.append(factor < 0 ? "-" : "");
    } else {
      terms.append(factor < 0 ? " - " : " + ");
    }
    String magnitude = NumberFormatter.format(Math.abs(factor));
    terms.append(
        name.isEmpty() ? magnitude : magnitude.equals("1") ? name : magnitude + "*" + name);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Hyperplane that
        && Arrays.equals(weights, that.weights)
        && Double.compare(bias, that.bias) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(weights) + Double.hashCode(bias);
  }

  @Override
  public String toString() {
    return equation(Schema.unnamed(weights.length).features());
  }
}
