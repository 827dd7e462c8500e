package perceptron.io.internal.xlsx;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.dhatim.fastexcel.reader.CellAddress;
import perceptron.io.internal.table.TextLine;

/**
 * Copies the value of each merged range to all its cells, in one pass over a sheet. A workbook
 * stores it in the top left cell only, so the others would be read as missing values.
 */
final class MergedCellFiller {
  /** Inclusive bounds. Rows count from 1, as lines do, and columns from 0. */
  record MergedRange(int firstRow, int lastRow, int firstColumn, int lastColumn) {
    /** From a reference such as A2:B5. */
    static MergedRange parse(String reference) {
      CellAddress first = new CellAddress(reference.replaceFirst(":.*", ""));
      CellAddress last = new CellAddress(reference.replaceFirst(".*:", ""));
      return new MergedRange(
          first.getRow() + 1, last.getRow() + 1, first.getColumn(), last.getColumn());
    }
  }

  private record ActiveRange(MergedRange range, String value) {}

  private final Queue<MergedRange> pendingRanges;
  private final List<ActiveRange> activeRanges = new ArrayList<>();

  MergedCellFiller(List<MergedRange> ranges) {
    this.pendingRanges =
        new ArrayDeque<>(
            ranges.stream().sorted(Comparator.comparingInt(MergedRange::firstRow)).toList());
  }

  /** Returns the line with its merged cells filled. Lines must come in ascending order. */
  TextLine fillMergedCells(TextLine line) {
    while (!pendingRanges.isEmpty() && pendingRanges.element().firstRow <= line.number) {
      MergedRange range = pendingRanges.remove();
      // Otherwise the range starts in a blank row, or above the data.
      if (range.firstRow == line.number) {
        activeRanges.add(new ActiveRange(range, line.getColumnText(range.firstColumn)));
      }
    }
    activeRanges.removeIf(active -> active.range.lastRow < line.number);
    if (activeRanges.isEmpty()) {
      return line;
    }
    List<String> cells = new ArrayList<>(line.cells());
    for (ActiveRange active : activeRanges) {
      int lastColumn = Math.min(active.range.lastColumn, cells.size() - 1);
      for (int column = active.range.firstColumn; column <= lastColumn; column++) {
        cells.set(column, active.value);
      }
    }
    return TextLine.of(line.number, cells);
  }
}
