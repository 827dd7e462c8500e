package perceptron.core.learners;

import java.util.function.Consumer;

/**
 * Named arrays that hold a learner's per-run state. They are saved with the model, so that it can
 * be resumed.
 */
public interface Memory {
  /**
   * Returns the mutable array {@code name}. The first call allocates it and initialises it with
   * {@code fill}.
   */
  double[] array(String name, long length, Consumer<double[]> fill);

  /** Returns the mutable array {@code name}, initially zero. */
  default double[] array(String name, long length) {
    return array(name, length, zeros -> {});
  }

  /** Replaces the array {@code name} with {@code values}, which may have any length. */
  void replace(String name, double[] values);
}
