package perceptron.core;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import perceptron.core.internal.data.Labels;

/**
 * The confusion matrix of a model on labelled rows, and the metrics derived from it. A ratio of 0
 * to 0 is NaN.
 */
public final class Evaluation {
  private final List<String> classes;
  private final long[][] confusion;

  private Evaluation(List<String> classes) {
    this.classes = classes;
    this.confusion = new long[classes.size()][classes.size()];
  }

  /** Scores every row. Where both sides name their features, they are matched by name. */
  public static Evaluation of(Model model, Dataset data) {
    Evaluation evaluation = new Evaluation(model.classes());
    evaluation.addPredictions(model, data);
    return evaluation;
  }

  /** Evaluates {@code model} in one pass over {@code stream}, in constant memory. */
  public static Evaluation of(Model model, DataStream stream) {
    Evaluation evaluation = new Evaluation(model.classes());
    stream.forEach(batch -> evaluation.addPredictions(model, batch));
    return evaluation;
  }

  private void addPredictions(Model model, Dataset data) {
    int[] actual = Labels.mapClassIndices(classes, Labels.requireKnown(classes, data));
    int[] predicted = model.predictClassIndices(data.matchedTo(model.schema()).rows());
    for (int row = 0; row < predicted.length; row++) {
      confusion[actual[data.classIndex(row)]][predicted[row]]++;
    }
  }

  /** Counts the misclassified rows. Unlike {@link #of}, it accepts classes that the model lacks. */
  public static int countErrors(Model model, Dataset data) {
    int[] actual = Labels.mapClassIndices(model.classes(), data);
    int[] predicted = model.predictClassIndices(data.matchedTo(model.schema()).rows());
    return (int)
        IntStream.range(0, predicted.length)
            .filter(row -> predicted[row] != actual[data.classIndex(row)])
            .count();
  }

  /** The model's classes, in the order of the confusion matrix. */
  public List<String> classes() {
    return classes;
  }

  /** The number of rows for each {@code [actual][predicted]} pair of classes. */
  public long[][] confusion() {
    return Arrays.stream(confusion).map(long[]::clone).toArray(long[][]::new);
  }

  public long rows() {
    return IntStream.range(0, classes.size()).mapToLong(this::countActual).sum();
  }

  /** The number of misclassified rows. */
  public long errors() {
    return rows() - IntStream.range(0, classes.size()).mapToLong(c -> confusion[c][c]).sum();
  }

  public double accuracy() {
    return (double) (rows() - errors()) / (double) rows();
  }

  /** True positives / predicted positives, for the class {@code label}. */
  public double precision(String label) {
    int c = Labels.requireIndex(classes, label);
    return (double) confusion[c][c] / (double) countPredicted(c);
  }

  /** True positives / actual positives, for the class {@code label}. */
  public double recall(String label) {
    int c = Labels.requireIndex(classes, label);
    return (double) confusion[c][c] / (double) countActual(c);
  }

  /** The harmonic mean of precision and recall. */
  public double f1(String label) {
    int c = Labels.requireIndex(classes, label);
    return (double) (2 * confusion[c][c]) / (double) (countActual(c) + countPredicted(c));
  }

  private long countActual(int c) {
    return LongStream.of(confusion[c]).sum();
  }

  private long countPredicted(int c) {
    return Arrays.stream(confusion).mapToLong(row -> row[c]).sum();
  }

  @Override
  public String toString() {
    return "%s of %s rows right".formatted(rows() - errors(), rows());
  }
}
