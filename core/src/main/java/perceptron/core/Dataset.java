package perceptron.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.data.ColumnStatistics;
import perceptron.core.internal.data.FeatureRecoder;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.data.MissingValueMask;
import perceptron.core.internal.util.Validation;

/**
 * Labelled {@link Rows}: at least one row, and at least one feature.
 *
 * <p>A data set is immutable. It does not copy its matrix, so the caller must not modify the matrix
 * while the data set is in use.
 */
public final class Dataset {
  private final Rows rows;

  /** Also holds the schema, which defines the mask's layout. */
  private final MissingValueMask missingMask;

  private final List<String> classes;
  private final int[] classIndices;

  /** Null if they are 1, 2, 3, … */
  private final int @Nullable [] rowNumbers;

  private final double @Nullable [] weights;

  /** See {@link #extending}. */
  private final @Nullable Schema baseSchema;

  private Dataset(
      Rows rows,
      MissingValueMask missingMask,
      List<String> classes,
      int[] classIndices,
      int @Nullable [] rowNumbers,
      double @Nullable [] weights,
      @Nullable Schema baseSchema) {
    this.rows = rows;
    this.missingMask = missingMask;
    this.classes = List.copyOf(classes);
    this.classIndices = classIndices;
    this.rowNumbers = rowNumbers;
    this.weights = weights;
    this.baseSchema = baseSchema;
  }

  public static Dataset of(double[][] rows, int... labels) {
    return of(Rows.of(rows), labels);
  }

  public static Dataset of(double[][] rows, List<String> labels) {
    return of(Rows.of(rows), labels);
  }

  public static Dataset of(DMatrixRMaj rows, int... labels) {
    return of(Rows.of(rows), labels);
  }

  public static Dataset of(DMatrixRMaj rows, List<String> labels) {
    return of(Rows.of(rows), labels);
  }

  public static Dataset of(Rows rows, int... labels) {
    int[] distinct = sortDistinct(labels);
    return of(
        rows,
        Arrays.stream(distinct).mapToObj(String::valueOf).toList(),
        Arrays.stream(labels).map(label -> Arrays.binarySearch(distinct, label)).toArray());
  }

  /**
   * Returns the distinct labels in ascending order. Caching the last two avoids a set lookup per
   * row for binary data.
   */
  private static int[] sortDistinct(int[] labels) {
    Set<Integer> seen = new TreeSet<>();
    long last = Long.MAX_VALUE;
    long beforeLast = Long.MAX_VALUE;
    for (int label : labels) {
      if (label != last && label != beforeLast) {
        seen.add(label);
        beforeLast = last;
        last = label;
      }
    }
    return seen.stream().mapToInt(Integer::intValue).toArray();
  }

  /**
   * One example per row. Labels that are equal as numbers are one class, under its first spelling.
   */
  public static Dataset of(Rows rows, List<String> labels) {
    Map<String, Integer> indices = new LinkedHashMap<>();
    labels.forEach(label -> indices.put(label, 0));
    List<String> classes = Labels.collectClasses(indices.keySet());
    indices.replaceAll((label, unknown) -> Labels.search(classes, label));
    return of(rows, classes, labels.stream().mapToInt(indices::get).toArray());
  }

  /**
   * Creates a data set in which row i has the label {@code classes.get(classIndices[i])}.
   *
   * @param classes distinct, in the order that {@link #classes} is to have
   */
  public static Dataset of(Rows rows, List<String> classes, int[] classIndices) {
    Validation.requireNonEmpty(rows.size(), rows.dimension());
    requireRowCount("labels", classIndices.length, rows);
    if (!Labels.areDistinct(classes)) {
      throw new InvalidInputException(
          "classes must be distinct, but is [%s].".formatted(Labels.formatList(classes)));
    }
    for (int row = 0; row < classIndices.length; row++) {
      if (classIndices[row] < 0 || classIndices[row] >= classes.size()) {
        throw new InvalidInputException(
            "classIndices[%s] must be from 0 to %s, but is %s."
                .formatted(row, classes.size() - 1, classIndices[row]));
      }
    }
    return new Dataset(
        rows,
        MissingValueMask.none(Schema.unnamed(rows.dimension())),
        classes,
        classIndices.clone(),
        null,
        null,
        null);
  }

  private static void requireRowCount(String itemName, int count, Rows rows) {
    if (count != rows.size()) {
      throw new InvalidInputException(
          "The number of %s (%s) is not the number of rows (%s)."
              .formatted(itemName, count, rows.size()));
    }
  }

