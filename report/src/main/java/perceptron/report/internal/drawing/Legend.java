package perceptron.report.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.report.internal.drawing.Canvas.Anchor;

/** A column of symbols and their meanings. */
final class Legend {
  private static final int SIZE = 13;
  private static final int LINE = 24;
  private static final int SYMBOL = 28;
  private static final int WIDEST_TEXT = 220;

  private final List<Entry> entries = new ArrayList<>();

  /** Draws itself about a point. */
  interface Symbol {
    void draw(Canvas canvas, double x, double y);
  }

  private record Entry(String text, @Nullable Symbol symbol) {}

  /** An entry without a symbol is a heading. */
  void add(String text, @Nullable Symbol symbol) {
    entries.add(new Entry(Text.shortened(text, SIZE, WIDEST_TEXT), symbol));
  }

  double width() {
    return SYMBOL
        + entries.stream().mapToDouble(each -> Text.width(each.text, SIZE)).max().orElse(0);
  }

  void draw(Canvas canvas, double left, double top) {
    for (int k = 0; k < entries.size(); k++) {
      Entry entry = entries.get(k);
      double y = top + LINE * (k + 0.5);
      if (entry.symbol == null) {
        canvas.text(entry.text, left, y + 4.5, SIZE, Anchor.START, Canvas.FAINT_INK);
      } else {
        entry.symbol.draw(canvas, left + 10, y);
        canvas.text(entry.text, left + SYMBOL, y + 4.5, SIZE, Anchor.START, Canvas.INK);
      }
    }
  }
}
