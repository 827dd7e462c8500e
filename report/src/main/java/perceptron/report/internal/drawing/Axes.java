package perceptron.report.internal.drawing;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.tinfour.utils.AxisIntervals;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.report.internal.Wording;
import perceptron.report.internal.drawing.Canvas.Anchor;
import perceptron.report.internal.space.Range;

/** A box on a canvas, and the values that it spans. */
record Axes(Rectangle2D box, Axis x, Axis y) {
  private static final int TICK_SIZE = 12;
  private static final int TITLE_SIZE = 14;
  private static final int TICK_LENGTH = 5;

  /** An axis of counts has only whole ticks. */
  record Axis(String title, Range range, boolean counts) {
    /** The ticks, for an axis of this length, with at least this much room for each. */
    double[] ticks(double length, double room) {
      int pixels = (int) Math.min(room, length / 2 - 1);
      return Arrays.stream(
              AxisIntervals.computeIntervals(range.from(), range.to(), pixels, pixels, (int) length)
                  .getLabelCoordinates())
          .map(tick -> Math.abs(tick) < 1e-9 * range.span() ? 0 : tick)
          .filter(tick -> !counts || Math.abs(tick - Math.rint(tick)) < 1e-6)
          .toArray();
    }

    String label(double tick) {
      return counts ? Wording.count(Math.round(tick)) : NumberFormatter.format(tick);
    }

    double widestLabel(double[] ticks) {
      return Arrays.stream(ticks).map(tick -> Text.width(label(tick), TICK_SIZE)).max().orElse(0);
    }
  }

  /** The room that an axis of this height needs on its left. */
  static double leftMargin(Axis y, double height) {
    return y.widestLabel(y.ticks(height, 40)) + 42;
  }

  double xOf(double value) {
    return box.getX() + box.getWidth() * x.range.shareOf(value);
  }

  double yOf(double value) {
    return box.getMaxY() - box.getHeight() * y.range.shareOf(value);
  }

  void draw(Canvas canvas) {
    Path2D lines = new Path2D.Double(box);
    double room = Math.max(50, x.widestLabel(x.ticks(box.getWidth(), 50)) + 14);
    for (double tick : x.ticks(box.getWidth(), room)) {
      double at = xOf(tick);
      lines.append(new Line2D.Double(at, box.getMaxY(), at, box.getMaxY() + TICK_LENGTH), false);
      canvas.text(
          x.label(tick), at, box.getMaxY() + 19, TICK_SIZE, Anchor.MIDDLE, Canvas.FAINT_INK);
    }
    for (double tick : y.ticks(box.getHeight(), 40)) {
      double at = yOf(tick);
      lines.append(new Line2D.Double(box.getX() - TICK_LENGTH, at, box.getX(), at), false);
      canvas.text(y.label(tick), box.getX() - 8, at + 4, TICK_SIZE, Anchor.END, Canvas.FAINT_INK);
    }
    canvas.stroke(lines, Canvas.FAINT_INK, 1);
    String across = Text.shortened(x.title, TITLE_SIZE, box.getWidth());
    canvas.text(
        across, box.getCenterX(), box.getMaxY() + 40, TITLE_SIZE, Anchor.MIDDLE, Canvas.INK);
    String up = Text.shortened(y.title, TITLE_SIZE, box.getHeight());
    double left = box.getX() - leftMargin(y, box.getHeight()) + 24;
    canvas.text(up, left, box.getCenterY(), TITLE_SIZE, Anchor.UPWARD, Canvas.INK);
  }
}