  /** The number of rows, n. */
  public int size() {
    return classIndices.length;
  }

  /** The number of features, d. */
  public int dimension() {
    return rows.dimension();
  }

  public Rows rows() {
    return rows;
  }

  /** The n × d matrix: the backing matrix if the rows are dense, or else a dense copy. */
  public DMatrixRMaj matrix() {
    return rows.dense();
  }

  /** A copy of the row at this index, from 0. */
  public double[] row(int row) {
    return rows.get(row).toArray();
  }

  /** The factor on the step size for {@code row}: 1, unless set by {@link #withRowWeights}. */
  public double rowWeight(int row) {
    return weights == null ? 1 : weights[row];
  }

  public boolean hasRowWeights() {
    return weights != null;
  }

  public String label(int row) {
    return classes.get(classIndices[row]);
  }

  /** The index of the row's label in {@link #classes}. */
  public int classIndex(int row) {
    return classIndices[row];
  }

  /** The row's number in the original data, from 1. Filters and splits preserve it. */
  public int rowNumber(int row) {
    return rowNumbers == null ? Objects.checkIndex(row, size()) + 1 : rowNumbers[row];
  }

  /**
   * The labels that occur, in ascending order: numbers by value, then text by code point. The last
   * is the positive class, and {@link #withPositive} selects another.
   */
  public List<String> classes() {
    return classes;
  }

  public Schema schema() {
    return missingMask.schema();
  }

  /** The number of missing values, each imputed with the fill value of its {@link Input}. */
  public int missingValues() {
    return missingMask.cells().cardinality();
  }

  /** Returns these rows with the column names of {@code schema}. */
  public Dataset withSchema(Schema schema) {
    return withSchema(schema, new BitSet(0));
  }

  /**
   * As {@link #withSchema(Schema)}, and marks cells as imputed, so that a {@link Split} can impute
   * them again.
   *
   * @param missing for m inputs, bit i·m + j stands for input j of row i
   */
  public Dataset withSchema(Schema schema, BitSet missing) {
    if (schema.features().size() != dimension()) {
      throw new InvalidInputException(
          "The number of feature names (%s) is not the number of features (%s)."
              .formatted(schema.features().size(), dimension()));
    }
    return withValues(rows, new MissingValueMask(schema, (BitSet) missing.clone()));
  }

  /** Returns these rows with other {@link #rowNumber row numbers}. */
  public Dataset withRowNumbers(int[] numbers) {
    requireRowCount("row numbers", numbers.length, rows);
    return new Dataset(
        rows, missingMask, classes, classIndices, numbers.clone(), weights, baseSchema);
  }

  /** Replaces the feature values, keeping the labels and the row count. */
  Dataset withValues(Rows values, MissingValueMask newMissingMask) {
    return new Dataset(values, newMissingMask, classes, classIndices, rowNumbers, weights, null);
  }

  /** Returns these rows in sparse storage. */
  public Dataset sparse() {
    Rows values = Rows.ofColumns(rows.sparseColumns());
    return new Dataset(values, missingMask, classes, classIndices, rowNumbers, weights, baseSchema);
  }

  /** Returns these rows with {@code weights}. A row of weight 0 never triggers an update. */
  public Dataset withRowWeights(double... weights) {
    requireRowCount("weights", weights.length, rows);
    for (int row = 0; row < weights.length; row++) {
      if (!(weights[row] >= 0 && Double.isFinite(weights[row]))) {
        throw new InvalidInputException(
            "Row %s has the weight %s. A weight must be a finite number of at least 0."
                .formatted(rowNumber(row), weights[row]));
      }
    }
    return new Dataset(
        rows, missingMask, classes, classIndices, rowNumbers, weights.clone(), baseSchema);
  }

  /** Returns these rows with binary labels: 1 for {@code label}, and -1 for all others. */
  public Dataset againstTheRest(String label) {
    int positiveIndex = Labels.requireIndex(classes, label);
    int[] indices = Arrays.stream(classIndices).map(c -> c == positiveIndex ? 1 : 0).toArray();
    return new Dataset(
        rows, missingMask, List.of("-1", "1"), indices, rowNumbers, weights, baseSchema);
  }

