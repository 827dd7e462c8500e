package perceptron.core.structured;

import perceptron.core.Row;
import perceptron.core.internal.util.Validation;

/**
 * A read-only view of w for a decoder. Training mutates the values, so they are valid only during
 * the call.
 */
public final class Weights {
  private final double[] w;

  Weights(double[] w) {
    this.w = w;
  }

  /** Copies {@code values}, for testing a decoder. */
  public static Weights of(double... values) {
    return new Weights(values.clone());
  }

  public int dimension() {
    return w.length;
  }

  public double get(int j) {
    return w[j];
  }

  /** The score w·Φ. */
  public double dot(Row features) {
    Validation.requireWidth(features.dimension(), w.length);
    return Validation.requireNoOverflow(features.dot(w));
  }
}
