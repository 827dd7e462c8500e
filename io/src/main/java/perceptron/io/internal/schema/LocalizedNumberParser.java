package perceptron.io.internal.schema;

import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.data.Tokens;
import perceptron.io.DecimalMark;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/**
 * How a file writes its numbers. A number that could be read in two ways, as 1,234 can, is read
 * only if the user or the file's other numbers say which.
 *
 * @param mark null if nothing shows it
 * @param explicit whether --decimal set the mark
 */
public record LocalizedNumberParser(@Nullable DecimalMark mark, boolean explicit) {
  private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern FRACTION = Pattern.compile("[+-]?\\d*([.,])\\d+([eE][+-]?\\d+)?");

  /** Thousands, with the grouping separator, and any fraction, with another mark. */
  private static final Pattern GROUPED =
      Pattern.compile(
          "[+-]?[1-9]\\d{0,2}([.,'’\\h])\\d{3}(?:\\1\\d{3}){0,9}(?:(?!\\1)([.,])\\d+)?");

  /** Takes the mark from the numbers in the first rows of these columns. */
  static LocalizedNumberParser of(DataTable table, ReadOptions options, IntPredicate isNumeric) {
    if (table.tableHeader().style != TableHeader.CellSyntax.FREE_FORM) {
      return new LocalizedNumberParser(DecimalMark.POINT, false);
    }
    if (options.decimal != null) {
      return new LocalizedNumberParser(options.decimal, true);
    }
    int commaMajority = 0;
    for (ParsedLine line : table.sample()) {
      for (int k = 0;
          k < Math.min(line.size(), table.tableHeader().width()) && Math.abs(commaMajority) < 50;
          k++) {
        DecimalMark inferred = isNumeric.test(k) ? inferDecimalMark(line.text(k)) : null;
        commaMajority += inferred == null ? 0 : inferred == DecimalMark.COMMA ? 1 : -1;
      }
    }
    return new LocalizedNumberParser(
        commaMajority == 0 ? null : commaMajority > 0 ? DecimalMark.COMMA : DecimalMark.POINT,
        false);
  }

  /** The decimal mark of a number that can be read in one way only. */
  private static @Nullable DecimalMark inferDecimalMark(String cell) {
    if ((cell.indexOf('.') < 0 && cell.indexOf(',') < 0) || AMBIGUOUS.matcher(cell).matches()) {
      return null;
    }
    Matcher fraction = FRACTION.matcher(cell);
    if (fraction.matches()) {
      return toDecimalMark(fraction.group(1));
    }
    Matcher grouped = GROUPED.matcher(cell);
    if (!grouped.matches()) {
      return null;
    }
    return grouped.group(2) != null
        ? toDecimalMark(grouped.group(2))
        : grouped.group(1).equals(",") ? DecimalMark.POINT : null;
  }

  private static DecimalMark toDecimalMark(String sign) {
    return sign.equals(",") ? DecimalMark.COMMA : DecimalMark.POINT;
  }

  public char getDecimalCharacter() {
    return mark == DecimalMark.COMMA ? ',' : '.';
  }

  /** The number in a cell that is not written plainly, or NaN. */
  public double parseNumber(String rawCell) {
    String cell = normalizeCharacters(rawCell);
    DecimalMark cellMark = mark == null ? inferDecimalMark(cell) : mark;
    char decimal = cellMark == DecimalMark.COMMA ? ',' : '.';
    Matcher grouped = GROUPED.matcher(cell);
    if (grouped.matches()
        && grouped.group(1).charAt(0) != decimal
        && (explicit || !AMBIGUOUS.matcher(cell).matches())) {
      cell = cell.replace(grouped.group(1), "");
    }
    return cell.indexOf(decimal == '.' ? ',' : '.') >= 0
        ? Double.NaN
        : CellText.parseNumber(cell.replace(decimal, '.'));
  }

  /** With the typographer's minus and full-width digits as ASCII. */
  private static String normalizeCharacters(String cell) {
    char[] chars = cell.replace('−', '-').toCharArray();
    for (int index = 0; index < chars.length; index++) {
      chars[index] =
          chars[index] >= '＋' && chars[index] <= '９'
              ? (char) (chars[index] - '０' + '0')
              : chars[index];
    }
    return new String(chars);
  }

  /** A label such as 1,0 or −1 as the number that it is. */
  String normalizeLabel(String cell) {
    String plain = normalizeCharacters(mark == DecimalMark.COMMA ? cell.replace(',', '.') : cell);
    return plain.equals(cell) || Double.isNaN(CellText.parseNumber(plain)) ? cell : plain;
  }

  /** Why a cell of a numeric column holds no finite number, and the remedy. */
  public String describeParseError(String cell, ColumnAdvice advice) {
    String quoted = CellText.quote(cell);
    if (Double.isInfinite(parseNumber(cell))) {
      return quoted + " overflows: a double holds numbers up to 1.8E+308. Rescale the column.";
    }
    if (AMBIGUOUS.matcher(cell).matches()) {
      return "%s may mean %s or %s. Say which with --decimal point or --decimal comma."
          .formatted(quoted, cell.replaceAll("[.,]", ""), cell.replace(',', '.'));
    }
    if (mark != null && inferDecimalMark(cell) != null) {
      return "%s does not use the decimal %s, as the other numbers do. Write them all in one way."
          .formatted(quoted, mark);
    }
    if (cell.equals(CellText.UNCALCULATED)) {
      return "its formula was never calculated. Open the workbook in a spreadsheet, and save it.";
    }
    if (CellText.isSpreadsheetError(cell)) {
      return quoted
          + " is a spreadsheet's error. Correct it, or empty the cell to have it filled in.";
    }
    if (cell.matches("#\\d+")) {
      return quoted + " is not a number. Remove the #, or put a space after it to make a comment.";
    }
    if (CellText.isInfinity(cell) || Tokens.isMissing(cell)) {
      return quoted + " is not a finite number. Replace it, or remove the row.";
    }
    if (CellText.isQuantity(cell)) {
      return quoted
          + " is not a plain number. Write the column without units, brackets or signs of currency.";
    }
    return quoted + " is not a number, as the column's other values are. " + advice.adviseOnWord();
  }
}
