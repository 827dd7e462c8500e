package perceptron.bench.study;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.report.TableFormat;
import perceptron.report.internal.Grid;
import perceptron.report.internal.Markup;

/** A Markdown table of figures, which also reads well in a terminal. */
final class Table {
  private final Grid grid = new Grid();

  Table(String... titles) {
    grid.add(List.of(titles));
  }

  /** Measured values get three digits, and NaN, which stands for one not measured, gets a dash. */
  void add(Object... cells) {
    grid.add(Stream.of(cells).map(Table::text).toList());
  }

  static String ratio(double ratio) {
    return Double.isNaN(ratio)
        ? "-"
        : String.format(Locale.ROOT, ratio < 10 ? "%.2fx" : "%.1fx", ratio);
  }

  static String verdict(double speed, double goal) {
    return NumberFormatter.format(goal) + (speed >= goal ? "x, met" : "x, missed");
  }

  private static String text(Object cell) {
    if (cell instanceof Double value) {
      if (value.isNaN()) {
        return "-";
      }
      BigDecimal rounded = new BigDecimal(value).round(new MathContext(3));
      return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
    return cell instanceof Number count
        ? String.format(Locale.ROOT, "%,d", count.longValue())
        : cell.toString();
  }

  @Override
  public String toString() {
    return Markup.of(TableFormat.MARKDOWN).table(grid);
  }
}
