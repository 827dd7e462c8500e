package perceptron.io.internal.table;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Estimates whether a line with numbers is a header, such as years, wavelengths or the 0, 1, 2, …
 * of pandas. Numeric names are in order, and differ from the values below them.
 */
final class NumericHeaderEstimator {
  private static final int MIN_ROWS_BELOW = 3;
  private static final double PRIOR_ODDS = 0.002;

  // Likelihood ratios of a header to a row.
  private static final double EQUAL_STEP = 10;
  private static final double MIN_UNIT_STEP = 5;
  private static final double MAX_UNIT_STEP = 1_000;
  private static final double STARTS_AT_ZERO = 25;
  private static final double COMMON_NAME = 100;
  private static final double MAX_NEW_VALUE = 50;
  private static final double MAX_UNLIKE_NUMBER = 20;
  private static final double RECURRING_NUMBER = 0.5;
  private static final double RECURRING_WORD = 0.02;

  /** An outlier is this many times the column's range away from it. */
  private static final double OUTLIER_DISTANCE = 3;

  private static final int MAX_COLUMNS = 50;

  private final HeaderSample sample;
  private final int index;
  private final ParsedLine line;
  private final List<ParsedLine> below;

  /** The columns whose names would be numbers. */
  private final int[] columns;

  private final double[] names;

  NumericHeaderEstimator(HeaderSample sample, int index) {
    this.sample = sample;
    this.index = index;
    this.line = sample.lines.get(index);
    this.below = sample.lines.subList(index + 1, sample.lines.size());
    int[] numeric =
        IntStream.range(0, line.size())
            .filter(column -> !Double.isNaN(parseNumber(line, column)))
            .toArray();
    // The label's name may break the order, as in 0, 1, 2, 0 from two joined frames.
    boolean endsOutOfOrder = numeric.length > 2 && !isMonotonic(parseNumbers(line, numeric));
    this.columns = endsOutOfOrder ? Arrays.copyOf(numeric, numeric.length - 1) : numeric;
    this.names = parseNumbers(line, columns);
  }

  /** Whether the names are 0, 1, 2, …, as pandas writes for columns that have none. */
  boolean isZeroBasedSequence() {
    return names.length > 1
        && IntStream.range(0, names.length)
            .allMatch(k -> line.text(columns[k]).equals(Integer.toString(k)));
  }

  double estimateOdds() {
    if (below.size() < MIN_ROWS_BELOW || !isMonotonic(names)) {
      return 0;
    }
    return IntStream.range(0, line.size())
        .filter(sample.usedColumns::get)
        // The label is the likeliest to differ, and is last by default.
        .filter(column -> column < MAX_COLUMNS || column == sample.usedColumns.length() - 1)
        .mapToDouble(this::rateCell)
        .reduce(PRIOR_ODDS * rateSpacing(), (product, ratio) -> product * ratio);
  }

  private double rateSpacing() {
    if (!isEvenlySpaced(names)
        || 2 * below.stream().filter(this::hasSameSpacing).count() > below.size()) {
      return 1;
    }
    // The larger two numbers are, the less often they are consecutive by chance.
    double unitStep =
        Math.abs(names[1] - names[0]) == 1
            ? Math.max(MIN_UNIT_STEP, Math.min(MAX_UNIT_STEP, names[0]))
            : 1;
    return Math.pow(EQUAL_STEP, Math.min(MAX_COLUMNS, names.length - 2))
        * unitStep
        * (isZeroBasedSequence() ? STARTS_AT_ZERO : 1);
  }

  private boolean hasSameSpacing(ParsedLine row) {
    double[] values = parseNumbers(row, columns);
    return values[1] - values[0] == names[1] - names[0] && isEvenlySpaced(values);
  }

  private double rateCell(int column) {
    String cell = line.text(column);
    double number = parseNumber(line, column);
    if (cell.isEmpty()) {
      // pandas gives its index no name.
      return column == 0 && isZeroBasedSequence() ? MAX_NEW_VALUE : 1;
    }
    if (sample.isRepeatedBelow(index, column)) {
      return Double.isNaN(number) ? RECURRING_WORD : RECURRING_NUMBER;
    }
    double newValue = Math.min(MAX_NEW_VALUE, 1 / HeaderSample.estimateNovelty(below, column));
    if (Double.isNaN(number)) {
      return HeaderSample.isCommonName(cell) ? COMMON_NAME * newValue : newValue;
    }
    return isAtypicalValue(column, number)
        ? Math.max(newValue, Math.min(MAX_UNLIKE_NUMBER, 2.0 * below.size()))
        : newValue;
  }

  /** Whether the number is an outlier, or the only one in its column without a decimal mark. */
  private boolean isAtypicalValue(int column, double number) {
    List<ParsedLine> rows =
        below.stream().filter(row -> !Double.isNaN(parseNumber(row, column))).toList();
    DoubleSummaryStatistics range =
        rows.stream().mapToDouble(row -> parseNumber(row, column)).summaryStatistics();
    double margin = OUTLIER_DISTANCE * (range.getMax() - range.getMin());
    return rows.isEmpty()
        || number > range.getMax() + margin
        || number < range.getMin() - margin
        || (isInteger(line, column) && rows.stream().noneMatch(row -> isInteger(row, column)));
  }

  private static boolean isInteger(ParsedLine line, int column) {
    return line.text(column).matches("[+-]?\\d+");
  }

  /** Whether the values are not negative, and strictly ascending or descending. */
  private static boolean isMonotonic(double[] values) {
    return Arrays.stream(values).allMatch(value -> value >= 0)
        && IntStream.range(1, values.length)
            .allMatch(k -> (values[k] - values[k - 1]) * (values[1] - values[0]) > 0);
  }

  private static boolean isEvenlySpaced(double[] values) {
    return values.length > 1
        && IntStream.range(1, values.length)
            .allMatch(k -> values[k] - values[k - 1] == values[1] - values[0]);
  }

  private static double[] parseNumbers(ParsedLine line, int[] columns) {
    return Arrays.stream(columns).mapToDouble(column -> parseNumber(line, column)).toArray();
  }

  /** With either decimal mark, or NaN. */
  private static double parseNumber(ParsedLine line, int column) {
    return CellText.parseNumber(line.getColumnText(column).replace(',', '.'));
  }
}
