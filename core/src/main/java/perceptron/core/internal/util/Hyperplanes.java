package perceptron.core.internal.util;

import java.util.Arrays;
import java.util.List;
import perceptron.core.Hyperplane;
import perceptron.core.Row;

/** Converts between a hyperplane and its augmented weights: one array, with the bias last. */
public final class Hyperplanes {
  private Hyperplanes() {}

  public static double[] toAugmented(Hyperplane hyperplane) {
    double[] augmented = Arrays.copyOf(hyperplane.weights(), hyperplane.dimension() + 1);
    augmented[hyperplane.dimension()] = hyperplane.bias();
    return augmented;
  }

  /** Throws the overflow error if a weight is not finite. */
  public static Hyperplane fromAugmented(double[] augmented) {
    for (double value : augmented) {
      Validation.requireNoOverflow(value);
    }
    int d = augmented.length - 1;
    return new Hyperplane(Arrays.copyOf(augmented, d), augmented[d]);
  }

  /** The hyperplane with w = Σ βₖxₖ, for rows of d features. */
  public static Hyperplane sumRows(int d, List<Row> rows, double[] coefficients, double bias) {
    double[] w = new double[d + 1];
    for (int k = 0; k < rows.size(); k++) {
      rows.get(k).addTo(w, coefficients[k]);
    }
    w[d] = bias;
    return fromAugmented(w);
  }
}
