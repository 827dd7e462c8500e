package perceptron.io.internal.xlsx;

import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.TextLine;

/** The rows of one sheet, with each cell as the text that a CSV file would have for it. */
final class SheetRowReader implements Closeable {
  private static final int SECONDS_PER_DAY = 86_400;

  /** In a format: literal text, padding, colours, locales and fractions of a second. */
  private static final Pattern DECORATION =
      Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|(?<=s)\\.0+");

  private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(?=.*[ymdhs])[^0#?]*");

  /** The built-in formats of Asian dates, which have a number and no code. */
  private static final Pattern ASIAN_DATES = Pattern.compile("2[7-9]|3[0-6]|5[0-8]");

  /** OOXML's ST_Xstring escape, which the library leaves undecoded: _x000D_ is a CR. */
  private static final Pattern ESCAPED_CHARACTER = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final XlsxArchive zip;
  private final ReadableWorkbook workbook;
  private final Iterator<Row> rows;
  private final char decimalMark;
  private final Map<Integer, Boolean> dateFormats = new HashMap<>();

  /** The characters in the rows so far, with one for each cell. */
  long characterCount;

  @SuppressWarnings("StreamResourceLeak") // Closing the workbook closes its sheets.
  SheetRowReader(XlsxArchive zip, int sheet, char decimalMark) {
    this.zip = zip;
    this.workbook = zip.openWorkbook();
    this.rows =
        zip.translateFailures(() -> workbook.getSheet(sheet).orElseThrow().openStream().iterator());
    this.decimalMark = decimalMark;
  }

  /** The next row that holds anything, up to its last such cell. Null at the end. */
  @Nullable TextLine readRow() {
    while (zip.translateFailures(rows::hasNext)) {
      TextLine line = zip.translateFailures(() -> toLine(rows.next()));
      if (!line.isBlank()) {
        return line;
      }
    }
    return null;
  }

  private TextLine toLine(Row row) {
    TextLine line = TextLine.empty();
    line.begin(row.getRowNum());
    for (Cell cell : row) {
      String text = cell == null ? "" : formatCell(cell);
      if (!text.isEmpty()) {
        characterCount += text.length() + cell.getColumnIndex() + 1 - line.size();
        padLine(line, cell.getColumnIndex()).add(text);
      }
    }
    return line;
  }

  /** A sheet stores no empty cells. */
  static TextLine padLine(TextLine line, int width) {
    while (line.size() < width) {
      line.add("");
    }
    return line;
  }

  private String formatCell(Cell cell) {
    // Programs that cannot calculate save a formula with no value, or with 0.
    if (cell.getFormula() != null
        && (cell.getRawValue() == null
            || (zip.awaitsCalculation && cell.getRawValue().matches("0?")))) {
      return CellText.UNCALCULATED;
    }
    Object value = cell.getValue();
    if (value instanceof Boolean booleanValue) {
      return booleanValue ? "TRUE" : "FALSE";
    }
    return value instanceof BigDecimal
        ? formatNumericCell(cell)
        : unescape(Objects.toString(value, ""));
  }

  private static String unescape(String text) {
    if (!text.contains("_x")) {
      return text;
    }
    return ESCAPED_CHARACTER
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  private String formatNumericCell(Cell cell) {
    String saved = cell.getRawValue();
    double value = CellText.parseNumber(saved);
    if (!Double.isFinite(value)) {
      return saved;
    }
    if (cell.getDataFormatId() != null
        && dateFormats.computeIfAbsent(cell.getDataFormatId(), id -> isDate(cell))) {
      return formatDate(value);
    }
    // Programs save 5.0999999999999996 or 5.0, which as a name or category is not 5.1 or 5.
    boolean isCanonical = saved.length() < 16 && !saved.endsWith(".0");
    return (isCanonical ? saved : NumberFormatter.formatFullPrecision(value))
        .replace('.', decimalMark);
  }

  private static boolean isDate(Cell cell) {
    String format = cell.getDataFormatString();
    return format == null
        ? ASIAN_DATES.matcher(cell.getDataFormatId().toString()).matches()
        : DATE_FORMAT.matcher(DECORATION.matcher(format).replaceAll("")).matches();
  }

  /** As a count of days it would pass for a measurement, unlike the same date in a CSV file. */
  private String formatDate(double days) {
    LocalDate first = workbook.isDate1904() ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    LocalDateTime dateTime = first.atStartOfDay().plusSeconds(Math.round(SECONDS_PER_DAY * days));
    if (days >= 0 && days < 1) {
      return dateTime.toLocalTime().toString();
    }
    return dateTime.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? dateTime.toLocalDate().toString()
        : dateTime.toLocalDate() + " " + dateTime.toLocalTime();
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
