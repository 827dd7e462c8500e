package perceptron.report.internal.space;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.tinfour.common.Vertex;
import org.tinfour.contour.Contour;
import org.tinfour.contour.ContourBuilderForTin;
import org.tinfour.standard.IncrementalTin;

/**
 * Outlines where a function is positive, from its values on a mesh over the unit square. Between
 * those it is taken to be linear, so a straight boundary is exact at any angle.
 */
public final class Contours {
  /** Outlines are scaled to a square of this side. */
  public static final int SIDE = 1_000;

  /** The mesh reaches this far past the square, so that an outline closes out of sight. */
  private static final double OVERHANG = 0.02;

  /** A corner that cuts off less than this area is left out. */
  private static final double UNSEEN = 1.5;

  private final List<Point2D> nodes = new ArrayList<>();
  private final IncrementalTin mesh = new IncrementalTin();

  /** A mesh of these nodes, and then those of a grid with this many cells on a side. */
  Contours(List<Point2D> extra, int cells) {
    nodes.addAll(extra);
    Range reach = new Range(-OVERHANG, 1 + OVERHANG);
    List<Vertex> vertices = new ArrayList<>();
    for (int i = 0; i <= cells; i++) {
      double along = reach.at((double) i / cells);
      for (int j = 0; j <= cells; j++) {
        nodes.add(new Point2D.Double(along, reach.at((double) j / cells)));
      }
    }
    for (int k = 0; k < nodes.size(); k++) {
      vertices.add(new Vertex(SIDE * nodes.get(k).getX(), SIDE * nodes.get(k).getY(), 0, k));
    }
    // Four corners further out are always negative, which makes each outline a closed ring.
    for (int corner = 0; corner < 4; corner++) {
      vertices.add(
          new Vertex(SIDE * (corner % 2 == 0 ? -1 : 2), SIDE * (corner < 2 ? -1 : 2), 0, -1));
    }
    mesh.add(vertices, null);
  }

  List<Point2D> nodes() {
    return nodes;
  }

  /**
   * To be filled by the even-odd rule.
   *
   * @param inside whether each node is, which settles a value of 0
   */
  Path2D outline(IntToDoubleFunction value, IntPredicate inside) {
    double[] heights = new double[nodes.size()];
    Arrays.setAll(heights, k -> Math.min(Math.abs(value.applyAsDouble(k)), Double.MAX_VALUE));
    double highest = Math.max(Double.MIN_NORMAL, Arrays.stream(heights).max().orElseThrow());
    Arrays.setAll(heights, k -> (inside.test(k) ? 1 : -1) * Math.max(heights[k] / highest, 1e-300));
    ContourBuilderForTin builder =
        new ContourBuilderForTin(
            mesh,
            vertex -> vertex.getIndex() < 0 ? -1 : heights[vertex.getIndex()],
            new double[] {0},
            false);
    builder.simplify(UNSEEN);
    Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    for (Contour ring : builder.getContours()) {
      outline.append(ring.getPath2D(new AffineTransform()), false);
    }
    return outline;
  }
}
