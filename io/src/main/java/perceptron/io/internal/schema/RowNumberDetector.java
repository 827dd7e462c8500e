package perceptron.io.internal.schema;

import java.util.function.Consumer;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.TableHeader;

/** Detects a column of consecutive integers, which numbers the rows. */
final class RowNumberDetector implements Consumer<ParsedLine> {
  /** In a smaller table, 1, 2, 3, … is as likely to be a feature of a textbook example. */
  private static final int MIN_ROWS = 10;

  /** Enough to see a grid's coordinate start again. A pipe may be endless. */
  private static final int MAX_CHECKED_ROWS = 10_000;

  private final int column;
  private double first;
  private long count;
  private boolean consecutive = true;

  private RowNumberDetector(int column) {
    this.column = column;
  }

  static boolean isRowNumberColumn(DataTable table, int column) {
    if (table.tableHeader().style != TableHeader.CellSyntax.FREE_FORM
        || table.sample().size() < MIN_ROWS) {
      return false;
    }
    RowNumberDetector sample = new RowNumberDetector(column);
    table.sample().forEach(sample);
    if (!sample.consecutive) {
      return false;
    }
    RowNumberDetector all = new RowNumberDetector(column);
    table.scan(
        false,
        block -> new RowNumberDetector(column),
        block -> {
          all.append(block.first, block.count, block.consecutive);
          return all.consecutive && all.count < MAX_CHECKED_ROWS;
        });
    return all.consecutive;
  }

  @Override
  public void accept(ParsedLine line) {
    if (consecutive) {
      double value = CellText.parseNumber(line.getColumnText(column));
      append(value, 1, value >= 0 && value == Math.rint(value));
    }
  }

  private void append(double start, long rowCount, boolean areConsecutive) {
    if (count == 0) {
      first = start;
    }
    consecutive &= areConsecutive && (rowCount == 0 || start == first + (double) count);
    count += rowCount;
  }
}
