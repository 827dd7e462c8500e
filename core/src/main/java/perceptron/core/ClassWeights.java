package perceptron.core;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import perceptron.core.internal.data.Labels;

/** The per-class factors that multiply the step size of an update. */
public record ClassWeights(boolean balanced, Map<String, Double> byLabel) {
  /** Each class has weight 1. */
  public static final ClassWeights EQUAL = new ClassWeights(false, Map.of());

  /** A class with m of the n rows, among K classes, has weight n/(Km). */
  public static final ClassWeights BALANCED = new ClassWeights(true, Map.of());

  public ClassWeights {
    byLabel = Collections.unmodifiableMap(new TreeMap<>(byLabel));
    if (balanced && !byLabel.isEmpty()) {
      throw new InvalidInputException(
          "byLabel must be empty when balanced is true, but is " + byLabel + ".");
    }
    byLabel.forEach(
        (label, weight) -> {
          if (!(weight > 0 && Double.isFinite(weight))) {
            throw new InvalidInputException(
                "The weight of class \"%s\" must be a finite number above 0, not %s."
                    .formatted(label, weight));
          }
        });
  }

  /** Creates weights from {@code byLabel}. An unlisted class has weight 1. */
  public static ClassWeights of(Map<String, Double> byLabel) {
    return new ClassWeights(false, byLabel);
  }

  /** Returns the explicit weight of {@code label}, or 1 if it has none. */
  public double given(String label) {
    return byLabel.entrySet().stream()
        .filter(entry -> Labels.areSame(entry.getKey(), label))
        .mapToDouble(Map.Entry::getValue)
        .findFirst()
        .orElse(1);
  }

  /**
   * Returns the weight of each of {@code classes}. An exact label match takes precedence over a
   * numeric one, so 1.1 and 1.10 can have different weights.
   */
  public double[] getWeights(List<String> classes) {
    double[] weights = new double[classes.size()];
    Arrays.fill(weights, 1);
    byLabel.forEach(
        (label, weight) -> {
          int index = Labels.find(classes, label);
          if (index >= 0) {
            weights[index] = weight;
          }
        });
    return weights;
  }
}
