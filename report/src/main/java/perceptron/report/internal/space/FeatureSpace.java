package perceptron.report.internal.space;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.internal.util.Vectors;

/** Two features in the user's units; or one, against the row's number. */
final class FeatureSpace extends DataSpace {
  /** An exercise of this few rows is worked near the origin, where its first boundaries lie. */
  private static final int FEW_ROWS = 20;

  private static final double NEAR = 0.6;

  private final boolean isLine;
  private final Window window;
  private final Contours contours;

  /** The points, and then the mesh's nodes. */
  private final Rows probes;

  FeatureSpace(Exhibit exhibit, List<Point> points, @Nullable Window given, int cells) {
    super(exhibit, points);
    this.isLine = exhibit.data().dimension() == 1;
    this.window = given == null ? fitted() : given;
    boolean straight =
        exhibit.model().asLinear().isPresent() && exhibit.model().scorers().size() == 1;
    // With the points as nodes, even an island too small for the grid is drawn.
    this.contours =
        straight
            ? new Contours(List.of(), 1)
            : new Contours(
                points.stream().map(this::shares).filter(at -> isInside(at, 0)).toList(), cells);
    this.probes =
        Rows.of(
            exhibit.data().dimension(),
            Stream.concat(points.stream().map(Point::x), contours.nodes().stream().map(this::rowAt))
                .toList());
  }

  private Window fitted() {
    if (isLine) {
      return new Window(
          Range.around(column(0)), Range.around(points.stream().mapToDouble(this::yOf)));
    }
    Window tight = new Window(Range.around(column(0)), Range.around(column(1)));
    boolean nearOrigin =
        exhibit.size() <= FEW_ROWS
            && Stream.of(tight.x(), tight.y())
                .allMatch(range -> Math.abs(range.shareOf(0) - 0.5) <= 0.5 + NEAR);
    IntFunction<Range> withZero =
        j -> Range.around(DoubleStream.concat(column(j), DoubleStream.of(0))).times(1.15);
    return (nearOrigin ? new Window(withZero.apply(0), withZero.apply(1)) : tight).evened();
  }

  private DoubleStream column(int j) {
    return exhibit
        .tables()
        .flatMapToDouble(
            table -> IntStream.range(0, table.size()).mapToDouble(i -> table.rows().get(i).get(j)));
  }

  private Point2D shares(Point point) {
    return new Point2D.Double(window.x().shareOf(point.x().get(0)), window.y().shareOf(yOf(point)));
  }

  private static boolean isInside(Point2D shares, double margin) {
    return Math.max(Math.abs(shares.getX() - 0.5), Math.abs(shares.getY() - 0.5)) < 0.5 - margin;
  }

  private Row rowAt(Point2D shares) {
    double x = window.x().at(shares.getX());
    return isLine ? Row.of(x) : Row.of(x, window.y().at(shares.getY()));
  }

  @Override
  public String xTitle() {
    return exhibit.data().schema().features().get(0);
  }

  @Override
  public String yTitle() {
    return isLine ? "row" : exhibit.data().schema().features().get(1);
  }

  @Override
  public Range y() {
    return window.y();
  }

  @Override
  public double yOf(Point point) {
    return isLine ? point.number() : point.x().get(1);
  }

  @Override
  public double xOf(Point point, Model model) {
    return point.x().get(0);
  }

  @Override
  public boolean moves() {
    return false;
  }

  @Override
  public int probes() {
    return probes.size();
  }

  @Override
  public Snapshot snapshot(Model model, List<Point> others) {
    double[][] scores = model.scores(probes);
    double[][] atNodes = Arrays.copyOfRange(scores, points.size(), scores.length);
    boolean two = model.classes().size() == 2;
    List<Snapshot.Region> regions =
        Arrays.stream(atNodes)
            .mapToInt(Model::classOf)
            .filter(c -> !two || c == 1)
            .distinct()
            .sorted()
            .mapToObj(
                c ->
                    new Snapshot.Region(
                        c,
                        contours.outline(
                            k -> Vectors.computeMargin(atNodes[k], c),
                            k -> Model.classOf(atNodes[k]) == c)))
            .toList();
    return new Snapshot(
        window.x(),
        points.stream().mapToDouble(point -> xOf(point, model)).toArray(),
        Snapshot.wrong(points, scores),
        two ? 0 : Snapshot.NO_CLASS,
        regions);
  }

  @Override
  public Optional<Arrows> arrows(LinearModel before, LinearModel after, int scorer, Range x) {
    Hyperplane now = after.hyperplanes().get(scorer);
    Point2D normal = onScreen(now);
    Point2D middle = new Point2D.Double(0.5, 0.5);
    double length = Math.hypot(normal.getX(), normal.getY());
    double distance = now.score(rowAt(middle)) / length;
    Point2D nearest =
        new Point2D.Double(
            0.5 - distance * (normal.getX() / length) / Window.ASPECT,
            0.5 - distance * (normal.getY() / length));
    return Arrows.of(
        isInside(nearest, 0.05) ? nearest : middle,
        onScreen(before.hyperplanes().get(scorer)),
        normal);
  }

  /** The score's gradient, which is square to the boundary whatever the scales of the axes. */
  private Point2D onScreen(Hyperplane hyperplane) {
    double[] w = hyperplane.weights();
    return new Point2D.Double(
        w[0] * window.x().span() / Window.ASPECT, isLine ? 0 : w[1] * window.y().span());
  }

  @Override
  Optional<String> explanation() {
    return isLine
        ? Optional.of("There is one feature. Height only keeps the rows apart.")
        : Optional.empty();
  }
}
