package perceptron.report.internal.drawing;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import perceptron.core.Model;
import perceptron.report.internal.Wording;
import perceptron.report.internal.drawing.Axes.Axis;
import perceptron.report.internal.drawing.Canvas.Anchor;
import perceptron.report.internal.space.Contours;
import perceptron.report.internal.space.DataSpace;
import perceptron.report.internal.space.Exhibit;
import perceptron.report.internal.space.Point;
import perceptron.report.internal.space.Snapshot;
import perceptron.report.internal.space.Window;

/** The picture of a model in data space: regions, boundary, points and mistakes. */
public final class Scatter extends Picture {
  private static final int TOP = 68;
  private static final int PLOT_HEIGHT = 450;
  private static final int NOTE_SIZE = 12;
  private static final int MOST_CLASSES_NAMED = 12;

  private final Exhibit exhibit;
  private final DataSpace space;
  private final Model model;
  private final Snapshot snapshot;
  private final String caption;
  private final List<Point> visited;
  private final Axes axes;
  private final Legend legend = new Legend();
  private final List<String> notes;

  /**
   * Pictures of one exhibit have one size, and so can be the frames of a film.
   *
   * @param visited the row just updated on, if any
   */
  public Scatter(
      Exhibit exhibit, DataSpace space, Model model, String caption, List<Point> visited) {
    this.exhibit = exhibit;
    this.space = space;
    this.model = model;
    this.snapshot = space.snapshot(model, visited);
    this.caption = caption;
    this.visited = visited;
    Axis y = new Axis(space.yTitle(), space.y(), false);
    this.axes =
        new Axes(
            new Rectangle2D.Double(
                Math.ceil(Axes.leftMargin(y, PLOT_HEIGHT)),
                TOP,
                Window.ASPECT * PLOT_HEIGHT,
                PLOT_HEIGHT),
            new Axis(space.xTitle(), snapshot.x(), false),
            y);
    fillLegend();
    this.notes =
        space.notes().stream()
            .flatMap(note -> Text.lines(note, NOTE_SIZE, textWidth()).stream())
            .toList();
  }

  private void fillLegend() {
    List<String> classes = model.classes();
    legend.add(model.schema().label(), null);
    IntStream.range(0, Math.min(classes.size(), MOST_CLASSES_NAMED))
        .forEach(
            c -> legend.add(classes.get(c), (canvas, x, y) -> mark(canvas, c, false, x, y, 5.5)));
    int unnamed = classes.size() - MOST_CLASSES_NAMED;
    legend.add(unnamed > 0 ? "and " + Wording.count(unnamed) + " more" : "", null);
    legend.add(
        "boundary",
        (canvas, x, y) -> canvas.stroke(new Line2D.Double(x - 9, y, x + 9, y), Canvas.INK, 1.8));
    legend.add(
        "wrong prediction",
        (canvas, x, y) -> {
          canvas.fill(Palette.mark(0, x, y, 4), Palette.colour(Snapshot.NO_CLASS));
          ring(canvas, x, y, 4);
        });
    if (exhibit.test() != null) {
      legend.add(
          "hollow: test row",
          (canvas, x, y) -> canvas.stroke(Palette.mark(0, x, y, 4.5), Canvas.FAINT_INK, 1.5));
    }
    if (!visited.isEmpty()) {
      legend.add("row updated on", (canvas, x, y) -> sights(canvas, x, y, 2));
    }
  }

  @Override
  String title() {
    return exhibit.title();
  }

  @Override
  int width() {
    return (int) Math.ceil(axes.box().getMaxX() + 20 + legend.width() + 12);
  }

  @Override
  int height() {
    return TOP + PLOT_HEIGHT + 56 + 17 * notes.size() + (notes.isEmpty() ? 0 : 6);
  }

  private double textWidth() {
    return width() - axes.box().getX() - 8;
  }

  @Override
  void draw(Canvas canvas) {
    Rectangle2D box = axes.box();
    canvas.text(
        Text.shortened(title(), 17, textWidth()), box.getX(), 30, 17, Anchor.START, Canvas.INK);
    canvas.text(caption, box.getX(), 53, 13, Anchor.START, Canvas.FAINT_INK);
    canvas.clipped(box, () -> drawRegions(canvas));
    axes.draw(canvas);
    drawPoints(canvas);
    legend.draw(canvas, box.getMaxX() + 20, TOP - 4);
    for (int k = 0; k < notes.size(); k++) {
      double y = box.getMaxY() + 65 + 17 * k;
      canvas.text(notes.get(k), box.getX(), y, NOTE_SIZE, Anchor.START, Canvas.FAINT_INK);
    }
  }

  private void drawRegions(Canvas canvas) {
    Rectangle2D box = axes.box();
    AffineTransform toBox = AffineTransform.getTranslateInstance(box.getX(), box.getMaxY());
    toBox.scale(box.getWidth() / Contours.SIDE, -box.getHeight() / Contours.SIDE);
    if (snapshot.ground() != Snapshot.NO_CLASS) {
      canvas.fill(box, Palette.tint(snapshot.ground()));
    }
    for (Snapshot.Region region : snapshot.regions()) {
      canvas.fill(
          region.outline().createTransformedShape(toBox), Palette.tint(region.classIndex()));
    }
    for (Snapshot.Region region : snapshot.regions()) {
      canvas.stroke(region.outline().createTransformedShape(toBox), Canvas.INK, 1.8);
    }
  }

  private void drawPoints(Canvas canvas) {
    List<Point> points = space.points();
    double radius = Palette.radius(points.size());
    double[] xs = Arrays.stream(snapshot.xs()).map(axes::xOf).toArray();
    double[] ys = points.stream().mapToDouble(space::yOf).map(axes::yOf).toArray();
    for (int i = 0; i < points.size(); i++) {
      mark(canvas, points.get(i).classIndex(), points.get(i).test(), xs[i], ys[i], radius);
    }
    snapshot.wrong().stream().forEach(i -> ring(canvas, xs[i], ys[i], radius));
    for (Point point : visited) {
      double x = axes.xOf(space.xOf(point, model));
      double y = axes.yOf(space.yOf(point));
      mark(canvas, point.classIndex(), false, x, y, radius);
      sights(canvas, x, y, radius + 3);
    }
  }

  private static void mark(
      Canvas canvas, int classIndex, boolean test, double x, double y, double radius) {
    Shape shape = Palette.mark(classIndex, x, y, radius);
    canvas.fill(shape, test ? Color.WHITE : Palette.colour(classIndex));
    if (test) {
      canvas.stroke(shape, Palette.colour(classIndex), 1.6);
    }
  }

  private static void ring(Canvas canvas, double x, double y, double radius) {
    canvas.stroke(Palette.mark(0, x, y, 1.5 * radius + 1.5), Canvas.INK, radius / 4 + 0.2);
  }

  private static void sights(Canvas canvas, double x, double y, double radius) {
    canvas.stroke(Palette.mark(2, x, y, 1.5 * radius + 5), Canvas.INK, 2.5);
  }
}
