package perceptron.io.internal.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.data.Labels;
import perceptron.io.internal.Room;
import perceptron.io.internal.schema.ColumnValues;
import perceptron.io.internal.schema.LabelValidator;
import perceptron.io.internal.schema.ReadPlan;

/** Collects the labels of a file, and puts its classes in order. */
final class ClassCollector {
  private final ReadPlan plan;
  private final boolean training;
  private final ColumnValues values = new ColumnValues();
  private final Map<String, Integer> ids = new HashMap<>();

  ClassCollector(ReadPlan plan, boolean training) {
    this.plan = plan;
    this.training = training;
  }

  /** Counts a batch's labels, and returns the index of each among all the spellings so far. */
  int[] addBatch(RowEncoder batch) {
    List<String> labels = batch.labelReader.labels;
    long[] counts = new long[labels.size()];
    for (int row = 0; row < batch.size(); row++) {
      counts[batch.getLabelIndex(row)]++;
    }
    int[] indices = new int[labels.size()];
    for (int k = 0; k < indices.length; k++) {
      values.add(labels.get(k), batch.labelReader.firstLines.get(k), counts[k]);
      ids.putIfAbsent(labels.get(k), ids.size());
      indices[k] = Objects.requireNonNull(ids.get(labels.get(k)));
    }
    if (values.estimateFeatureCost() > 10L * Room.MAX_CLASSES) {
      throw new LabelValidator(plan, values)
          .createNotClassesError("labels of millions of characters in all");
    }
    if (ids.size() > Room.MAX_CLASSES) {
      throw new LabelValidator(plan, values)
          .createNotClassesError(
              "over " + Room.MAX_CLASSES + " different labels, which is the limit");
    }
    return indices;
  }

  /** Each spelling, in the order of its first row. */
  List<String> getSpellings() {
    return List.copyOf(values.distinct());
  }

  /** For each of the {@link #getSpellings}, its class's index among these. */
  int[] getClassIndices(List<String> ordered) {
    List<String> ascending = plan.toClasses(ordered);
    Map<String, Integer> indices = new HashMap<>();
    ordered.forEach(label -> indices.put(label, indices.size()));
    return values.distinct().stream()
        .map(label -> ascending.get(Labels.search(ascending, label)))
        .mapToInt(indices::get)
        .toArray();
  }

  /** The classes, in ascending order but for a chosen positive one. */
  List<String> finish() {
    List<String> classes = new ArrayList<>(plan.toClasses(values.distinct()));
    if (training && plan.options().classes.isEmpty()) {
      new LabelValidator(plan, values).validateClasses(classes);
    }
    noteMergedSpellings(classes);
    return training ? withPositive(plan, classes) : classes;
  }

  /** 1.1 and 1.10, or 7 and 007, may be different codes. A + sign or a final .0 changes no code. */
  private void noteMergedSpellings(List<String> classes) {
    List<String> equalities = new ArrayList<>();
    for (String label : values.distinct()) {
      String merged = classes.get(Labels.search(classes, label));
      if (!stripPlusAndZeroFraction(label).equals(stripPlusAndZeroFraction(merged))) {
        equalities.add(label + " = " + merged);
      }
    }
    if (!equalities.isEmpty()) {
      plan.options()
          .notes
          .accept(
              "%s: labels that are equal as numbers are one class: %s."
                  .formatted(plan.tableHeader().fileName, Labels.formatList(equalities)));
    }
  }

  private static String stripPlusAndZeroFraction(String label) {
    return label.replaceAll("^\\+|\\.0*$", "");
  }

  /** Adds a batch that brings a new class after {@link #finish}, as a pipe may, and checks it. */
  void addLateBatch(RowEncoder batch) {
    addBatch(batch);
    if (plan.options().classes.isEmpty()) {
      new LabelValidator(plan, values).checkSpellings(plan.toClasses(values.distinct()));
    }
  }

  static List<String> withPositive(ReadPlan plan, List<String> classes) {
    String positive = plan.options().positive;
    if (positive == null) {
      return classes;
    }
    int index = plan.requireClassIndex(classes, positive);
    if (classes.size() > 2) {
      throw new InvalidInputException(
          "--positive chooses between two classes, and %s has %s. Keep two of them with --classes."
              .formatted(plan.tableHeader().fileName, classes.size()));
    }
    List<String> ordered = new ArrayList<>(classes);
    ordered.add(ordered.remove(index));
    return ordered;
  }
}
