package perceptron.report.internal.space;

import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.List;
import perceptron.core.Model;

/**
 * How one model sees the points of a {@link DataSpace}.
 *
 * @param xs each point's value on the x axis
 * @param wrong the points that it predicts wrongly
 * @param ground the class of all that no region covers, or {@link #NO_CLASS}
 */
@SuppressWarnings("ArrayRecordComponent") // It is drawn, and never compared.
public record Snapshot(Range x, double[] xs, BitSet wrong, int ground, List<Region> regions) {
  public static final int NO_CLASS = -1;

  /**
   * Where one class is predicted; or with {@link #NO_CLASS}, where a row is wrong.
   *
   * @param outline in a square of {@link Contours#SIDE}, y upwards. All of it that falls within the
   *     square is boundary.
   */
  public record Region(int classIndex, Path2D outline) {}

  static BitSet wrong(List<Point> points, double[][] scores) {
    BitSet wrong = new BitSet();
    for (int i = 0; i < points.size(); i++) {
      wrong.set(i, Model.classOf(scores[i]) != points.get(i).classIndex());
    }
    return wrong;
  }
}
