package perceptron.io.internal.schema;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/** Finds the label and the features of a file to train on, as the user chose them or by default. */
final class ColumnSelector {
  /** Names that a measurement may have too, as NO and a refractive index do. */
  private static final Pattern POSSIBLE_ID_NAME =
      Pattern.compile(
          "(?i)(serial |row |s\\.? ?|sl\\.? ?)?(no|nr|num|number)\\.?|index|idx|row"
              + "|obs(ervation)?|case|sample|subject|patient|record|instance|example");

  /** What pandas, R and Excel call a first column that had no name. */
  private static final Pattern DEFAULT_NAME = Pattern.compile("0|V1|\\.\\.\\.1|Column ?1");

  private static final Pattern CLASS_NAME =
      Pattern.compile("(?i)class|label|target|species|outcome|diagnosis|survived");

  private final DataTable table;
  private final TableHeader tableHeader;
  private final ReadOptions options;

  private ColumnSelector(DataTable table, ReadOptions options) {
    this.table = table;
    this.tableHeader = table.tableHeader();
    this.options = options;
  }

  static ColumnLayout selectColumns(DataTable table, ReadOptions options) {
    return new ColumnSelector(table, options).selectColumns();
  }

  private ColumnLayout selectColumns() {
    Set<Integer> texts = findColumns(options.texts);
    Set<Integer> requested = findColumns(options.categories);
    requested.addAll(texts);
    Set<Integer> chosen = findColumns(options.features);
    Set<Integer> ignored = findColumns(options.ignored);
    int weight =
        options.weights == null ? ColumnLayout.NONE : tableHeader.findColumn(options.weights);
    int label =
        options.label == null
            ? findDefaultLabelColumn(texts, weight)
            : tableHeader.findColumn(options.label);
    if (!chosen.isEmpty()) {
      chosen.addAll(requested);
    }
    rejectLabelConflict(chosen.contains(label) || requested.contains(label), label, "a feature");
    rejectLabelConflict(ignored.contains(label), label, "ignored");
    rejectLabelConflict(weight == label, label, "the weight");
    int[] inputs =
        (chosen.isEmpty()
                ? IntStream.range(0, tableHeader.width())
                : chosen.stream().mapToInt(c -> c))
            .filter(column -> column != label && column != weight)
            .filter(column -> ignored.isEmpty() || !ignored.contains(column))
            .toArray();
    if (chosen.isEmpty()) {
      inputs = removeIdColumns(inputs, requested);
    }
    noteLikelierLabel(label, inputs);
    return new ColumnLayout(tableHeader, inputs, label, weight);
  }

  /** In a sorted file, anything that numbers the rows leaks the class. */
  private int[] removeIdColumns(int[] inputs, Set<Integer> requested) {
    if (tableHeader.named) {
      return Arrays.stream(inputs)
          .filter(column -> requested.contains(column) || !isExcluded(column))
          .toArray();
    }
    OptionalInt rowNumbers =
        Arrays.stream(inputs)
            .filter(
                column ->
                    !requested.contains(column)
                        && RowNumberDetector.isRowNumberColumn(table, column))
            .findFirst();
    if (inputs.length == 1 || rowNumbers.isEmpty()) {
      return inputs;
    }
    noteId(rowNumbers.getAsInt());
    return Arrays.stream(inputs).filter(column -> column != rowNumbers.getAsInt()).toArray();
  }

  private void noteLikelierLabel(int label, int[] inputs) {
    if (options.label == null && tableHeader.named && !isNamedAsClass(tableHeader, label)) {
      Arrays.stream(inputs)
          .filter(column -> isNamedAsClass(tableHeader, column))
          .limit(1)
          .forEach(
              column ->
                  options.notes.accept(
                      "%s: the label is the last column, %s. If it should be %s, add --label %3$s."
                          .formatted(
                              tableHeader.fileName,
                              CellText.quote(tableHeader.names.get(label)),
                              tableHeader.toOptionValue(column))));
    }
  }

  static boolean isNamedAsId(TableHeader tableHeader, int column) {
    return tableHeader.isNamedAsId(column);
  }

  static boolean isNamedAsClass(TableHeader tableHeader, int column) {
    String name = tableHeader.names.get(column);
    return tableHeader.named
        && (CLASS_NAME.matcher(name).matches()
            || (name.equalsIgnoreCase("y") && !tableHeader.hasColumn("x")));
  }

  private Set<Integer> findColumns(List<String> columns) {
    return columns.stream()
        .map(tableHeader::findColumn)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private int findDefaultLabelColumn(Set<Integer> texts, int weight) {
    int column = tableHeader.width() - 1;
    while (column > 0
        && (texts.contains(column)
            || column == weight
            || isUniqueId(column)
            || tableHeader.names.get(column).isEmpty())) {
      column--;
    }
    return column;
  }

  /** A column such as class_id may be the label, but not if no two rows share a value. */
  private boolean isUniqueId(int column) {
    if (!isNamedAsId(tableHeader, column)) {
      return false;
    }
    List<ParsedLine> sample = table.sample();
    return sample.size() > 2
        && sample.stream().map(line -> line.getColumnText(column)).distinct().count()
            == sample.size();
  }

  private void rejectLabelConflict(boolean hasConflict, int label, String role) {
    if (hasConflict) {
      throw new InvalidInputException(
          "%s, %s is the label, so it cannot be %s. Name another label with --label."
              .formatted(tableHeader.fileName, tableHeader.describeColumn(label), role));
    }
  }

  private boolean isExcluded(int column) {
    String name = tableHeader.names.get(column);
    if (name.isEmpty() && column == findFirstFilledColumn()) {
      options.notes.accept(
          "%s, %s has no name, so it is taken for row names and left out."
              .formatted(tableHeader.fileName, tableHeader.describeColumn(column)));
      return true;
    }
    boolean isId =
        isNamedAsId(tableHeader, column)
            || (POSSIBLE_ID_NAME.matcher(name).matches() && hasAscendingIntegers(column))
            || (DEFAULT_NAME.matcher(name).matches()
                && RowNumberDetector.isRowNumberColumn(table, column));
    if (isId) {
      noteId(column);
    }
    return isId;
  }

  private void noteId(int column) {
    options.notes.accept(
        "%s, %s is taken for an id and left out. To use it, list it in --features."
            .formatted(tableHeader.fileName, tableHeader.describeColumn(column)));
  }

  private int findFirstFilledColumn() {
    return IntStream.range(0, tableHeader.width())
        .filter(
            column ->
                table.sample().stream().anyMatch(line -> !line.getColumnText(column).isEmpty()))
        .findFirst()
        .orElse(0);
  }

  /** Whether the first rows hold strictly ascending integers. */
  private boolean hasAscendingIntegers(int column) {
    double[] values =
        table.sample().stream()
            .mapToDouble(line -> CellText.parseNumber(line.getColumnText(column)))
            .toArray();
    return values.length > 2
        && IntStream.range(0, values.length)
            .allMatch(
                k -> values[k] == Math.rint(values[k]) && (k == 0 || values[k] > values[k - 1]));
  }
}
