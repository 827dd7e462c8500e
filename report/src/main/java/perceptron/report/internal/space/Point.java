package perceptron.report.internal.space;

import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.internal.data.Labels;

/**
 * A row in a picture.
 *
 * @param classIndex its place among the model's classes
 * @param number what a person calls it
 */
public record Point(Row x, int classIndex, int number, boolean test) {
  public static Point of(Dataset data, int row, Model model, boolean test) {
    return new Point(
        data.rows().get(row),
        Labels.requireIndex(model.classes(), data.label(row)),
        data.rowNumber(row),
        test);
  }

  static Rows rowsOf(List<Point> points) {
    return Rows.of(points.get(0).x.dimension(), points.stream().map(Point::x).toList());
  }
}
