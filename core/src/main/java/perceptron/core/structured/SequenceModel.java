package perceptron.core.structured;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import perceptron.core.InvalidInputException;

/** Labels each item of a sequence. Immutable, and thread-safe. */
public final class SequenceModel<T> {
  private static final int UNSEEN = -1;

  private final PositionFeatures<T> features;
  private final Map<String, Integer> featureIndices;
  private final List<String> labels;
  private final Chain chain;
  private final StructuredModel<int[][], int[]> model;

  SequenceModel(
      PositionFeatures<T> features,
      Map<String, Integer> featureIndices,
      List<String> labels,
      Chain chain,
      StructuredModel<int[][], int[]> model) {
    this.features = features;
    this.featureIndices = featureIndices;
    this.labels = labels;
    this.chain = chain;
    this.model = model;
  }

  /** The labelling with the highest score. Features unseen in training are ignored. */
  public List<String> predict(List<T> sequence) {
    int[] y = model.predict(encode(sequence, features, this::findFeatureIndex));
    return Arrays.stream(y).mapToObj(labels::get).toList();
  }

  /** The training labels, sorted. A tie goes to the earliest. */
  public List<String> labels() {
    return labels;
  }

  /** What a feature adds to the score of a position with this label. */
  public double weight(String feature, String label) {
    int b = requireLabelIndex(label);
    int index = findFeatureIndex(feature);
    return index == UNSEEN ? 0 : model.weight(chain.getEmissionIndex(index, b));
  }

  /** What one label adds to the score by following another. */
  public double transitionWeight(String from, String to) {
    return model.weight(chain.getTransitionIndex(requireLabelIndex(from), requireLabelIndex(to)));
  }

  @Override
  public String toString() {
    return "%s features, %s labels".formatted(chain.featureCount(), chain.labelCount());
  }

  /** The indices of each position's features, omitting unseen features. */
  static <T> int[][] encode(
      List<T> sequence, PositionFeatures<T> features, ToIntFunction<String> toIndex) {
    int[][] x = new int[sequence.size()][];
    for (int t = 0; t < x.length; t++) {
      x[t] = features.at(sequence, t).stream().mapToInt(toIndex).filter(j -> j != UNSEEN).toArray();
    }
    return x;
  }

  private int findFeatureIndex(String feature) {
    return featureIndices.getOrDefault(feature, UNSEEN);
  }

  private int requireLabelIndex(String label) {
    int index = labels.indexOf(label);
    if (index < 0) {
      throw new InvalidInputException(
          "The model has no label \"%s\". It has %s.".formatted(label, String.join(", ", labels)));
    }
    return index;
  }
}
