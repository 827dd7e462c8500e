package perceptron.report.internal.replay;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.report.internal.drawing.SvgPath;
import perceptron.report.internal.replay.Scene.Dot;
import perceptron.report.internal.replay.Scene.Frame;
import perceptron.report.internal.replay.Scene.Line;
import perceptron.report.internal.replay.Scene.Standing;
import perceptron.report.internal.space.Arrows;
import perceptron.report.internal.space.Contours;
import perceptron.report.internal.space.DataSpace;
import perceptron.report.internal.space.Exhibit;
import perceptron.report.internal.space.Point;
import perceptron.report.internal.space.Snapshot;

/** Makes the frames of a page, from the start, each update that is kept, and the result. */
final class Frames {
  private final Exhibit exhibit;
  private final DataSpace space;
  private final BusyRows busy;
  private final WeightSpace weights;
  private final List<Verdict> verdicts;

  Frames(
      Exhibit exhibit,
      DataSpace space,
      BusyRows busy,
      WeightSpace weights,
      List<Verdict> verdicts) {
    this.exhibit = exhibit;
    this.space = space;
    this.busy = busy;
    this.weights = weights;
    this.verdicts = verdicts;
  }

  Frame start() {
    LinearModel start = Rerun.start(exhibit);
    Hyperplane first = start.learnedHyperplanes().get(0);
    Standing standing =
        standing(
            0,
            0,
            0,
            start,
            new double[exhibit.data().size()],
            Working.primalAtStart(exhibit, first),
            Working.dualAtStart(exhibit, first));
    return frame("The start", space.snapshot(start, List.of()), null, standing);
  }

  Frame of(Step step) {
    Point point = point(step.row());
    Snapshot snapshot = space.snapshot(step.after(), List.of(point));
    Arrows arrows =
        exhibit.options().kernel().isLinear()
            ? space
                .arrows(
                    step.before().asLinear().orElseThrow(),
                    step.after().asLinear().orElseThrow(),
                    step.scorer(),
                    snapshot.x())
                .orElse(null)
            : null;
    boolean afterGap = step.afterGap() && !space.moves();
    Scene.Visit visit =
        new Scene.Visit(
            dot(point, space.xOf(point, step.after())),
            space.xOf(point, step.before()),
            arrows,
            afterGap ? regions(space.snapshot(step.before(), List.of())) : null);
    Working working = new Working(exhibit, step);
    Standing standing =
        standing(
            step.scorer(),
            step.k(),
            step.epoch(),
            step.after(),
            step.alphas(),
            working.primal(),
            working.dual());
    return frame(step.caption(exhibit), snapshot, visit, standing);
  }

  Frame result(Snapshot delivered) {
    String caption =
        switch (OptionTraits.getDelivery(exhibit.options())) {
          case LAST -> "The result";
          case POCKET -> "The result: the best weights on the way";
          case AVERAGE -> "The result: the average of all the weights";
          case VOTE -> "The result: the vote of all the weights";
        };
    return frame(caption, delivered, null, null);
  }

  /** A training row, as the result places it. */
  Dot dot(int row) {
    return dot(point(row), space.xOf(point(row), exhibit.model()));
  }

  Dot dot(Point point, double x) {
    return new Dot(x, space.yOf(point), point.classIndex(), point.number(), point.test());
  }

  private Point point(int row) {
    return Point.of(exhibit.data(), row, exhibit.model(), false);
  }

  private Standing standing(
      int scorer,
      long k,
      long epoch,
      Model model,
      double[] alphas,
      List<Line> primal,
      List<Line> dual) {
    return new Standing(
        scorer,
        k,
        epoch,
        primal,
        dual,
        rough(busy.rows().mapToObj(row -> alphas[row]).toList()),
        rough(weights.coordinates().apply(model, scorer)),
        rough(verdicts.get(scorer).chain(k, model, alphas)));
  }

  /** The further digits would be much of the page's size. */
  private static List<Double> rough(List<Double> values) {
    return values.stream()
        .map(
            value ->
                Double.isFinite(value) ? Double.valueOf(NumberFormatter.format(value, 7)) : value)
        .toList();
  }

  private Frame frame(
      String caption, Snapshot snapshot, Scene.@Nullable Visit visit, @Nullable Standing standing) {
    return new Frame(
        caption,
        snapshot.x(),
        space.moves()
            ? Arrays.stream(snapshot.xs())
                .mapToObj(x -> Math.round(Contours.SIDE * snapshot.x().shareOf(x)))
                .toList()
            : null,
        Base64.getEncoder().encodeToString(snapshot.wrong().toByteArray()),
        snapshot.ground(),
        regions(snapshot),
        visit,
        standing);
  }

  private static List<Scene.Region> regions(Snapshot snapshot) {
    return snapshot.regions().stream()
        .map(region -> new Scene.Region(region.classIndex(), SvgPath.of(region.outline())))
        .toList();
  }
}
