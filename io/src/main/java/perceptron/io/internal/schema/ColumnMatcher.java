package perceptron.io.internal.schema;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.TableHeader;

/** Finds a model's columns in a later file: by name or, where either side has none, by position. */
final class ColumnMatcher {
  private ColumnMatcher() {}

  static ColumnLayout matchColumns(DataTable table, ReadOptions options, ExpectedSchema target) {
    TableHeader tableHeader = table.tableHeader();
    Schema schema = target.schema();
    int featureCount = schema.features().size();
    if (tableHeader.style == TableHeader.CellSyntax.INDEXED
        && options.weights == null
        && tableHeader.width() == featureCount + 1
        && schema.isPlain()
        && tableHeader.names.subList(0, featureCount).equals(schema.features())) {
      // The common case in LIBSVM, where a map of the names could outweigh the data.
      return new ColumnLayout(
          tableHeader,
          IntStream.range(0, featureCount).toArray(),
          target.labelled() ? featureCount : ColumnLayout.NONE,
          ColumnLayout.NONE);
    }
    List<String> expected = schema.inputs().stream().map(Input::column).toList();
    boolean byName =
        tableHeader.style == TableHeader.CellSyntax.INDEXED
            || (tableHeader.named
                && (schema.named() || expected.stream().allMatch(tableHeader::hasColumn)));
    TableHeader names =
        byName
            ? tableHeader
            : TableHeader.named(
                tableHeader.fileName, matchByPosition(table, options, target, expected));
    return new ColumnLayout(
        tableHeader,
        expected.stream().mapToInt(names::findColumnByName).toArray(),
        target.labelled()
            ? findLabelColumn(tableHeader, names, options, schema)
            : ColumnLayout.NONE,
        options.weights == null ? ColumnLayout.NONE : names.findColumn(options.weights));
  }

  private static int findLabelColumn(
      TableHeader tableHeader, TableHeader names, ReadOptions options, Schema schema) {
    if (options.label != null) {
      return names.hasColumn(options.label)
          ? names.findColumn(options.label)
          : tableHeader.findColumn(options.label);
    }
    if (!names.hasColumn(schema.label())) {
      throw new InvalidInputException(
          "%s has no label column %s. Name the column that holds the labels with --label."
              .formatted(tableHeader.fileName, CellText.quote(schema.label())));
    }
    return names.findColumnByName(schema.label());
  }

  /**
   * A name for each of the file's columns. An id that the training file cannot have had gets none.
   */
  private static List<String> matchByPosition(
      DataTable table, ReadOptions options, ExpectedSchema target, List<String> inputs) {
    TableHeader tableHeader = table.tableHeader();
    boolean hasId =
        ColumnSelector.isNamedAsId(tableHeader, 0)
            || (tableHeader.named && tableHeader.names.get(0).isEmpty());
    Optional<List<String>> allColumns = findColumnsOfWidth(tableHeader.width(), target, inputs);
    Optional<List<String>> afterId =
        hasId ? findColumnsOfWidth(tableHeader.width() - 1, target, inputs) : Optional.empty();
    if (afterId.isPresent()
        && allColumns.filter(names -> !inputs.contains(names.get(0))).isEmpty()) {
      if (allColumns.isPresent() && hasClasses(table, allColumns.get(), target)) {
        throw new InvalidInputException(
            "%s, %s may be the model's first feature, or an id that it never saw. Remove the column or its name."
                .formatted(tableHeader.fileName, tableHeader.describeColumn(0)));
      }
      return Stream.concat(Stream.of(""), afterId.get().stream()).toList();
    }
    List<String> all = target.schema().columns();
    if (tableHeader.isPadded()
        && tableHeader.width() < all.size()
        && !all.get(tableHeader.width()).equals(target.schema().label())) {
      throw new InvalidInputException(
          tableHeader.fileName
              + " ends its lines with empty cells, which may be missing values or mere separators. Give it a header.");
    }
    List<String> names = allColumns.orElseThrow(() -> createWidthError(tableHeader, target));
    int label = names.indexOf(target.schema().label());
    if (!target.labelled() && label >= 0 && !hasClasses(table, names, target)) {
      options.notes.accept(
          "%s, %s is taken for the label and passed over, though it holds none of the model's classes."
              .formatted(tableHeader.fileName, tableHeader.describeColumn(label)));
    }
    return names;
  }

  /** Whether the first rows have a class, or a missing value, in the label column. */
  private static boolean hasClasses(DataTable table, List<String> names, ExpectedSchema target) {
    int label = names.indexOf(target.schema().label());
    return label >= 0
        && table.sample().stream()
            .map(line -> line.getColumnText(label))
            .anyMatch(cell -> Tokens.isMissing(cell) || target.isClass(cell));
  }

  /**
   * The training file's columns that a file of this width holds: all, all but the label, or the
   * inputs.
   */
  private static Optional<List<String>> findColumnsOfWidth(
      int width, ExpectedSchema target, List<String> inputs) {
    List<String> all = target.schema().columns();
    Predicate<String> notLabel = name -> !name.equals(target.schema().label());
    return Stream.of(
            all,
            all.stream().filter(notLabel).toList(),
            all.stream().filter(new HashSet<>(inputs)::contains).toList())
        .limit(target.labelled() ? 1 : 3)
        .filter(names -> names.size() == width)
        .findFirst();
  }

  private static InvalidInputException createWidthError(
      TableHeader tableHeader, ExpectedSchema target) {
    return new InvalidInputException(
        "%s has %s columns, but the model was trained on %s, of which %s are features. Give %s."
            .formatted(
                tableHeader.fileName,
                tableHeader.width(),
                target.schema().columns().size(),
                target.schema().inputs().size(),
                target.labelled()
                    ? "the same columns, the label included"
                    : "the same columns, or the features alone"));
  }
}
