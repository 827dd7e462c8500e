package perceptron.report.internal.drawing;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;

/** Writes a shape as the data of an SVG path. */
public final class SvgPath {
  private SvgPath() {}

  /** To a tenth of a unit. */
  public static String of(Shape shape) {
    StringBuilder data = new StringBuilder();
    double[] values = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int kind = path.currentSegment(values);
      data.append("MLQCZ".charAt(kind)); // In the order of PathIterator's constants.
      int count = kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind);
      for (int k = 0; k < count; k++) {
        data.append(k == 0 ? "" : " ").append(number(values[k]));
      }
    }
    return data.toString();
  }

  static String number(double value) {
    long tenths = Math.round(10 * value);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : BigDecimal.valueOf(tenths, 1).toString();
  }
}
