package perceptron.report.internal.drawing;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** All that a picture needs of a file format. Lengths are in pixels, and y runs down. */
interface Canvas {
  Color INK = new Color(0x1c1c1c);
  Color FAINT_INK = new Color(0x555555);

  /** Which part of a text stands at its place. UPWARD is centred, and turned for a y axis. */
  enum Anchor {
    START,
    MIDDLE,
    END,
    UPWARD
  }

  /** By the even-odd rule. */
  void fill(Shape shape, Color colour);

  void stroke(Shape shape, Color colour, double width);

  /** One line, with its baseline at y. */
  void text(String text, double x, double y, int size, Anchor anchor, Color colour);

  void clipped(Rectangle2D box, Runnable drawing);
}
