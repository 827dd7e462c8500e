package perceptron.core;

/**
 * A kernel (γ·x·x′ + offset)^degree, such as the linear one. Its values can be computed exactly.
 */
public interface PolynomialKernel extends Kernel {
  int degree();

  double gamma();

  double offset();
}
