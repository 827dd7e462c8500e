package perceptron.report.internal.drawing;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import perceptron.lab.Comparison;
import perceptron.lab.Comparison.Entry;
import perceptron.lab.Distribution;
import perceptron.lab.MistakeCurve;
import perceptron.report.internal.Wording;
import perceptron.report.internal.drawing.Axes.Axis;
import perceptron.report.internal.drawing.Canvas.Anchor;
import perceptron.report.internal.space.Range;

/** The learners' mistake curves, above a row of histograms for each. */
public final class ComparisonPicture extends Picture {
  private static final int WIDTH = 920;
  private static final int CURVES_HEIGHT = 280;
  private static final int HISTOGRAMS_TOP = 430;
  private static final int ROW_HEIGHT = 200;
  private static final int MARKS_ON_A_CURVE = 6;

  private final Comparison comparison;
  private final List<Entry> entries;
  private final List<Figure> figures = new ArrayList<>();

  /** A column of histograms, which share their axes. A share is shown in per cent. */
  private record Figure(String title, boolean share, Function<Entry, Distribution> of) {}

  public ComparisonPicture(Comparison comparison) {
    this.comparison = comparison;
    this.entries = comparison.entries();
    figures.add(new Figure("updates", false, Entry::updates));
    if (!entries.stream().allMatch(Entry::updatesOnlyOnMistakes)) {
      figures.add(new Figure("online mistakes", false, Entry::mistakes));
    }
    figures.add(
        entries.get(0).testErrorRate().isPresent()
            ? new Figure("test error, %", true, entry -> entry.testErrorRate().orElseThrow())
            : new Figure("training error, %", true, Entry::trainingErrorRate));
  }

  @Override
  String title() {
    return "%s of each learner, in %s order"
        .formatted(Wording.count(comparison.repeats(), "run"), entries.get(0).options().order());
  }

  @Override
  int width() {
    return WIDTH;
  }

  @Override
  int height() {
    return HISTOGRAMS_TOP + ROW_HEIGHT * entries.size() - 20;
  }

  @Override
  void draw(Canvas canvas) {
    canvas.text(title(), 14, 30, 17, Anchor.START, Canvas.INK);
    drawCurves(canvas);
    for (int k = 0; k < entries.size(); k++) {
      double top = HISTOGRAMS_TOP + ROW_HEIGHT * k;
      canvas.fill(Palette.mark(k, 20, top - 19, 5.5), Palette.colour(k));
      String name = Text.shortened(Wording.setting(entries.get(k).options()), 14, WIDTH - 50);
      canvas.text(name, 34, top - 14, 14, Anchor.START, Canvas.INK);
      for (int column = 0; column < figures.size(); column++) {
        drawHistogram(canvas, k, column, top);
      }
    }
  }

  private void drawCurves(Canvas canvas) {
    long[] visits = comparison.curvePoints();
    long last = Math.max(1, visits[visits.length - 1]);
    double most =
        entries.stream().mapToDouble(entry -> entry.curve().after(last)).max().orElseThrow();
    Legend legend = new Legend();
    IntStream.range(0, entries.size())
        .forEach(
            k ->
                legend.add(
                    entries.get(k).options().learner().name(),
                    (on, x, y) -> on.fill(Palette.mark(k, x, y, 5.5), Palette.colour(k))));
    Axis up = new Axis("mean online mistakes so far", new Range(0, 1.05 * Math.max(1, most)), true);
    double left = Axes.leftMargin(up, CURVES_HEIGHT);
    Axes axes =
        new Axes(
            new Rectangle2D.Double(left, 50, WIDTH - left - legend.width() - 44, CURVES_HEIGHT),
            new Axis("rows visited", new Range(0, (double) last), true),
            up);
    axes.draw(canvas);
    legend.draw(canvas, axes.box().getMaxX() + 28, 46);
    for (int k = 0; k < entries.size(); k++) {
      drawCurve(canvas, axes, k, visits);
    }
  }

  private void drawCurve(Canvas canvas, Axes axes, int k, long[] visits) {
    MistakeCurve curve = entries.get(k).curve();
    Path2D line = new Path2D.Double();
    line.moveTo(axes.xOf(0), axes.yOf(0));
    Arrays.stream(visits)
        .forEach(at -> line.lineTo(axes.xOf((double) at), axes.yOf(curve.after(at))));
    canvas.stroke(line, Palette.colour(k), 2);
    // Each learner's marks are set off from the others', so that equal curves both show.
    for (int mark = 0; mark < MARKS_ON_A_CURVE; mark++) {
      double share = (mark + (k + 0.5) / entries.size()) / MARKS_ON_A_CURVE;
      long at = visits[(int) (share * visits.length)];
      canvas.fill(
          Palette.mark(k, axes.xOf((double) at), axes.yOf(curve.after(at)), 5), Palette.colour(k));
    }
  }

  private void drawHistogram(Canvas canvas, int k, int column, double top) {
    Figure figure = figures.get(column);
    List<Distribution.Bin> all =
        entries.stream().flatMap(entry -> figure.of.apply(entry).histogram().stream()).toList();
    // A bin of whole numbers from 5 up to 10 holds 5 to 9, so it is drawn from 4.5 to 9.5.
    DoubleUnaryOperator shown = edge -> figure.share ? 100 * edge : edge - 0.5;
    Range across =
        Range.around(
            all.stream().flatMapToDouble(bin -> DoubleStream.of(bin.from(), bin.to())).map(shown));
    int tallest = all.stream().mapToInt(Distribution.Bin::count).max().orElseThrow();
    Axis up = new Axis("runs", new Range(0, 1.08 * tallest), true);
    double height = ROW_HEIGHT - 90;
    double width = (double) WIDTH / figures.size();
    double margin = Axes.leftMargin(up, height);
    Axes axes =
        new Axes(
            new Rectangle2D.Double(column * width + margin, top, width - margin - 20, height),
            new Axis(figure.title, across, !figure.share),
            up);
    for (Distribution.Bin bin : figure.of.apply(entries.get(k)).histogram()) {
      double left = axes.xOf(shown.applyAsDouble(bin.from()));
      double wide = Math.max(2, axes.xOf(shown.applyAsDouble(bin.to())) - left - 1);
      double y = axes.yOf(bin.count());
      canvas.fill(new Rectangle2D.Double(left, y, wide, axes.yOf(0) - y), Palette.colour(k));
    }
    axes.draw(canvas);
  }
}
