package perceptron.core.internal.model;

import perceptron.core.Kernel;
import perceptron.core.PolynomialKernel;
import perceptron.core.Row;
import perceptron.core.internal.util.Validation;

/** The implementation of {@link Kernel#linear}. */
public final class LinearKernel implements PolynomialKernel {
  public static final Kernel INSTANCE = new LinearKernel();

  private LinearKernel() {}

  @Override
  public double apply(double[] x, double[] other) {
    Validation.requireWidth(other.length, x.length);
    return Row.of(x).dot(other);
  }

  @Override
  public int degree() {
    return 1;
  }

  @Override
  public double gamma() {
    return 1;
  }

  @Override
  public double offset() {
    return 0;
  }

  @Override
  public String name() {
    return "linear";
  }

  @Override
  public String toString() {
    return name();
  }
}
