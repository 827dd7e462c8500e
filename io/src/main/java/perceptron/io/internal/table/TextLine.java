package perceptron.io.internal.table;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A line of text cells, each a slice of one array, so that a number need never become a string. The
 * array is either the text that is being read, or the line's own.
 */
public final class TextLine extends ParsedLine {
  private char[] chars;
  private int[] starts;
  private int[] ends;

  /** The column of each cell, ascending; null if every column is stored. */
  private int @Nullable [] columns;

  private int size;

  private TextLine(char[] chars, int capacity) {
    this.chars = chars;
    this.starts = new int[capacity];
    this.ends = new int[capacity];
  }

  /** For cells that are {@link #markCell marked} in this text. */
  public static TextLine fromBuffer(char[] text) {
    return new TextLine(text, 16);
  }

  /** For cells that are {@link #add added} as copies. */
  public static TextLine empty() {
    return fromBuffer(new char[256]);
  }

  public static TextLine of(long lineNumber, List<String> cells) {
    TextLine line = empty();
    line.begin(lineNumber);
    cells.forEach(line::add);
    return line;
  }

  /** Makes it a line whose cells must each be given a column, with {@link #setLastCellColumn}. */
  public TextLine sparse() {
    columns = new int[ends.length];
    return this;
  }

  public void begin(long lineNumber) {
    number = lineNumber;
    size = 0;
    weight = 1;
    unseenValueCount = 0;
    embeddedRows = List.of();
    commentCandidate = null;
    empty = false;
    lineBreakCount = 0;
  }

  public void markCell(int from, int to) {
    int first = from;
    int last = to;
    while (first < last && CellText.isPadding(chars[first])) {
      first++;
    }
    while (first < last && CellText.isPadding(chars[last - 1])) {
      last--;
    }
    if (size == ends.length) {
      grow();
    }
    starts[size] = first;
    ends[size++] = last;
  }

  private void grow() {
    starts = Arrays.copyOf(starts, 2 * size);
    ends = Arrays.copyOf(ends, 2 * size);
    columns = columns == null ? null : Arrays.copyOf(columns, 2 * size);
  }

  public void add(char[] text, int from, int to) {
    int start = size == 0 ? 0 : ends[size - 1];
    int end = start + to - from;
    if (end > chars.length) {
      chars = Arrays.copyOf(chars, end + end / 2);
    }
    System.arraycopy(text, from, chars, start, to - from);
    markCell(start, end);
  }

  public void add(String cell) {
    add(cell.toCharArray(), 0, cell.length());
  }

  public void addUntrimmed(String cell) {
    int start = size == 0 ? 0 : ends[size - 1];
    add(cell);
    starts[size - 1] = start;
    ends[size - 1] = start + cell.length();
  }

  /** Says which column the last cell belongs to. */
  public void setLastCellColumn(int column) {
    Objects.requireNonNull(columns)[size - 1] = column;
  }

  /** Takes the quotes off each cell that is quoted as in CSV. Any other quote is mere text. */
  public void unquote() {
    for (int k = 0; k < size; k++) {
      String cell = ends[k] - starts[k] > 1 && chars[starts[k]] == '"' ? text(k) : "";
      String inner = cell.endsWith("\"") ? cell.substring(1, cell.length() - 1) : "\"";
      if (!inner.replace("\"\"", "").contains("\"")) {
        String unquoted = inner.replace("\"\"", "\"").strip();
        unquoted.getChars(0, unquoted.length(), chars, starts[k]);
        ends[k] = starts[k] + unquoted.length();
      }
    }
  }

  public boolean startsWithHash() {
    return size > 0 && starts[0] < ends[0] && chars[starts[0]] == '#';
  }

  public boolean isBlank() {
    for (int k = 0; k < size; k++) {
      if (starts[k] < ends[k]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int column(int k) {
    return columns == null ? k : columns[k];
  }

  @Override
  public String text(int k) {
    return new String(chars, starts[k], ends[k] - starts[k]);
  }

  @Override
  public double value(int k, char decimalMark) {
    return decimalMark == '.'
        ? CellText.parseNumber(chars, starts[k], ends[k])
        : CellText.parseNumberWithComma(chars, starts[k], ends[k]);
  }

  @Override
  public String getColumnText(int column) {
    if (columns == null) {
      return super.getColumnText(column);
    }
    int k = Arrays.binarySearch(columns, 0, size, column);
    return k < 0 ? "0" : text(k);
  }

  public int getCharacterCount() {
    int count = 0;
    for (int k = 0; k < size; k++) {
      count += ends[k] - starts[k];
    }
    return count;
  }

  @Override
  protected ParsedLine copy() {
    TextLine copy = new TextLine(new char[getCharacterCount()], size);
    copy.number = number;
    copy.commentCandidate = commentCandidate;
    copy.lineBreakCount = lineBreakCount;
    copy.size = size;
    for (int k = 0, offset = 0; k < size; offset = copy.ends[k++]) {
      copy.starts[k] = offset;
      copy.ends[k] = offset + ends[k] - starts[k];
      System.arraycopy(chars, starts[k], copy.chars, offset, ends[k] - starts[k]);
    }
    copy.columns = columns == null ? null : Arrays.copyOf(columns, size);
    return copy;
  }
}
