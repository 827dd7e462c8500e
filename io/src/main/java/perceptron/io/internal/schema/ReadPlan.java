package perceptron.io.internal.schema;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.core.internal.data.Labels;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Source;
import perceptron.io.internal.formats.FormatDetector;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.TableHeader;

/**
 * All that a pass needs to know of a file, short of the categories and words in it.
 *
 * @param kinds one for each input
 * @param exactLabels whether labels match by spelling alone, since the file or the model has
 *     classes that are equal as numbers
 */
public record ReadPlan(
    DataTable table,
    ReadOptions options,
    ColumnLayout layout,
    List<TableHeader.ColumnKind> kinds,
    LocalizedNumberParser numberParser,
    boolean exactLabels) {
  public static ReadPlan forTraining(Source source, ReadOptions options) {
    DataTable table = FormatDetector.openTable(source, options, null);
    TableHeader tableHeader = table.tableHeader();
    table.checkFirstRows();
    ColumnLayout all = ColumnSelector.selectColumns(table, options);
    TableHeader.@Nullable ColumnKind[] kinds = ColumnKindDetector.detectKinds(table, all, options);
    for (int input = 0; input < kinds.length; input++) {
      int column = all.inputs()[input];
      if (kinds[input] == null && tableHeader.named && !tableHeader.names.get(column).isEmpty()) {
        options.notes.accept(
            "%s, %s has no values, and is left out."
                .formatted(tableHeader.fileName, tableHeader.describeColumn(column)));
      }
    }
    ColumnLayout layout =
        all.withInputs(
            IntStream.range(0, kinds.length)
                .filter(input -> kinds[input] != null)
                .map(input -> all.inputs()[input])
                .toArray());
    checkInputs(layout);
    return of(
        table, options, layout, Arrays.stream(kinds).filter(Objects::nonNull).toList(), List.of());
  }

  public static ReadPlan forModel(Source source, ReadOptions options, ExpectedSchema target) {
    DataTable table = FormatDetector.openTable(source, options, target);
    table.checkFirstRows();
    ColumnLayout layout = ColumnMatcher.matchColumns(table, options, target);
    Schema schema = target.schema();
    return of(
        table,
        options,
        layout,
        schema.isPlain()
            ? Collections.nCopies(layout.inputs().length, TableHeader.ColumnKind.NUMBERS)
            : schema.inputs().stream().map(ReadPlan::getKind).toList(),
        target.classes());
  }

  private static TableHeader.ColumnKind getKind(Input input) {
    if (input instanceof Input.Numeric) {
      return TableHeader.ColumnKind.NUMBERS;
    }
    return input instanceof Input.Text
        ? TableHeader.ColumnKind.TEXT
        : TableHeader.ColumnKind.CATEGORIES;
  }

  private static ReadPlan of(
      DataTable table,
      ReadOptions options,
      ColumnLayout layout,
      List<TableHeader.ColumnKind> kinds,
      List<String> modelClasses) {
    int[] inputs = layout.getInputsByColumn();
    IntPredicate isNumeric =
        column ->
            column == layout.weight()
                || column == layout.label()
                || (inputs[column] != ColumnLayout.NONE
                    && kinds.get(inputs[column]) == TableHeader.ColumnKind.NUMBERS);
    boolean exactLabels =
        Labels.haveEqualNumbers(modelClasses)
            || (layout.label() != ColumnLayout.NONE
                && table.tableHeader().declaresEqualNumbers(layout.label()));
    return new ReadPlan(
        table,
        options,
        layout,
        kinds,
        LocalizedNumberParser.of(table, options, isNumeric),
        exactLabels);
  }

  private static void checkInputs(ColumnLayout layout) {
    TableHeader tableHeader = layout.tableHeader();
    if (layout.inputs().length == 0) {
      throw new InvalidInputException(
          tableHeader.fileName
              + " has no feature column beside the label. Separate columns with commas, semicolons, tabs or spaces,"
              + " and keep at least one.");
    }
    if (!tableHeader.named) {
      return;
    }
    int[] used =
        IntStream.concat(Arrays.stream(layout.inputs()), IntStream.of(layout.label())).toArray();
    List<String> unnamed =
        Arrays.stream(used)
            .filter(column -> tableHeader.names.get(column).isEmpty())
            .mapToObj(tableHeader::toOptionValue)
            .toList();
    if (!unnamed.isEmpty()) {
      throw new InvalidInputException(
          "%s, column %s has no name. Give each column one, or leave %s out with --ignore %s."
              .formatted(
                  tableHeader.fileName,
                  unnamed.get(0),
                  unnamed.size() == 1 ? "it" : "those without",
                  String.join(",", unnamed)));
    }
    Arrays.stream(used)
        .forEach(column -> tableHeader.findColumnByName(tableHeader.names.get(column)));
  }

  public TableHeader tableHeader() {
    return table.tableHeader();
  }

  /** The classes of these labels, in ascending order. */
  public List<String> toClasses(Collection<String> labels) {
    return exactLabels ? Labels.sortDistinct(labels) : Labels.collectClasses(labels);
  }

  public boolean containsLabel(List<String> classes, String label) {
    return exactLabels ? classes.contains(label) : Labels.find(classes, label) >= 0;
  }

  public boolean isAllNumbers() {
    return kinds.stream().allMatch(kind -> kind == TableHeader.ColumnKind.NUMBERS);
  }

  /** Whether a row may store far fewer values than it has features. */
  public boolean isSparse() {
    return !isAllNumbers()
        || tableHeader().style == TableHeader.CellSyntax.INDEXED
        || table.sample().get(0).size() < tableHeader().width();
  }

  /** As {@link Labels#requireIndex}, with the file name in its error message. */
  public int requireClassIndex(List<String> classes, String label) {
    return tableHeader().runWithFileContext(() -> Labels.requireIndex(classes, label));
  }
}
