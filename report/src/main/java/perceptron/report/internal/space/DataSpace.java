package perceptron.report.internal.space;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.report.internal.Wording;

/**
 * A plane in which to show rows and a model's decisions. Whatever the model, each point lies on the
 * side of the boundary where that model puts it.
 */
public abstract sealed class DataSpace permits FeatureSpace, ScoreSpace {
  final Exhibit exhibit;
  final List<Point> points;

  DataSpace(Exhibit exhibit, List<Point> points) {
    this.exhibit = exhibit;
    this.points = points;
  }

  /**
   * The features themselves if there are at most two, and otherwise the scores.
   *
   * @param kept training rows that a sample must include
   * @param window for two features; null to fit the rows
   * @param cells on a side of the mesh for a boundary that is not straight
   */
  public static DataSpace of(
      Exhibit exhibit, Set<Integer> kept, @Nullable Window window, int cells) {
    List<Point> points = exhibit.points(kept);
    return exhibit.data().dimension() <= 2
        ? new FeatureSpace(exhibit, points, window, cells)
        : new ScoreSpace(exhibit, points);
  }

  public final List<Point> points() {
    return points;
  }

  public abstract String xTitle();

  public abstract String yTitle();

  public abstract Range y();

  /** The point's value on the y axis, which no model changes. */
  public abstract double yOf(Point point);

  public abstract double xOf(Point point, Model model);

  /** Whether a point's x depends on the model. */
  public abstract boolean moves();

  /** The rows that one snapshot scores. */
  public abstract int probes();

  /** With room on the x axis for these other points too. */
  public abstract Snapshot snapshot(Model model, List<Point> others);

  /** The change in one of the models' scores, if this view can show it. */
  public abstract Optional<Arrows> arrows(
      LinearModel before, LinearModel after, int scorer, Range x);

  /** What the view is, if it is not plain from the axes. */
  abstract Optional<String> explanation();

  /** What a reader must know not to be misled. */
  public final List<String> notes() {
    List<String> notes = new ArrayList<>(explanation().stream().toList());
    if (points.size() < exhibit.size()) {
      notes.add(
          "The points are a sample: %s of %s. All rows count in the figures."
              .formatted(Wording.count(points.size()), Wording.count(exhibit.size(), "row")));
    }
    return notes;
  }
}