  /** Returns these rows with {@code label} as the positive class. */
  public Dataset withPositive(String label) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, classes.size()).boxed().toList());
    order.add(order.remove(Labels.requireIndex(classes, label)));
    return withClasses(order);
  }

  /**
   * Selects the rows with one of {@code labels}, and refits fill values, categories and words to
   * them.
   */
  public Dataset keepClasses(String... labels) {
    boolean[] kept = new boolean[classes.size()];
    for (String label : labels) {
      kept[Labels.requireIndex(classes, label)] = true;
    }
    return keepRows(row -> kept[classIndices[row]]).refitSchema();
  }

  /** Selects the rows whose index satisfies {@code test}, preserving their order. */
  public Dataset keepRows(IntPredicate test) {
    int[] kept = IntStream.range(0, size()).filter(test).toArray();
    if (kept.length == 0) {
      throw new InvalidInputException(
          "No row is left: the filter rejects all %s rows.".formatted(size()));
    }
    if (kept.length == size()) {
      return this;
    }
    int[] indices = Arrays.stream(kept).map(this::classIndex).toArray();
    return new Dataset(
            rows.select(kept),
            missingMask.select(kept),
            classes,
            indices,
            Arrays.stream(kept).map(this::rowNumber).toArray(),
            hasRowWeights() ? Arrays.stream(kept).mapToDouble(this::rowWeight).toArray() : null,
            baseSchema)
        .withClasses(Arrays.stream(sortDistinct(indices)).boxed().toList());
  }

  /** Recomputes fill values, categories and words from these rows only. */
  Dataset refitSchema() {
    Dataset fitted = matchedTo(new ColumnStatistics(schema()).add(rows, missingMask).buildSchema());
    return baseSchema == null ? fitted : fitted.extending(baseSchema);
  }

  /**
   * Re-encodes these rows with the features and fill values of {@code base}, extended by the
   * categories, words and indices that it lacks. A later {@link Split} refits only the added ones.
   */
  public Dataset extending(Schema base) {
    Dataset matched = matchedTo(base.extendedWith(schema()));
    return new Dataset(
        matched.rows, matched.missingMask, classes, classIndices, rowNumbers, weights, base);
  }

  /** Selects the features of {@code columns}, in that order. */
  public Dataset keepFeatures(String... columns) {
    Map<String, Input> inputs = new HashMap<>();
    schema().inputs().forEach(input -> inputs.put(input.column(), input));
    List<Input> kept = new ArrayList<>();
    for (String column : columns) {
      Input input = inputs.get(column);
      if (input == null) {
        throw FeatureRecoder.createUnknownFeatureError(column, schema());
      }
      kept.add(input);
    }
    return recodeFeatures(FeatureRecoder.byName(schema(), schema().withInputs(kept)));
  }

  /**
   * Re-encodes these rows with the features and fill values of {@code other}. Features are matched
   * by name where both sides name them, or where these rows have categories or words; by index
   * where these rows are {@link Schema#indexed}; and otherwise by position.
   */
  public Dataset matchedTo(Schema other) {
    Schema currentSchema = schema();
    if (currentSchema.equals(other)) {
      return this;
    }
    if ((currentSchema.named() && other.named()) || !currentSchema.isNumeric()) {
      return recodeFeatures(FeatureRecoder.byName(currentSchema, other));
    }
    int shift = currentSchema.getIndexShiftTo(other);
    if (shift >= 0) {
      return recodeFeatures(FeatureRecoder.byPosition(currentSchema, other, shift));
    }
    Validation.requireWidth(dimension(), other.features().size());
    return missingMask.cells().isEmpty()
        ? withValues(rows, MissingValueMask.none(other))
        : recodeFeatures(FeatureRecoder.byPosition(currentSchema, other, 0));
  }

  private Dataset recodeFeatures(FeatureRecoder recoder) {
    return withValues(recoder.apply(rows, missingMask), recoder.apply(missingMask));
  }

  /** Selects and reorders the classes. {@code order} lists their current indices. */
  private Dataset withClasses(List<Integer> order) {
    int[] newIndex = new int[classes.size()];
    for (int c = 0; c < order.size(); c++) {
      newIndex[order.get(c)] = c;
    }
    return new Dataset(
        rows,
        missingMask,
        order.stream().map(classes::get).toList(),
        Arrays.stream(classIndices).map(c -> newIndex[c]).toArray(),
        rowNumbers,
        weights,
        baseSchema);
  }

  @Override
  public String toString() {
    return "%s rows, %s features, classes %s"
        .formatted(size(), dimension(), Labels.formatList(classes));
  }
}
