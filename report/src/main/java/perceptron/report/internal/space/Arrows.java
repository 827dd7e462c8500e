package perceptron.report.internal.space;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * The normal vector before and after an update, whose difference is the step. Each is {right, up}
 * on the screen, and the longest of the three has length 1.
 *
 * @param foot where they start, as shares of the two axes
 */
public record Arrows(List<Double> foot, List<Double> before, List<Double> after) {
  /** Nothing if both vectors are 0. */
  static Optional<Arrows> of(Point2D foot, Point2D before, Point2D after) {
    double longest =
        DoubleStream.of(
                Math.hypot(before.getX(), before.getY()),
                Math.hypot(after.getX(), after.getY()),
                Math.hypot(after.getX() - before.getX(), after.getY() - before.getY()))
            .max()
            .orElseThrow();
    return longest > 0
        ? Optional.of(new Arrows(rough(foot, 1), rough(before, longest), rough(after, longest)))
        : Optional.empty();
  }

  private static List<Double> rough(Point2D vector, double unit) {
    return DoubleStream.of(vector.getX(), vector.getY())
        .mapToObj(value -> Math.rint(1e4 * (value / unit)) / 1e4 + 0.0)
        .toList();
  }
}
