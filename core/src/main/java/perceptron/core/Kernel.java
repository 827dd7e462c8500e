package perceptron.core;

import java.util.Map;
import perceptron.core.internal.model.LinearKernel;

/**
 * An inner product in a feature space, K(x, x′). It must be symmetric and positive semidefinite,
 * and thread-safe. A lambda is a valid kernel, but only the built-in kernels can be saved in a
 * model file.
 */
@FunctionalInterface
public interface Kernel {
  /** K(x, x′) = x·x′: the standard perceptron. */
  static Kernel linear() {
    return LinearKernel.INSTANCE;
  }

  /** Returns K(x, other). It must not modify its arguments. */
  double apply(double[] x, double[] other);

  /** The identifier on the command line and in model files. */
  default String name() {
    return "custom";
  }

  /** Its parameters by name, for display and for model files. */
  default Map<String, Double> parameters() {
    return Map.of();
  }

  /** Whether a parameter is still to be chosen by {@link #fittedTo}. */
  default boolean needsRows() {
    return false;
  }

  /** Returns this kernel with its data-dependent parameters fitted to {@code rows}. */
  default Kernel fittedTo(Rows rows) {
    return this;
  }

  default boolean isLinear() {
    return this == linear();
  }
}
