package perceptron.io.internal.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import perceptron.core.internal.data.Tokens;

/** Parses and classifies the text of a cell. */
public final class CellText {
  /** Stands for a workbook's formula that was saved without its value. */
  public static final String UNCALCULATED = "#UNCALCULATED!";

  private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#[\\p{Lu}/0]+[!?]|#N/A|#{3,}");
  private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?(inf|infinity|∞)");

  /** A number that cannot be taken as it stands: 1,234.5, $5, 12%, (3.1), 3.1-, 4 kg. */
  private static final Pattern QUANTITY =
      Pattern.compile(
          "\\[{0,2}[(+\\-−]?\\p{Sc}?\\h?[+\\-−]?[.,]?\\p{Nd}([\\p{Nd}.,．'’\\h]*\\p{Nd})?([eE][+-]?\\d+)?"
              + "(\\]{1,2},?|\\h?[%\\p{Sc})\\-]|\\h[\\p{L}°]{1,3}|(?<=[.,]\\d{1,9})\\p{L}{1,3})?");

  private static final Pattern DATE =
      Pattern.compile(
          "(\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d\\d(\\d\\d)?)([T ].*)?"
              + "|\\d\\d?:\\d\\d(:\\d\\d)?");

  private static final int MAX_QUOTED_LENGTH = 40;

  private CellText() {}

  static boolean isPadding(char c) {
    return c <= ' '
        || (c >= '\u00A0' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
  }

  public static String trim(String cell) {
    return TextLine.of(0, List.of(cell)).text(0);
  }

  /** The decimal number in the cell, or NaN if it holds none. One that is too large is infinite. */
  public static double parseNumber(String cell) {
    return parseNumber(cell.toCharArray(), 0, cell.length());
  }

  static double parseNumber(char[] text, int from, int to) {
    // Java's syntax also takes 1d, 2f, Infinity and 0x1p3, which in a table are text.
    char last = to == from ? ' ' : text[to - 1];
    if (((last < '0' || last > '9') && last != '.')
        || text[from] > '9'
        || (to - from > 4 && (text[from + 1] | text[from + 2]) >= 'X' && isHex(text, from))) {
      return Double.NaN;
    }
    try {
      return JavaDoubleParser.parseDouble(text, from, to - from);
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }

  private static boolean isHex(char[] text, int from) {
    return (text[from + 1] | ' ') == 'x' || (text[from + 2] | ' ') == 'x';
  }

  /** The same with a decimal comma. The text is changed, and then put back. */
  static double parseNumberWithComma(char[] text, int from, int to) {
    int comma = -1;
    for (int index = from; index < to; index++) {
      if (text[index] == '.') {
        return Double.NaN;
      }
      comma = text[index] == ',' ? index : comma;
    }
    if (comma < 0) {
      return parseNumber(text, from, to);
    }
    text[comma] = '.';
    double value = parseNumber(text, from, to);
    text[comma] = ',';
    return value;
  }

  public static boolean isSpreadsheetError(String cell) {
    return cell.startsWith("#") && SPREADSHEET_ERROR.matcher(cell).matches();
  }

  public static boolean isInfinity(String cell) {
    return INFINITY.matcher(cell).matches();
  }

  /** Whether the cell belongs among numbers, whether or not it can be read as one. */
  public static boolean isQuantity(String cell) {
    return !Double.isNaN(parseNumber(cell))
        || (cell.length() < MAX_QUOTED_LENGTH
            && (isSpreadsheetError(cell)
                || isInfinity(cell)
                || (QUANTITY.matcher(cell).matches() && !isDate(cell))));
  }

  public static boolean isDate(String cell) {
    return DATE.matcher(cell).matches();
  }

  /** Whether the cell is neither a quantity nor a missing value. */
  static boolean isWord(String cell) {
    return !Tokens.isMissing(cell) && !isQuantity(cell);
  }

  public static int countOccurrences(String text, char c) {
    int count = 0;
    for (int index = text.indexOf(c); index >= 0; index = text.indexOf(c, index + 1)) {
      count++;
    }
    return count;
  }

  /** What names that differ only in letter case or width have in common. */
  public static String foldCase(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  /** The cell for a message: in quotes, and truncated if it is long. */
  public static String quote(String cell) {
    return '"'
        + (cell.length() > MAX_QUOTED_LENGTH ? cell.substring(0, MAX_QUOTED_LENGTH) + "..." : cell)
        + '"';
  }

  public static int skipSpaces(char[] text, int from, int to) {
    int index = from;
    while (index < to && text[index] <= ' ') {
      index++;
    }
    return index;
  }

  public static int findWordEnd(char[] text, int from, int to) {
    int index = from;
    while (index < to && text[index] > ' ') {
      index++;
    }
    return index;
  }
}
