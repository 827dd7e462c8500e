package perceptron.core.structured;

import java.util.stream.IntStream;
import perceptron.core.internal.util.Validation;

/** Predicts the output y with the highest w·Φ(x, y). Immutable, and thread-safe. */
public final class StructuredModel<X, Y> {
  private final Structure<X, Y> structure;

  /** w/η. The decoder is given these, so that rounding in a rate such as 0.1 can break no tie. */
  private final Weights unscaledWeights;

  private final double rate;

  StructuredModel(Structure<X, Y> structure, double[] unscaledWeights, double rate) {
    for (double weight : unscaledWeights) {
      Validation.requireNoOverflow(rate * weight);
    }
    this.structure = structure;
    this.unscaledWeights = new Weights(unscaledWeights);
    this.rate = rate;
  }

  public Y predict(X input) {
    return structure.decode(input, unscaledWeights);
  }

  /** The weight of Φ's entry j. */
  public double weight(int j) {
    return rate * unscaledWeights.get(j);
  }

  /** w, in a new array. */
  public double[] weights() {
    return IntStream.range(0, unscaledWeights.dimension()).mapToDouble(this::weight).toArray();
  }

  @Override
  public String toString() {
    return unscaledWeights.dimension() + " weights";
  }
}
