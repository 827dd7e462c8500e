package perceptron.io.internal.table;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Whole lines of text, each ending in LF, CR or both.
 *
 * @param firstLine its number in the file
 * @param last whether it is known that nothing follows
 */
public record TextBlock(
    String fileName, String text, long firstLine, int maxRows, boolean last, LineSplitter splitter)
    implements RowBlock {

  @Override
  public @Nullable RowBlock readRows(Consumer<ParsedLine> reader) {
    return splitter.split(this, reader);
  }

  public LineCursor lines() {
    return new LineCursor(text, firstLine);
  }

  /** The part that begins at this line of the file. */
  public TextBlock sliceFromLine(long number) {
    LineCursor line = lines();
    boolean found = true;
    while (found && line.number < number) {
      found = line.next();
    }
    String rest = found ? text.substring(line.start) : "";
    return new TextBlock(fileName, rest, Math.max(number, firstLine), maxRows, last, splitter);
  }

  @Override
  public TextBlock concatenate(@Nullable RowBlock next) {
    return next instanceof TextBlock more
        ? new TextBlock(
            fileName, text + more.text, firstLine, maxRows + more.maxRows, false, splitter)
        : new TextBlock(fileName, text, firstLine, maxRows, true, splitter);
  }

  /** The start of a message about one of its lines. */
  public String formatLocation(long line) {
    return fileName + ", line " + line;
  }
}
