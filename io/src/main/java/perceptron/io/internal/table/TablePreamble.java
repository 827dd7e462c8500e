package perceptron.io.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;

/**
 * What precedes a table's rows: perhaps a title, and perhaps a header.
 *
 * @param firstRow the line where the rows begin
 * @param startsWithNumbers whether the first column holds numbers
 */
public record TablePreamble(TableHeader tableHeader, long firstRow, boolean startsWithNumbers) {
  /** From the first lines of a file. */
  public static TablePreamble of(
      String fileName,
      List<ParsedLine> sample,
      ReadOptions options,
      @Nullable ExpectedSchema target) {
    if (sample.isEmpty()) {
      throw DataTable.createNoRowsError(fileName);
    }
    HeaderSample lines =
        new HeaderSample(sample, cell -> target != null && target.isKnownValue(cell));
    HeaderDetector.HeaderLocation location =
        new HeaderDetector(fileName, lines, getExpectedNames(options, target), target)
            .locateHeader(options.header);
    int first = location.titleLineCount() + (location.header() ? 1 : 0);
    if (first >= sample.size()) {
      throw DataTable.createNoRowsError(fileName);
    }
    if (location.titleLineCount() > 0) {
      long last = sample.get(location.titleLineCount() - 1).number();
      options.notes.accept(
          "%s: %s passed over as a title."
              .formatted(
                  fileName,
                  location.titleLineCount() == 1
                      ? "line " + last + " is"
                      : "lines " + sample.get(0).number() + " to " + last + " are"));
    }
    List<ParsedLine> rows = sample.subList(first, sample.size());
    TableHeader tableHeader =
        location.header()
            ? createNamedHeader(fileName, sample.get(first - 1), rows)
            : createUnnamedHeader(fileName, rows);
    tableHeader.inferredFromCategories = location.inferredFromCategories();
    if (location.inferredFromCategories()) {
      options.notes.accept(
          "%s, line %s is taken for the header, since none of its cells recurs below it. If it is a row, add --no-header."
              .formatted(fileName, sample.get(first - 1).number()));
    }
    return new TablePreamble(
        tableHeader,
        location.header() ? getNextLineNumber(sample.get(first - 1)) : rows.get(0).number(),
        lines.numericColumns.get(0));
  }

  private static long getNextLineNumber(ParsedLine line) {
    return line.number() + line.lineBreakCount + 1;
  }

  /** The names, folded, that would show a line to be the header. */
  public static Set<String> getExpectedNames(ReadOptions options, @Nullable ExpectedSchema target) {
    return (target != null && target.schema().named()
            ? target.schema().columns()
            : options.columns())
        .stream().filter(CellText::isWord).map(CellText::foldCase).collect(Collectors.toSet());
  }

  private static TableHeader createNamedHeader(
      String fileName, ParsedLine header, List<ParsedLine> rows) {
    int width = Math.max(header.getFilledWidth(), getFilledWidth(header.size(), rows));
    List<String> names = new ArrayList<>(header.cells().subList(0, width));
    names.replaceAll(Tokens::composeUnicode);
    if (hasRowNames(rows, width)) {
      names.add(0, "");
    }
    return TableHeader.named(fileName, names);
  }

  /** R's write.table gives row names no cell in the header. */
  private static boolean hasRowNames(List<ParsedLine> rows, int width) {
    List<String> firstCells = rows.stream().map(row -> row.text(0)).toList();
    return rows.stream().allMatch(row -> row.size() == width + 1)
        && getFilledWidth(width + 1, rows) > width
        && firstCells.size() > 2
        && (areRowNumbers(firstCells)
            || (firstCells.stream().allMatch(CellText::isWord)
                && Set.copyOf(firstCells).size() == firstCells.size()));
  }

  private static boolean areRowNumbers(List<String> cells) {
    return cells.stream().allMatch(cell -> cell.matches("\\d{1,9}"))
        && IntStream.range(1, cells.size())
            .allMatch(k -> Integer.parseInt(cells.get(k)) > Integer.parseInt(cells.get(k - 1)));
  }

  private static TableHeader createUnnamedHeader(String fileName, List<ParsedLine> rows) {
    int cells = rows.get(0).size();
    TableHeader tableHeader = TableHeader.unnamed(fileName, getFilledWidth(cells, rows));
    tableHeader.padded = cells > tableHeader.width();
    return tableHeader;
  }

  /** These columns, less those at the end that no row fills. */
  private static int getFilledWidth(int columns, List<ParsedLine> rows) {
    return Math.min(columns, rows.stream().mapToInt(ParsedLine::getFilledWidth).max().orElse(0));
  }
}
