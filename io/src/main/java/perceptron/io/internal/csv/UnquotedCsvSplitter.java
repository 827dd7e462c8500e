package perceptron.io.internal.csv;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.io.internal.Room;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.LineCursor;
import perceptron.io.internal.table.LineSplitter;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextLine;

/**
 * Splits text that was written without CSV quoting: one row per line, and one cell between
 * separators. Quotes count only if they enclose a whole cell.
 */
record UnquotedCsvSplitter(char separator) implements LineSplitter {
  @Override
  public @Nullable RowBlock split(TextBlock block, Consumer<ParsedLine> reader) {
    char[] text = block.text().toCharArray();
    boolean quotes = block.text().indexOf('"') >= 0;
    TextLine line = TextLine.fromBuffer(text);
    int[] separatorIndices = new int[1 << 10];
    for (LineCursor lineCursor = block.lines(); lineCursor.next(); ) {
      if (quotes
          && lineCursor.isLast()
          && !block.last()
          && CellText.countOccurrences(lineCursor.toString(), '"') % 2 == 1) {
        return block.sliceFromLine(
            lineCursor.number); // The next line shows whether the cell goes on.
      }
      line.begin(lineCursor.number);
      markCells(line, text, lineCursor.start, lineCursor.end, separatorIndices);
      if (line.size() > Room.MAX_COLUMNS) {
        throw Room.createTooManyColumnsError(block.formatLocation(lineCursor.number));
      }
      if (line.startsWithHash()) {
        line.commentCandidate = lineCursor.toString().stripLeading();
      }
      if (quotes) {
        line.unquote();
      }
      line.empty = line.isBlank();
      reader.accept(line);
    }
    return null;
  }

  /** Storing every index, and keeping only the separators', takes no unpredictable branch. */
  private void markCells(TextLine line, char[] text, int from, int to, int[] separatorIndices) {
    int start = from;
    for (int chunkStart = from; chunkStart < to; chunkStart += separatorIndices.length) {
      int chunkEnd = Math.min(to, chunkStart + separatorIndices.length);
      int count = 0;
      for (int index = chunkStart; index < chunkEnd; index++) {
        separatorIndices[count] = index;
        count += ((text[index] ^ separator) - 1) >>> 31;
      }
      for (int k = 0; k < count; k++) {
        line.markCell(start, separatorIndices[k]);
        start = separatorIndices[k] + 1;
      }
    }
    line.markCell(start, to);
  }

  /** The cells of one line. */
  static List<String> splitLine(String text, char separator) {
    char[] chars = text.toCharArray();
    TextLine line = TextLine.fromBuffer(chars);
    new UnquotedCsvSplitter(separator).markCells(line, chars, 0, chars.length, new int[64]);
    line.unquote();
    return line.cells();
  }
}
