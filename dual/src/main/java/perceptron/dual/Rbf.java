package perceptron.dual;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.ScalarKernel;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.Parameter.Range;

/**
 * The Gaussian kernel exp(−γ‖x − x′‖²). Unless γ is given, it is 1/(width²·s²), where s² is the
 * mean squared distance of the training rows from their centroid. The kernel is then invariant to
 * the scale of the data.
 */
public final class Rbf implements ScalarKernel {
  public static final Parameter WIDTH =
      Parameter.of("width", "as a share of the rows' spread", Range.POSITIVE, 1, 0.5, 0.25, 2);
  public static final Parameter GAMMA =
      Parameter.of("gamma", "in exp(-gamma*distance^2), in place of a width", Range.POSITIVE, 1);

  /** Whichever of the two was given. */
  private final Parameter parameter;

  private final double value;

  private Rbf(Parameter parameter, double value) {
    this.parameter = parameter;
    this.value = parameter.check(value);
  }

  /** Uses the default width. */
  public Rbf() {
    this(WIDTH, WIDTH.usual());
  }

  public static Rbf ofWidth(double width) {
    return new Rbf(WIDTH, width);
  }

  public static Rbf ofGamma(double gamma) {
    return new Rbf(GAMMA, gamma);
  }

  /** γ, which is known once it is given or the kernel is {@link #fittedTo} rows. */
  public double gamma() {
    if (needsRows()) {
      throw new IllegalStateException(
          "gamma is undefined until the kernel with width %s is fitted. Call fittedTo first."
              .formatted(value));
    }
    return value;
  }

  @Override
  public boolean needsRows() {
    return parameter.name().equals(WIDTH.name());
  }

  @Override
  public Rbf fittedTo(Rows rows) {
    if (!needsRows()) {
      return this;
    }
    double variance = Validation.requireNoOverflow(computeTotalVariance(rows));
    double gamma = 1 / (value * value * (variance > 0 ? variance : 1));
    return ofGamma(Math.max(Double.MIN_NORMAL, Validation.requireNoOverflow(gamma)));
  }

  /** Zeros are counted separately, so that sparse and dense rows give bit-identical results. */
  private static double computeTotalVariance(Rows rows) {
    int n = rows.size();
    double[] means = new double[rows.dimension()];
    IntStream.range(0, n).forEach(i -> rows.get(i).addTo(means, 1));
    Arrays.setAll(means, j -> means[j] / n);
    int[] nonZeros = new int[means.length];
    double sum = 0;
    for (int i = 0; i < n; i++) {
      Row x = rows.get(i);
      for (int k = 0; k < x.stored(); k++) {
        if (x.value(k) != 0) {
          double distance = x.value(k) - means[x.column(k)];
          sum += distance * distance;
          nonZeros[x.column(k)]++;
        }
      }
    }
    for (int j = 0; j < means.length; j++) {
      sum += (n - nonZeros[j]) * means[j] * means[j];
    }
    return sum / n;
  }

  @Override
  public String name() {
    return "rbf";
  }

  @Override
  public Map<String, Double> parameters() {
    return Map.of(parameter.name(), value);
  }

  @Override
  public boolean isOfDistance() {
    return true;
  }

  @Override
  public void applyTo(double[] values, int from, int to) {
    double gamma = gamma();
    for (int i = from; i < to; i++) {
      values[i] *= -gamma;
    }
    VectorOps.forLength(to - from).exp(values, from, to);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rbf that && parameters().equals(that.parameters());
  }

  @Override
  public int hashCode() {
    return parameters().hashCode();
  }

  @Override
  public String toString() {
    return "Rbf" + parameters();
  }
}
