package perceptron.core.internal.training;

import java.util.Arrays;
import java.util.stream.IntStream;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.options.OptionValidator;
import perceptron.core.learners.WeightLearner;

/** A data set's classes and weights, in terms of the classes of a run. */
final class LabeledRows {
  final Dataset data;

  /** The run's index for each class of the data. */
  private final int[] classIndices;

  /** For each class of the data. */
  private final double[] classWeights;

  private final boolean hasClassWeights;

  LabeledRows(Dataset data, InitialState initial) {
    ClassWeights weights = initial.options().classWeights();
    this.data = data;
    this.hasClassWeights = !weights.equals(ClassWeights.EQUAL);
    this.classIndices =
        data.classes().equals(initial.classes())
            ? IntStream.range(0, data.classes().size()).toArray()
            : data.classes().stream()
                .mapToInt(label -> Labels.requireIndex(initial.classes(), label))
                .toArray();
    double[] givenWeights = weights.getWeights(initial.classes());
    this.classWeights =
        weights.balanced()
            ? computeBalancedWeights(data)
            : Arrays.stream(classIndices).mapToDouble(index -> givenWeights[index]).toArray();
  }

  private static double[] computeBalancedWeights(Dataset data) {
    int[] rowCounts = Labels.countRowsByClass(data);
    return Arrays.stream(rowCounts)
        .mapToDouble(rowCount -> data.size() / ((double) rowCounts.length * rowCount))
        .toArray();
  }

  int getClassIndex(int row) {
    return classIndices[data.classIndex(row)];
  }

  /** The weight of the row times that of its class. */
  double getWeight(int row) {
    return data.rowWeight(row) * classWeights[data.classIndex(row)];
  }

  boolean hasWeights() {
    return data.hasRowWeights() || hasClassWeights;
  }

  /** The rows whose weight is above 0. */
  static int countTrainingRows(Dataset data) {
    return data.hasRowWeights()
        ? (int) IntStream.range(0, data.size()).filter(row -> data.rowWeight(row) > 0).count()
        : data.size();
  }

  /** Lets a learner refuse a row, before any is learned. */
  static void validateRows(Dataset data, Options options) {
    if (data.hasRowWeights()) {
      OptionValidator.checkRowWeights(options);
    }
    if (options.learner() instanceof WeightLearner learner) {
      for (int row = 0; row < data.size(); row++) {
        try {
          learner.checkRow(data.rows().get(row));
        } catch (InvalidInputException invalid) {
          throw new InvalidInputException(
              "Row " + data.rowNumber(row) + ": " + invalid.getMessage(), invalid);
        }
      }
    }
  }
}
