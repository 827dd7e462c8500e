package perceptron.report.internal.space;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Rows;
import perceptron.core.internal.util.Vectors;
import perceptron.report.internal.Wording;

/**
 * For more than two features: each row's score, against the direction in which the rows vary most.
 * A flat projection could show a row on the wrong side of the boundary, and this cannot.
 */
final class ScoreSpace extends DataSpace {
  private final boolean twoClasses;
  private final boolean hasNormal;
  private final Rows rows;
  private final LeadingDirection direction;
  private final Range y;
  private final Contours contours = new Contours(List.of(), 1);

  ScoreSpace(Exhibit exhibit, List<Point> points) {
    super(exhibit, points);
    this.twoClasses = exhibit.model().classes().size() == 2;
    this.rows = Point.rowsOf(points);
    Optional<double[]> normal =
        exhibit
            .model()
            .asLinear()
            .filter(model -> twoClasses)
            .map(model -> model.learnedHyperplane().weights());
    this.hasNormal = normal.isPresent();
    this.direction =
        new LeadingDirection(
            points.stream().map(Point::x).map(exhibit::scaled).toList(),
            normal.orElseGet(() -> new double[rows.dimension()]));
    this.y = Range.around(Range.bulkOf(points.stream().mapToDouble(this::along).toArray()));
  }

  @Override
  public String xTitle() {
    return twoClasses ? "score" : "own class's score less the best other";
  }

  @Override
  public String yTitle() {
    return hasNormal ? "leading remaining direction" : "leading direction";
  }

  @Override
  public Range y() {
    return y;
  }

  @Override
  public double yOf(Point point) {
    return y.clamp(along(point));
  }

  private double along(Point point) {
    return direction.along(exhibit.scaled(point.x()));
  }

  @Override
  public double xOf(Point point, Model model) {
    return xOf(point, model.scores(point.x()));
  }

  private double xOf(Point point, double[] scores) {
    return twoClasses ? scores[0] : Vectors.computeMargin(scores, point.classIndex());
  }

  @Override
  public boolean moves() {
    return true;
  }

  @Override
  public int probes() {
    return rows.size();
  }

  @Override
  public Snapshot snapshot(Model model, List<Point> others) {
    double[][] scores = model.scores(rows);
    double[] xs = new double[points.size()];
    Arrays.setAll(xs, i -> xOf(points.get(i), scores[i]));
    DoubleStream also =
        DoubleStream.concat(
            DoubleStream.of(0), others.stream().mapToDouble(point -> xOf(point, model)));
    Range x = Range.around(DoubleStream.concat(Range.bulkOf(xs), also));
    IntToDoubleFunction atNode = k -> x.at(contours.nodes().get(k).getX());
    Path2D side = contours.outline(atNode, k -> (atNode.applyAsDouble(k) >= 0) == twoClasses);
    return new Snapshot(
        x,
        Arrays.stream(xs).map(x::clamp).toArray(),
        Snapshot.wrong(points, scores),
        twoClasses ? 0 : Snapshot.NO_CLASS,
        List.of(new Snapshot.Region(twoClasses ? 1 : Snapshot.NO_CLASS, side)));
  }

  /** Drawn in the plane that the two vectors span, with the new one along the axis of scores. */
  @Override
  public Optional<Arrows> arrows(LinearModel before, LinearModel after, int scorer, Range x) {
    if (!twoClasses) {
      return Optional.empty();
    }
    DMatrixRMaj old = new DMatrixRMaj(before.learnedHyperplane().weights());
    DMatrixRMaj unit = new DMatrixRMaj(after.learnedHyperplane().weights());
    double length = NormOps_DDRM.normF(unit);
    NormOps_DDRM.normalizeF(unit);
    double along = CommonOps_DDRM.dot(old, unit);
    CommonOps_DDRM.addEquals(old, -along, unit);
    return Arrows.of(
        new Point2D.Double(x.shareOf(0), 0.5),
        new Point2D.Double(along, NormOps_DDRM.normF(old)),
        new Point2D.Double(length, 0));
  }

  @Override
  Optional<String> explanation() {
    return Optional.of(
        "%s do not fit a flat picture. Across is %s. Up is the direction in which the %srows vary most%s.%s"
            .formatted(
                Wording.count(rows.dimension(), "feature"),
                twoClasses
                    ? "each row's score, so the boundary is at 0"
                    : "how far each row's own class leads, so a row left of 0 is wrong",
                exhibit.model().scaling().isPresent() ? "standardised " : "",
                hasNormal ? ", of those square to the final w" : "",
                rows.size() < Range.FEW_AMONG ? "" : " A far outlier is drawn on the edge."));
  }
}
