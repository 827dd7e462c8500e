package perceptron.core.structured;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.Row;
import perceptron.core.internal.training.Perceptron;
import perceptron.core.internal.util.Permutations;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/** Collins's rule, at rate 1: decode ŷ, and if it is not y, add z = Φ(x, y) − Φ(x, ŷ) to w. */
final class StructuredPerceptron<X, Y> implements Perceptron {
  private final Structure<X, Y> structure;
  private final List<X> inputs;
  private final List<Y> outputs;
  private final double[] w;

  /** Σ (t − 1)z over the updates z at visits t. Null unless the run averages. */
  private final double @Nullable [] lag;

  /** The last decoding, if w has not changed since. It spares an update a second one. */
  private @Nullable Decoding<Y> lastDecoding;

  private record Decoding<Y>(int row, Y output) {}

  StructuredPerceptron(
      Structure<X, Y> structure, List<X> inputs, List<Y> outputs, boolean averages) {
    this.structure = structure;
    this.inputs = inputs;
    this.outputs = outputs;
    this.w = Validation.newArray(structure.dimension(), "The weight vector");
    this.lag = averages ? new double[w.length] : null;
  }

  @Override
  public boolean isViolation(int row) {
    return !Objects.deepEquals(decode(row), outputs.get(row));
  }

  @Override
  public int findViolation(int @Nullable [] order, int from, int to) {
    for (int index = from; index < to; index++) {
      if (isViolation(Permutations.getRow(order, index))) {
        return index;
      }
    }
    return NONE;
  }

  @Override
  public boolean learnRow(int row, long visit) {
    Row z = computeDifference(row);
    z.addTo(w, 1);
    if (lag != null) {
      z.addTo(lag, (double) (visit - 1));
    }
    lastDecoding = null;
    return true;
  }

  @Override
  public int findWorstViolation() {
    int worst = NONE;
    double lowest = Double.POSITIVE_INFINITY;
    for (int row = 0; row < inputs.size(); row++) {
      if (isViolation(row)) {
        double margin = Validation.requireNoOverflow(computeDifference(row).dot(w));
        if (margin < lowest) {
          worst = row;
          lowest = margin;
        }
      }
    }
    return worst;
  }

  /** The model's weights, once the run has ended after this many visits. */
  double[] getDeliveredWeights(long visits) {
    return lag == null ? w : Vectors.computeAverage(w, lag, visits);
  }

  private Y decode(int row) {
    if (lastDecoding == null || lastDecoding.row() != row) {
      lastDecoding = new Decoding<>(row, structure.decode(inputs.get(row), new Weights(w)));
    }
    return lastDecoding.output();
  }

  private Row computeDifference(int row) {
    return subtract(computeFeatures(row, outputs.get(row)), computeFeatures(row, decode(row)));
  }

  private Row computeFeatures(int row, Y output) {
    Row features = structure.features(inputs.get(row), output);
    if (features.dimension() != w.length) {
      throw new InvalidInputException(
          "Example %s has %s features, but the structure's dimension is %s."
              .formatted(row + 1, features.dimension(), w.length));
    }
    return features;
  }

  /** a − b. Adding a to w and then taking b away would round the entries that they share. */
  private static Row subtract(Row a, Row b) {
    int d = a.dimension();
    int[] columns = new int[a.stored() + b.stored()];
    double[] values = new double[columns.length];
    int size = 0;
    for (int k = 0, m = 0; k < a.stored() || m < b.stored(); size++) {
      int inA = k < a.stored() ? a.column(k) : d;
      int inB = m < b.stored() ? b.column(m) : d;
      columns[size] = Math.min(inA, inB);
      values[size] = (inA <= inB ? a.value(k++) : 0) - (inB <= inA ? b.value(m++) : 0);
    }
    return Row.sparse(d, Arrays.copyOf(columns, size), Arrays.copyOf(values, size));
  }
}
