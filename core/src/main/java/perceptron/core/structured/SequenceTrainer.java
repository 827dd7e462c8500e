package perceptron.core.structured;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;

/**
 * Learns to label each item of a sequence, as a tagger labels words: the structured perceptron on a
 * {@link Chain}. It learns a weight for each feature with each label, and for each pair of
 * neighbouring labels.
 *
 * @param features called once for each training position
 * @param options as for {@link StructuredTrainer}
 */
public record SequenceTrainer<T>(PositionFeatures<T> features, Options options) {
  public SequenceTrainer {
    Requirements.checkOptions(options);
  }

  /** Takes a list of labels for each sequence, with a label for each item. */
  public StructuredRun<SequenceModel<T>> fit(List<List<T>> sequences, List<List<String>> labels) {
    Requirements.checkExamples(sequences, labels);
    requireSameLengths(sequences, labels);
    List<String> labelNames = labels.stream().flatMap(List::stream).distinct().sorted().toList();
    if (labelNames.isEmpty()) {
      throw new InvalidInputException("Every sequence is empty, so there is no label to learn.");
    }

    Map<String, Integer> featureIndices = new HashMap<>();
    List<int[][]> x =
        sequences.stream()
            .map(
                sequence ->
                    SequenceModel.encode(
                        sequence,
                        features,
                        name ->
                            featureIndices.computeIfAbsent(name, unseen -> featureIndices.size())))
            .toList();
    List<int[]> y =
        labels.stream()
            .map(sequenceLabels -> sequenceLabels.stream().mapToInt(labelNames::indexOf).toArray())
            .toList();

    Chain chain = new Chain(featureIndices.size(), labelNames.size());
    StructuredRun<StructuredModel<int[][], int[]>> run =
        new StructuredTrainer<>(chain, options).fit(x, y);
    return run.withModel(
        new SequenceModel<>(features, featureIndices, labelNames, chain, run.model()));
  }

  private void requireSameLengths(List<List<T>> sequences, List<List<String>> labels) {
    for (int i = 0; i < sequences.size(); i++) {
      if (sequences.get(i).size() != labels.get(i).size()) {
        throw new InvalidInputException(
            "Sequence %s has length %s, but its labels have length %s."
                .formatted(i + 1, sequences.get(i).size(), labels.get(i).size()));
      }
    }
  }
}
