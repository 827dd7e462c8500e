package perceptron.io.internal.table;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;

/** Splits a text file into blocks, between lines. */
public final class TextBlockReader implements BlockReader {
  /** A block and its numbers stay in the second-level cache. */
  private static final int DEFAULT_LENGTH = 1 << 17;

  private final String fileName;
  private final Reader reader;
  private final LineSplitter splitter;
  private final long firstIncludedLine;
  private char[] buffer;
  private int bufferedCount;
  private long nextLine = 1;
  private boolean endOfInput;

  /** Skips the lines before {@code firstIncludedLine}. */
  public TextBlockReader(Source source, boolean last, long firstIncludedLine, LineSplitter splitter)
      throws IOException {
    this.fileName = source.name();
    this.reader = source.openText(last);
    this.buffer = new char[source.getBufferLength(DEFAULT_LENGTH - 1) + 1];
    this.firstIncludedLine = firstIncludedLine;
    this.splitter = splitter;
  }

  /** For text that is read before its format is known. */
  public static TextBlockReader openRaw(Source source) throws IOException {
    return new TextBlockReader(source, false, 1, (block, reader) -> null);
  }

  @Override
  public @Nullable TextBlock readBlock() throws IOException {
    String text = readCompleteLines();
    if (text.isEmpty()) {
      return null;
    }
    int rows = 0;
    LineCursor line = new LineCursor(text, nextLine);
    while (line.next()) {
      rows += line.end > line.start && line.number >= firstIncludedLine ? 1 : 0;
    }
    TextBlock block = new TextBlock(fileName, text, nextLine, rows, false, splitter);
    nextLine = line.number + 1;
    return block.firstLine() < firstIncludedLine ? block.sliceFromLine(firstIncludedLine) : block;
  }

  private String readCompleteLines() throws IOException {
    int endIndex;
    while ((endIndex = fillBuffer()) == 0 && !endOfInput) {
      if (buffer.length == Room.MAX_LINE_LENGTH) {
        throw new InvalidInputException(
            "%s, line %s reaches %s characters, which is the limit. Check that each row is on its own line."
                .formatted(fileName, nextLine, Room.MAX_LINE_LENGTH));
      }
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    String text = new String(buffer, 0, endIndex);
    bufferedCount -= endIndex;
    System.arraycopy(buffer, endIndex, buffer, 0, bufferedCount);
    return text;
  }

  /** Fills the buffer, and returns where its last whole line ends. */
  private int fillBuffer() throws IOException {
    bufferedCount +=
        endOfInput ? 0 : IOUtils.read(reader, buffer, bufferedCount, buffer.length - bufferedCount);
    endOfInput = bufferedCount < buffer.length;
    if (!endOfInput && buffer.length < DEFAULT_LENGTH) {
      // A compressed file is longer than its size, and must be split where the plain one is.
      buffer = Arrays.copyOf(buffer, DEFAULT_LENGTH);
      return fillBuffer();
    }
    return endOfInput ? bufferedCount : findLastLineEnd();
  }

  /** A method of its own, or the JIT would compile all of the decoder along with this loop. */
  private int findLastLineEnd() {
    // A CR at the very end may yet be followed by its LF.
    int endIndex = buffer[bufferedCount - 1] == '\r' ? bufferedCount - 1 : bufferedCount;
    while (endIndex > 0 && buffer[endIndex - 1] != '\n' && buffer[endIndex - 1] != '\r') {
      endIndex--;
    }
    return endIndex;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
