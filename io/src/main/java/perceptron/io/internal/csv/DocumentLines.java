package perceptron.io.internal.csv;

import java.util.List;
import java.util.Objects;
import perceptron.core.Input;
import perceptron.core.Schema;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Source;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.CommentDetector;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.HeaderSample;
import perceptron.io.internal.table.LineSplitter;
import perceptron.io.internal.table.RecordFilter;
import perceptron.io.internal.table.TableHeader;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextBlockSource;

/** A file with one document per line and nothing else, for a model whose only input is text. */
final class DocumentLines {
  /** Stands for no separator: Unicode keeps this code for a program's own use. */
  private static final char NO_SEPARATOR = '\uFDD0';

  private DocumentLines() {}

  /** Whether what looks like a separator is only punctuation in some messages. */
  static boolean isDocumentPerLine(TextBlock head, CsvDialect dialect, ExpectedSchema target) {
    Schema schema = target.schema();
    if (target.labelled()
        || schema.inputs().size() > 1
        || !(schema.inputs().get(0) instanceof Input.Text)) {
      return false;
    }
    if (dialect.separator() == CsvDialect.SPACES || dialect.separator() == '\t') {
      return dialect.separator() == CsvDialect.SPACES;
    }
    List<List<String>> lines =
        head.text()
            .lines()
            .filter(line -> !line.isBlank())
            .limit(20)
            .map(dialect::splitLine)
            .toList();
    boolean hasHeader =
        lines.stream()
            .anyMatch(
                cells ->
                    cells.size() > 1
                        && cells.stream().anyMatch(cell -> isTextColumnName(cell, target)));
    boolean hasOtherHeader =
        !lines.isEmpty()
            && lines.get(0).size() > 1
            && lines.get(0).stream().anyMatch(HeaderSample::isCommonName)
            && lines.get(0).stream().noneMatch(cell -> cell.contains(" "));
    return !hasHeader
        && !hasOtherHeader
        && !(dialect.cellCount() == schema.columns().size() && hasLabels(lines, target));
  }

  /** Whether a third of the lines have a class, or lack one, at the end where the label stood. */
  private static boolean hasLabels(List<List<String>> lines, ExpectedSchema target) {
    List<String> columns = target.schema().columns();
    int label = columns.indexOf(target.schema().label());
    // A message may hold separators and line breaks, so count from the side that it is not on.
    boolean fromEnd = label > columns.indexOf(target.schema().inputs().get(0).column());
    long labelled =
        lines.stream()
            .filter(cells -> cells.size() >= columns.size())
            .map(cells -> cells.get(fromEnd ? cells.size() - columns.size() + label : label))
            .filter(cell -> Tokens.isMissing(cell) || target.isClass(cell))
            .count();
    return 3 * labelled >= lines.size();
  }

  private static boolean isTextColumnName(String cell, ExpectedSchema target) {
    return CellText.foldCase(cell)
        .equals(CellText.foldCase(target.schema().inputs().get(0).column()));
  }

  /** Under a header, messages are quoted as in CSV. */
  static DataTable open(Source source, TextBlock head, ReadOptions options, ExpectedSchema target) {
    String first =
        UnquotedCsvSplitter.splitLine(head.text().lines().findFirst().orElse(""), NO_SEPARATOR)
            .get(0);
    boolean named =
        Objects.requireNonNullElse(
            options.header, isTextColumnName(first, target) || HeaderSample.isCommonName(first));
    LineSplitter splitter =
        named
            ? new QuotedCsvSplitter(new CsvDialect(NO_SEPARATOR, 1), false)
            : new UnquotedCsvSplitter(NO_SEPARATOR);
    return new DataTable(
        source,
        TableHeader.named(source.name(), List.of(target.schema().inputs().get(0).column())),
        new TextBlockSource(source, head.firstLine() + (named ? 1 : 0), splitter),
        new RecordFilter(
            source.name(),
            CommentDetector.NONE,
            RecordFilter.getMinEmptyRecordSize(head, 1, target),
            options.notes),
        options.threads);
  }
}
