package perceptron.io.internal.schema;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/** Determines each training column's kind from the options, the format or the values. */
final class ColumnKindDetector {
  private ColumnKindDetector() {}

  /** The kind of each input, or null for one that has no values at all. */
  static TableHeader.@Nullable ColumnKind[] detectKinds(
      DataTable table, ColumnLayout layout, ReadOptions options) {
    TableHeader tableHeader = table.tableHeader();
    int[] columns = layout.inputs();
    Map<Integer, TableHeader.ColumnKind> requested = getRequestedKinds(tableHeader, options);
    TableHeader.@Nullable ColumnKind[] kinds = new TableHeader.ColumnKind[columns.length];
    Map<Integer, Integer> unresolved = new HashMap<>();
    for (int input = 0; input < columns.length; input++) {
      int column = columns[input];
      kinds[input] = requested.isEmpty() ? null : requested.get(column);
      if (kinds[input] == null) {
        kinds[input] = inferKind(table.sample(), tableHeader, column);
      }
      if (kinds[input] == null) {
        unresolved.put(column, input);
      }
    }
    if (!unresolved.isEmpty()) {
      scanUnresolvedColumns(table, unresolved, kinds);
    }
    return kinds;
  }

  private static Map<Integer, TableHeader.ColumnKind> getRequestedKinds(
      TableHeader tableHeader, ReadOptions options) {
    Map<Integer, TableHeader.ColumnKind> requested = new HashMap<>();
    options.categories.forEach(
        column -> requested.put(tableHeader.findColumn(column), TableHeader.ColumnKind.CATEGORIES));
    options.texts.forEach(
        column -> requested.put(tableHeader.findColumn(column), TableHeader.ColumnKind.TEXT));
    if (tableHeader.style != TableHeader.CellSyntax.FREE_FORM
        && requested.keySet().stream()
            .anyMatch(column -> tableHeader.isDeclaredAs(column, TableHeader.ColumnKind.NUMBERS))) {
      throw new InvalidInputException(
          tableHeader.fileName
              + " declares that column to be numeric, so it takes neither --categories nor --text.");
    }
    return requested;
  }

  private static TableHeader.@Nullable ColumnKind inferKind(
      List<ParsedLine> sample, TableHeader tableHeader, int column) {
    if (tableHeader.isDeclaredAs(column, TableHeader.ColumnKind.NUMBERS)) {
      return TableHeader.ColumnKind.NUMBERS;
    }
    if (tableHeader.isDeclaredAs(column, TableHeader.ColumnKind.CATEGORIES)) {
      return TableHeader.ColumnKind.CATEGORIES;
    }
    if (tableHeader.style == TableHeader.CellSyntax.FREE_FORM
        && sample.stream()
            .allMatch(line -> column < line.size() && !Double.isNaN(line.value(column, '.')))) {
      return TableHeader.ColumnKind.NUMBERS;
    }
    ColumnValueCollector values = new ColumnValueCollector(tableHeader, Set.of(column));
    sample.forEach(values);
    return values.inferKind(column);
  }

  /** Reads on until each column that began empty has shown a value. */
  private static void scanUnresolvedColumns(
      DataTable table, Map<Integer, Integer> unresolved, TableHeader.@Nullable ColumnKind[] kinds) {
    Set<Integer> all = Set.copyOf(unresolved.keySet());
    table.scan(
        false,
        block -> new ColumnValueCollector(table.tableHeader(), all),
        values -> {
          unresolved.forEach((column, input) -> kinds[input] = values.inferKind(column));
          unresolved.values().removeIf(input -> kinds[input] != null);
          return !unresolved.isEmpty();
        });
  }

  /** Collects the values of some columns. */
  private static final class ColumnValueCollector implements Consumer<ParsedLine> {
    private final TableHeader tableHeader;
    private final Map<Integer, ColumnValues> columns = new HashMap<>();

    ColumnValueCollector(TableHeader tableHeader, Set<Integer> columnIndices) {
      this.tableHeader = tableHeader;
      columnIndices.forEach(column -> columns.put(column, new ColumnValues()));
    }

    @Override
    public void accept(ParsedLine line) {
      columns.forEach(
          (column, values) -> {
            String cell = line.getColumnText(column);
            if (!tableHeader.isMissing(cell)) {
              values.add(cell, line.number(), 1);
            }
          });
    }

    TableHeader.@Nullable ColumnKind inferKind(int column) {
      ColumnValues values = Objects.requireNonNull(columns.get(column));
      if (values.cellCount() == 0) {
        return null;
      }
      // A declared string or date is never numeric, even if it looks like 007 or 30.01.
      boolean numeric =
          tableHeader.style == TableHeader.CellSyntax.FREE_FORM
              && values.isMostly(CellText::isQuantity);
      return numeric ? TableHeader.ColumnKind.NUMBERS : TableHeader.ColumnKind.CATEGORIES;
    }
  }
}
