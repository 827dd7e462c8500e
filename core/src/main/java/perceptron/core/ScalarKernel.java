package perceptron.core;

import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.util.Validation;

/** A kernel that is a function of x·x′ or of ‖x − x′‖², and so can be evaluated in bulk. */
public interface ScalarKernel extends Kernel {
  /** Whether it is a function of the squared distance, rather than of the dot product. */
  boolean isOfDistance();

  /**
   * Replaces each dot product or squared distance in {@code values[from, to)} with the kernel
   * value.
   */
  void applyTo(double[] values, int from, int to);

  @Override
  default double apply(double[] x, double[] other) {
    Validation.requireWidth(other.length, x.length);
    return KernelValues.evaluate(this, Row.of(x), Row.of(other));
  }
}
