package perceptron.io.internal.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.Room;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.CommentDetector;
import perceptron.io.internal.table.LineCursor;
import perceptron.io.internal.table.LineSplitter;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextLine;

/**
 * Cells between single separators, quoted as in CSV.
 *
 * @param allowsComments whether a line that begins with # ends at its line break, despite quotes
 */
record QuotedCsvSplitter(CsvDialect dialect, boolean allowsComments) implements LineSplitter {
  @Override
  public @Nullable RowBlock split(TextBlock block, Consumer<ParsedLine> reader) {
    // Benchmark (bench --reading): FastCSV on blocks without a quote slows a whole run by 15 %.
    if (block.text().indexOf('"') < 0 || (dialect.separator() == '\t' && isRowPerLine(block))) {
      return new UnquotedCsvSplitter(dialect.separator()).split(block, reader);
    }
    CsvRecordHandler handler = new CsvRecordHandler(block);
    Iterator<CsvRecordHandler> records =
        createParser().build(handler, new StringReader(block.text())).iterator();
    while (true) {
      try {
        if (!records.hasNext()) {
          return null;
        }
      } catch (CsvParseException malformed) {
        return getUnclosedRemainder(block, handler.line.number);
      }
      records.next().emitRecord(reader);
    }
  }

  private CsvReader.CsvReaderBuilder createParser() {
    return CsvReader.builder()
        .fieldSeparator(dialect.separator())
        .commentStrategy(allowsComments ? CommentStrategy.READ : CommentStrategy.NONE)
        .skipEmptyLines(false)
        .allowUnclosedQuote(false)
        .trimWhitespacesAroundQuotes(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
  }

  /** A quote may be closed in the next block. */
  private static RowBlock getUnclosedRemainder(TextBlock block, long line) {
    TextBlock rest = block.sliceFromLine(line);
    if (block.last() || rest.text().length() > Room.MAX_LINE_LENGTH) {
      throw new InvalidInputException(
          block.formatLocation(line)
              + " cannot be cut into cells: a quote opens a cell, and does not close at its end."
              + " Put the whole cell in quotes, and double each quote within it.");
    }
    return rest;
  }

  /**
   * Tab-separated files are often written with no quoting at all, so that a message may begin with
   * a quote that never closes. Such a file has all its tabs on each line.
   */
  private boolean isRowPerLine(TextBlock block) {
    return block
        .text()
        .lines()
        .allMatch(
            line ->
                CellText.countOccurrences(line, '\t') + 1 == dialect.cellCount()
                    || line.isBlank()
                    || CommentDetector.isPlain(line));
  }

  /** Collects a record's cells straight from the library's buffer. */
  private final class CsvRecordHandler extends AbstractBaseCsvCallbackHandler<CsvRecordHandler> {
    final TextLine line = TextLine.empty();
    private final TextBlock block;
    private final LineCursor lineCursor;
    private boolean startsWithQuote;

    CsvRecordHandler(TextBlock block) {
      this.block = block;
      this.lineCursor = block.lines();
    }

    @Override
    protected void handleBegin(long startingLine) {
      line.begin(block.firstLine() + startingLine - 1);
      startsWithQuote = false;
    }

    @Override
    protected void handleField(int index, char[] text, int from, int length, boolean quoted) {
      if (index <= Room.MAX_COLUMNS) {
        line.add(text, from, from + length);
      }
      startsWithQuote |= quoted && index == 0;
      for (int position = from; quoted && position < from + length; position++) {
        if (text[position] == '\r'
            || (text[position] == '\n' && (position == from || text[position - 1] != '\r'))) {
          line.lineBreakCount++;
        }
      }
    }

    @Override
    protected void handleComment(char[] text, int from, int length) {
      line.commentCandidate = "#" + new String(text, from, length);
    }

    @Override
    protected CsvRecordHandler buildRecord() {
      return this;
    }

    void emitRecord(Consumer<ParsedLine> reader) {
      if (line.commentCandidate != null) {
        addCells(line.commentCandidate);
      } else if (!startsWithQuote && line.startsWithHash()) {
        // The library finds no comment that is indented.
        line.commentCandidate = readRawLine().stripLeading();
      }
      if (line.size() > Room.MAX_COLUMNS) {
        throw Room.createTooManyColumnsError(block.formatLocation(line.number));
      }
      if (line.lineBreakCount > 0) {
        findHiddenRows();
      }
      line.empty = line.isBlank();
      reader.accept(line);
    }

    /** The current record's first line, untrimmed: a space after the # marks a plain comment. */
    private String readRawLine() {
      boolean hasNext = true;
      while (hasNext && lineCursor.number < line.number) {
        hasNext = lineCursor.next();
      }
      return lineCursor.toString();
    }

    /** Splits a line that begins with # as if it were a row, which it may be. */
    private void addCells(String text) {
      try {
        createParser()
            .commentStrategy(CommentStrategy.NONE)
            .ofSingleCsvRecord(text)
            .getFields()
            .forEach(line::add);
      } catch (CsvParseException malformed) {
        UnquotedCsvSplitter.splitLine(text, dialect.separator()).forEach(line::add);
      }
    }

    private void findHiddenRows() {
      char separator = dialect.separator();
      List<List<String>> rows =
          String.join(String.valueOf(separator), line.cells())
              .lines()
              .map(text -> UnquotedCsvSplitter.splitLine(text, separator))
              .toList();
      if (rows.size() > 1 && rows.stream().allMatch(cells -> cells.size() == line.size())) {
        line.embeddedRows = rows;
      }
    }
  }
}
