package perceptron.io.internal.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.DecimalMark;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;
import perceptron.io.internal.table.BlockReader;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.CommentDetector;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TablePreamble;
import perceptron.io.internal.table.TextLine;

/** One sheet of an xlsx workbook, as a table. A formula gives the value that was saved with it. */
public final class XlsxReader implements BlockReader {
  private static final int BLOCK_LENGTH = 1 << 17;

  /** What an empty line takes in memory, as a number of cells. */
  private static final int ROW_COST = 64;

  /** Enough lines to include more than a title and a header. */
  private static final int HEAD_LINES = 70;

  private final SheetRowReader rows;
  private final MergedCellFiller mergedCells;
  private final TablePreamble preamble;

  private final boolean keepsEmptyRecords;

  /** The number of the row after those that were returned. */
  private long nextRow;

  /** The stored row that comes after the empty records that are yet to be returned. */
  private @Nullable TextLine pending;

  private XlsxReader(
      SheetRowReader rows,
      MergedCellFiller mergedCells,
      TablePreamble preamble,
      boolean keepsEmptyRecords) {
    this.rows = rows;
    this.mergedCells = mergedCells;
    this.preamble = preamble;
    this.keepsEmptyRecords = keepsEmptyRecords;
    this.nextRow = preamble.firstRow();
  }

  public static DataTable open(Source source, ReadOptions options, @Nullable ExpectedSchema target)
      throws IOException {
    // The choice is meant for numbers stored as text, and must not turn a true 1.234 into 1234.
    char mark = options.decimal == DecimalMark.COMMA ? ',' : '.';
    XlsxArchive zip = new XlsxArchive(source);
    int minWidth = target == null ? 2 : Math.min(2, target.schema().inputs().size());
    Sheet sheet = selectSheet(source.name(), zip, options, minWidth);
    List<MergedCellFiller.MergedRange> mergedRanges = zip.readMergedRanges(sheet.getId());
    TablePreamble preamble =
        TablePreamble.of(source.name(), readHead(zip, sheet.getIndex(), mark), options, target);
    preamble.tableHeader().padded = false;
    return new DataTable(
        source,
        preamble.tableHeader(),
        last ->
            new XlsxReader(
                new SheetRowReader(zip, sheet.getIndex(), mark),
                new MergedCellFiller(mergedRanges),
                preamble,
                target != null && !target.labelled()),
        options.threads);
  }

  /** The sheet that was named, or else the first visible one that is wider than a cover page. */
  private static Sheet selectSheet(
      String fileName, XlsxArchive zip, ReadOptions options, int minWidth) throws IOException {
    List<Sheet> sheets;
    try (ReadableWorkbook workbook = zip.openWorkbook()) {
      sheets = workbook.getSheets().toList();
    }
    List<Sheet> candidates = new ArrayList<>();
    List<Sheet> narrow = new ArrayList<>();
    for (Sheet sheet : sheets) {
      if (options.sheet != null && options.sheet.equalsIgnoreCase(sheet.getName())) {
        return sheet;
      }
      if (options.sheet == null && sheet.getVisibility() == SheetVisibility.VISIBLE) {
        readHead(zip, sheet.getIndex(), '.').stream()
            .findFirst()
            .ifPresent(line -> (line.size() >= minWidth ? candidates : narrow).add(sheet));
      }
    }
    candidates.addAll(narrow);
    String sheetNames = sheets.stream().map(Sheet::getName).collect(Collectors.joining(", "));
    if (candidates.isEmpty()) {
      throw new InvalidInputException(
          options.sheet == null
              ? "%s has no visible sheet with rows of data. Choose a hidden one with --sheet: %s."
                  .formatted(fileName, sheetNames)
              : "%s has no sheet %s. Its sheets are %s."
                  .formatted(fileName, CellText.quote(options.sheet), sheetNames));
    }
    if (candidates.size() > 1) {
      options.notes.accept(
          "%s: the sheet %s is read. Choose another with --sheet: %s."
              .formatted(fileName, CellText.quote(candidates.get(0).getName()), sheetNames));
    }
    return candidates.get(0);
  }

  /** The first rows, all as wide as the widest. */
  private static List<ParsedLine> readHead(XlsxArchive zip, int sheet, char mark)
      throws IOException {
    List<TextLine> lines = new ArrayList<>();
    try (SheetRowReader rows = new SheetRowReader(zip, sheet, mark)) {
      for (TextLine line;
          lines.size() < HEAD_LINES
              && rows.characterCount < Room.MAX_LINE_LENGTH
              && (line = rows.readRow()) != null; ) {
        if (!isComment(line)) {
          lines.add(line);
        }
      }
    }
    int width = lines.stream().mapToInt(ParsedLine::size).max().orElse(0);
    return lines.stream().<ParsedLine>map(line -> SheetRowReader.padLine(line, width)).toList();
  }

  private static boolean isComment(ParsedLine line) {
    return line.size() == 1 && CommentDetector.isPlain(line.text(0));
  }

  @Override
  public @Nullable RowBlock readBlock() {
    int width = preamble.tableHeader().width();
    List<ParsedLine> lines = new ArrayList<>();
    long length = 0;
    for (TextLine stored; length < BLOCK_LENGTH && (stored = readRow()) != null; ) {
      if (stored.number() >= preamble.firstRow() && !isComment(stored)) {
        TextLine line =
            stored.empty
                ? stored
                : mergedCells.fillMergedCells(SheetRowReader.padLine(stored, width));
        lines.add(line);
        length += ROW_COST + line.size() + line.getCharacterCount();
      }
    }
    return lines.isEmpty() ? null : new SheetBlock(lines);
  }

  /** The next row, or null. A sheet stores no empty record, which is a jump in the row numbers. */
  private @Nullable TextLine readRow() {
    TextLine row = pending == null ? rows.readRow() : pending;
    pending = null;
    if (keepsEmptyRecords && row != null && row.number() > nextRow) {
      pending = row;
      row = TextLine.of(nextRow, List.of());
      row.empty = true;
    }
    nextRow = row == null ? nextRow : Math.max(nextRow, row.number() + 1);
    return row;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }

  private record SheetBlock(List<ParsedLine> lines) implements RowBlock {
    @Override
    public int maxRows() {
      return lines.size();
    }

    @Override
    public @Nullable RowBlock readRows(Consumer<ParsedLine> reader) {
      lines.forEach(reader);
      return null;
    }
  }
}
