package perceptron.io.internal.csv;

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

/** Cells between runs of spaces and tabs. A cell with a space in it stands in quotes. */
record WhitespaceSplitter() implements LineSplitter {
  @Override
  public @Nullable RowBlock split(TextBlock block, Consumer<ParsedLine> reader) {
    char[] text = block.text().toCharArray();
    TextLine line = TextLine.fromBuffer(text);
    for (LineCursor lineCursor = block.lines(); lineCursor.next(); ) {
      line.begin(lineCursor.number);
      int start = CellText.skipSpaces(text, lineCursor.start, lineCursor.end);
      for (int from = start;
          from < lineCursor.end;
          from = CellText.skipSpaces(text, from, lineCursor.end)) {
        from = markCell(line, text, from, lineCursor.end);
      }
      if (line.size() > Room.MAX_COLUMNS) {
        throw Room.createTooManyColumnsError(block.formatLocation(lineCursor.number));
      }
      if (start < lineCursor.end && text[start] == '#') {
        line.commentCandidate = lineCursor.toString().strip();
      }
      line.empty = line.isBlank();
      reader.accept(line);
    }
    return null;
  }

  /** Marks the cell that begins here, and returns where it ends. */
  private static int markCell(TextLine line, char[] text, int from, int to) {
    if (text[from] == '"') {
      int close = from + 1;
      while (close < to && text[close] != '"') {
        close++;
      }
      if (close < to && (close + 1 == to || text[close + 1] <= ' ')) {
        line.markCell(from + 1, close);
        return close + 1;
      }
    }
    int end = CellText.findWordEnd(text, from, to);
    line.markCell(from, end);
    return end;
  }
}
