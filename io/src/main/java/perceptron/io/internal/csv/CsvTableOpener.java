package perceptron.io.internal.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Source;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.CommentDetector;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.LineCursor;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RecordFilter;
import perceptron.io.internal.table.TableHeader;
import perceptron.io.internal.table.TablePreamble;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextBlockSource;
import perceptron.io.internal.table.TextLine;

/** Opens delimited text: finds its separator, its header and where its rows begin. */
public final class CsvTableOpener {
  private static final Pattern EXCEL_SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([^\"#\\r\\n])\"?[,;\\t]*\\R");

  private CsvTableOpener() {}

  /** From the first part of the file. */
  public static DataTable open(
      Source source, TextBlock start, ReadOptions options, @Nullable ExpectedSchema target) {
    Matcher separatorLine = EXCEL_SEPARATOR_LINE.matcher(start.text());
    boolean hasSeparatorLine = separatorLine.lookingAt();
    TextBlock head = hasSeparatorLine ? start.sliceFromLine(2) : start;
    CsvDialect dialect =
        hasSeparatorLine
            ? CsvDialect.of(head, separatorLine.group(1).charAt(0))
            : CsvDialect.of(head, options.decimal);
    if (target != null && DocumentLines.isDocumentPerLine(head, dialect, target)) {
      return DocumentLines.open(source, head, options, target);
    }
    if (!hasSeparatorLine && options.decimal == null) {
      dialect.checkUnambiguous(head);
    }
    List<ParsedLine> sample = readSample(head, dialect);
    List<ParsedLine> leadingLines = new ArrayList<>(CommentDetector.removeComments(sample));
    if (!leadingLines.isEmpty() && !Boolean.FALSE.equals(options.header)) {
      findCommentedHeader(head, dialect, leadingLines.get(0))
          .filter(header -> options.header != null || isExpected(header, options, target))
          .ifPresent(header -> leadingLines.add(0, header));
    }
    TablePreamble preamble = TablePreamble.of(source.name(), leadingLines, options, target);
    // Lines that were taken for comments are judged again, now that the columns are known.
    long firstRow =
        preamble.firstRow() == leadingLines.get(0).number()
            ? skipPlainComments(head, sample.get(0))
            : preamble.firstRow();
    List<ParsedLine> rows = sample.stream().filter(line -> line.number() >= firstRow).toList();
    CommentDetector comments = createCommentDetector(preamble, rows, options, target);
    noteIdWithHash(source.name(), rows, comments, options);
    return new DataTable(
        source,
        preamble.tableHeader(),
        new TextBlockSource(source, firstRow, dialect.createSplitter()),
        new RecordFilter(
            source.name(),
            comments,
            RecordFilter.getMinEmptyRecordSize(head, preamble.tableHeader().width(), target),
            options.notes),
        options.threads);
  }

  /** The number of the line after the last plain comment above this row. */
  private static long skipPlainComments(TextBlock head, ParsedLine row) {
    long number = head.firstLine();
    for (LineCursor lineCursor = head.lines();
        lineCursor.next() && lineCursor.number < row.number(); ) {
      if (CommentDetector.isPlain(lineCursor.toString().stripLeading())) {
        number = lineCursor.number + 1;
      }
    }
    return number;
  }

  /** The first lines, up to any that is broken. A later pass reports that one. */
  private static List<ParsedLine> readSample(TextBlock head, CsvDialect dialect) {
    DataTable.LineSampler sample = new DataTable.LineSampler();
    try {
      dialect
          .createSplitter()
          .split(
              head.concatenate(null),
              line -> {
                if (!CommentDetector.isPlain(line)) {
                  sample.accept(line);
                }
              });
    } catch (InvalidInputException malformed) {
      if (sample.lines.size() < 2) {
        throw malformed;
      }
    }
    return sample.lines;
  }

  /** A comment right above the first row, with a cell for each column, as NumPy writes a header. */
  private static Optional<ParsedLine> findCommentedHeader(
      TextBlock head, CsvDialect dialect, ParsedLine first) {
    LineCursor above = head.sliceFromLine(first.number() - 1).lines();
    if (!above.next()
        || !CommentDetector.isPlain(above.toString())
        || first.cells().stream().noneMatch(CellText::isQuantity)) {
      return Optional.empty();
    }
    TextLine line = TextLine.empty();
    line.begin(above.number);
    dialect.splitLine(above.toString().replaceFirst("^#+ (?!of )", "")).forEach(line::add);
    return line.size() == first.size() ? Optional.of(line) : Optional.empty();
  }

  private static boolean isExpected(
      ParsedLine header, ReadOptions options, @Nullable ExpectedSchema target) {
    return header.cells().stream()
        .map(CellText::foldCase)
        .anyMatch(TablePreamble.getExpectedNames(options, target)::contains);
  }

  private static CommentDetector createCommentDetector(
      TablePreamble preamble,
      List<ParsedLine> rows,
      ReadOptions options,
      @Nullable ExpectedSchema target) {
    TableHeader tableHeader = preamble.tableHeader();
    Predicate<String> isFirstColumn =
        column -> column.equals("1") || column.equalsIgnoreCase(tableHeader.names.get(0));
    Stream<String> texts =
        target == null || target.schema().isPlain()
            ? options.texts.stream()
            : target.schema().inputs().stream()
                .filter(Input.Text.class::isInstance)
                .map(Input::column);
    if (texts.anyMatch(isFirstColumn)) {
      return CommentDetector.forTable(tableHeader.width(), TableHeader.ColumnKind.TEXT, List.of());
    }
    if (options.categories.stream().anyMatch(isFirstColumn)) {
      return CommentDetector.forTable(
          tableHeader.width(), TableHeader.ColumnKind.CATEGORIES, List.of());
    }
    boolean measurements =
        preamble.startsWithNumbers()
            && !tableHeader.isNamedAsId(0)
            && !CommentDetector.mayStartWithIds(rows);
    CommentDetector comments =
        CommentDetector.forTable(
            tableHeader.width(),
            measurements ? TableHeader.ColumnKind.NUMBERS : TableHeader.ColumnKind.CATEGORIES,
            rows);
    return line ->
        comments.isComment(line) && !(target != null && target.isKnownValue(line.text(0)));
  }

  /** Beside ids without a #, such a row may have been commented out on purpose. */
  private static void noteIdWithHash(
      String fileName, List<ParsedLine> rows, CommentDetector comments, ReadOptions options) {
    if (rows.stream().anyMatch(line -> line.text(0).matches("\\d+"))) {
      rows.stream()
          .filter(line -> line.commentCandidate != null && line.text(0).matches("#\\d+"))
          .filter(line -> !comments.isComment(line))
          .findFirst()
          .ifPresent(
              line ->
                  options.notes.accept(
                      "%s, line %s begins with %s, and is read as a row. To make it a comment, put a space after the #."
                          .formatted(fileName, line.number(), CellText.quote(line.text(0)))));
    }
  }
}
