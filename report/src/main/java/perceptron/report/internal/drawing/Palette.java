package perceptron.report.internal.drawing;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** How each class looks. Seven shapes and eight colours give 56 different marks. */
public final class Palette {
  /** After Okabe and Ito, whose colours stay apart for colour-blind readers. */
  static final List<Color> COLOURS =
      Stream.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x444444, 0xb8ad00)
          .map(Color::new)
          .toList();

  /** Each covers about as much as a circle of radius 1. */
  private static final List<Shape> SHAPES =
      List.of(
          new Ellipse2D.Double(-1, -1, 2, 2),
          polygon(3, 0, 1.4, 1.4),
          polygon(4, 0.5, 1.25, 1.25),
          polygon(4, 0, 1.3, 1.3),
          polygon(3, 0.5, 1.4, 1.4),
          polygon(10, 0, 1.5, 0.7),
          polygon(8, 1, 1.5, 0.6));

  private static final Color NO_CLASS = new Color(0x777777);

  /** The share of a class's colour in its region. */
  private static final double TINT = 0.13;

  private Palette() {}

  /** With its corners at the two radii in turn, the first this many corners past the top. */
  private static Shape polygon(int corners, double turn, double even, double odd) {
    Path2D path = new Path2D.Double();
    for (int k = 0; k < corners; k++) {
      double angle = 2 * Math.PI * (k + turn) / corners;
      double radius = k % 2 == 0 ? even : odd;
      double x = radius * StrictMath.sin(angle);
      double y = -radius * StrictMath.cos(angle);
      if (k == 0) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
    }
    path.closePath();
    return path;
  }

  public static Color colour(int classIndex) {
    return classIndex < 0 ? NO_CLASS : COLOURS.get(classIndex % COLOURS.size());
  }

  public static Color tint(int classIndex) {
    return paler(colour(classIndex), TINT);
  }

  /** This share of the colour, and the rest white. */
  static Color paler(Color colour, double share) {
    IntUnaryOperator paler = channel -> (int) Math.round(255 - share * (255 - channel));
    return new Color(
        paler.applyAsInt(colour.getRed()),
        paler.applyAsInt(colour.getGreen()),
        paler.applyAsInt(colour.getBlue()));
  }

  public static Shape mark(int classIndex, double x, double y, double radius) {
    return new AffineTransform(radius, 0, 0, radius, x, y)
        .createTransformedShape(SHAPES.get(classIndex % SHAPES.size()));
  }

  /** The radius of a mark, in pixels, in a picture of this many. */
  public static double radius(int points) {
    return points <= 30 ? 7 : points <= 300 ? 4.5 : 3;
  }

  public static String hex(Color colour) {
    return "#" + Integer.toHexString(colour.getRGB()).substring(2);
  }
}
