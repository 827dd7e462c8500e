package perceptron.io.internal.table;

/**
 * Iterates over the lines of a text. {@code indexOf} finds their ends many characters at a time.
 */
public final class LineCursor {
  private final String text;
  private int nextLf = -1;
  private int nextCr = -1;
  private int nextStart;

  // The current line, without its end, and its number in the file.
  public int start;
  public int end;
  public long number;

  LineCursor(String text, long firstNumber) {
    this.text = text;
    this.number = firstNumber - 1;
  }

  public boolean next() {
    if (isLast()) {
      return false;
    }
    start = nextStart;
    nextLf = nextLf >= start ? nextLf : findCharacter('\n');
    nextCr = nextCr >= start ? nextCr : findCharacter('\r');
    end = Math.min(nextLf, nextCr);
    nextStart = end + (nextLf == nextCr + 1 ? 2 : 1);
    number++;
    return true;
  }

  public boolean isLast() {
    return nextStart >= text.length();
  }

  private int findCharacter(char c) {
    int index = text.indexOf(c, start);
    return index < 0 ? text.length() : index;
  }

  /** The current line. */
  @Override
  public String toString() {
    return text.substring(start, end);
  }
}
