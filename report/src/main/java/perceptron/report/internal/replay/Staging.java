package perceptron.report.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.lab.Diagnosis;
import perceptron.report.internal.Wording;
import perceptron.report.internal.drawing.Palette;
import perceptron.report.internal.replay.Scene.Frame;
import perceptron.report.internal.space.DataSpace;
import perceptron.report.internal.space.Exhibit;
import perceptron.report.internal.space.Point;
import perceptron.report.internal.space.Snapshot;
import perceptron.report.internal.space.Window;

/** Puts the {@link Scene} of a run together. */
public final class Staging {
  /** Leaves room in 3 MB for the dots, the epochs and the scripts. */
  private static final double MOST_FRAME_BYTES = 2.2e6;

  /** About what an update's arithmetic and figures take, for two features and for more. */
  private static final double FEW_FEATURES_BYTES = 1_250;

  private static final double MANY_FEATURES_BYTES = 1_900;

  private static final int MOST_CLASSES_IN_A_TABLE = 20;
  private static final int MOST_WEIGHTS_WRITTEN = 24;

  private final Exhibit exhibit;
  private final Detail detail;
  private final List<Verdict> verdicts;
  private final BusyRows busy;
  private final WeightSpace weights;
  private final DataSpace space;
  private final Frames frames;

  /**
   * Looks for the certificates.
   *
   * @param known one that was found with the run
   * @param window the part of a plane of two features to show; null to fit the rows
   */
  public Staging(
      Exhibit exhibit, Optional<Diagnosis> known, Detail detail, @Nullable Window window) {
    this.exhibit = exhibit;
    this.detail = detail;
    this.verdicts = Verdict.of(exhibit, known, detail.proof());
    this.busy = new BusyRows(exhibit);
    this.weights = WeightSpace.of(exhibit, busy);
    Set<Integer> named = new HashSet<>(busy.rows().boxed().toList());
    verdicts.forEach(verdict -> verdict.witness().forEach(each -> named.add(each.row())));
    this.space = DataSpace.of(exhibit, named, window, detail.cells());
    this.frames = new Frames(exhibit, space, busy, weights, verdicts);
  }

  /** Repeats the run. */
  public Scene scene(String command, List<String> remarks) {
    Snapshot delivered = space.snapshot(exhibit.model(), List.of());
    Frame result = frames.result(delivered);
    Recording recording =
        record(Math.min(detail.updatesFor(exhibit, space), MOST_FRAME_BYTES / bytesLike(result)));
    List<Frame> all = new ArrayList<>(List.of(frames.start()));
    all.addAll(recording.frames);
    all.add(result);

    List<String> notes = new ArrayList<>(remarks);
    recording.updates.note("update").ifPresent(notes::add);
    if (exhibit.options().standardize()) {
      notes.add(
          "The equation and the axes of features are in your units. All else is standardised.");
    }
    List<String> classes = exhibit.model().classes();
    return new Scene(
        exhibit.title(),
        exhibit.outcome(),
        equations(),
        notes,
        command,
        IntStream.range(0, classes.size())
            .mapToObj(c -> Scene.Style.of(classes.get(c), c))
            .toList(),
        plane(delivered),
        all,
        verdicts.stream().map(Verdict::describe).toList(),
        busy.describe(frames::dot, verdicts.stream().allMatch(Verdict::provesHyperplane)),
        weights.axes(),
        recording.ends,
        recording.epochs.note("epoch").orElse(""),
        classes.size() > MOST_CLASSES_IN_A_TABLE ? List.of() : confusions());
  }

  private record Recording(
      Sampling updates, List<Frame> frames, Sampling epochs, List<Scene.EpochEnd> ends) {}

  /** Tries again with fewer updates if the guess at their size was too low. */
  private Recording record(double mostUpdates) {
    Sampling updates = new Sampling(exhibit.run().updates(), mostUpdates);
    Sampling epochs = new Sampling(exhibit.run().epochs(), detail.epochsFor(exhibit));
    List<Frame> kept = new ArrayList<>();
    List<Scene.EpochEnd> ends = new ArrayList<>();
    Rerun.watch(exhibit, updates, step -> kept.add(frames.of(step)), recorder(epochs, ends));
    double bytes = Page.json(kept).getBytes(UTF_8).length;
    return bytes <= MOST_FRAME_BYTES || kept.size() <= 1
        ? new Recording(updates, kept, epochs, ends)
        : record(0.9 * kept.size() * MOST_FRAME_BYTES / bytes);
  }

  /** An update may also hold the regions before it, and may get any of the dots wrong. */
  private double bytesLike(Frame result) {
    int outlines = result.regions().stream().mapToInt(region -> region.outline().length()).sum();
    int dots = space.points().size();
    return space.moves()
        ? MANY_FEATURES_BYTES + 4.2 * dots
        : FEW_FEATURES_BYTES + 2.0 * outlines + dots / 6.0;
  }

  private static Observer recorder(Sampling epochs, List<Scene.EpochEnd> ends) {
    return Observer.ofEpochs(
        epoch -> {
          if (epoch.number() == epochs.next()) {
            ends.add(
                new Scene.EpochEnd(epoch.number(), epoch.errors(), epoch.loss(), epoch.updates()));
            epochs.advance();
          }
        });
  }

  private List<String> equations() {
    Model model = exhibit.model();
    boolean fits =
        (long) model.scorers().size() * exhibit.data().dimension() <= MOST_WEIGHTS_WRITTEN;
    return fits ? model.asLinear().map(LinearModel::equations).orElse(List.of()) : List.of();
  }

  private Scene.Plane plane(Snapshot delivered) {
    List<Point> points = space.points();
    return new Scene.Plane(
        exhibit.data().schema().label(),
        space.xTitle(),
        space.yTitle(),
        space.y(),
        Palette.radius(points.size()),
        IntStream.range(0, points.size())
            .mapToObj(i -> frames.dot(points.get(i), delivered.xs()[i]))
            .toList(),
        space.notes());
  }

  private List<Scene.Confusion> confusions() {
    List<Scene.Confusion> tables = new ArrayList<>(List.of(confusion("Training", exhibit.data())));
    Optional.ofNullable(exhibit.test()).ifPresent(rows -> tables.add(confusion("Test", rows)));
    return tables;
  }

  private Scene.Confusion confusion(String name, Dataset rows) {
    Evaluation evaluation = Evaluation.of(exhibit.model(), rows);
    return new Scene.Confusion(
        name + " rows: accuracy " + Wording.percent(evaluation.accuracy()), evaluation.confusion());
  }
}
