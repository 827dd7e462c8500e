package perceptron.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Run;
import perceptron.lab.Comparison;
import perceptron.report.internal.drawing.ComparisonPicture;
import perceptron.report.internal.drawing.Film;
import perceptron.report.internal.drawing.PictureFormat;
import perceptron.report.internal.drawing.Scatter;
import perceptron.report.internal.replay.Animation;
import perceptron.report.internal.space.DataSpace;
import perceptron.report.internal.space.Exhibit;

/**
 * A picture of a run: the points by class, the boundary and the mistakes, in the data's own names
 * and units. With more than two features it shows each row's score, and says so. Immutable.
 *
 * <p>A file's name chooses its format: {@code .svg}, {@code .png} or {@code .gif}. Each is written
 * whole, or not at all.
 */
public final class Plot {
  /** On a side of the mesh for a boundary that is not straight. */
  private static final int CELLS = 140;

  private final Exhibit exhibit;

  private Plot(Exhibit exhibit) {
    this.exhibit = exhibit;
  }

  /** For a run, and the rows that it was made on. */
  public static Plot of(Run run, Dataset data) {
    return new Plot(new Exhibit(run, data, null, ""));
  }

  /** With test rows too, which are drawn hollow. */
  public Plot withTest(Dataset rows) {
    return new Plot(exhibit.withTest(rows));
  }

  /** With the data's name in the title. */
  public Plot withName(String name) {
    return new Plot(exhibit.withName(name));
  }

  /**
   * Writes the picture. A GIF shows up to 60 of the updates, and trains again to see them.
   *
   * @throws InvalidInputException if the format is unknown; if a PNG or GIF needs a font that this
   *     machine lacks; or if a GIF's run was resumed or interrupted
   * @throws java.io.UncheckedIOException if it cannot be written
   */
  public void write(Path path) {
    PictureFormat format = PictureFormat.of(path);
    if (format == PictureFormat.GIF) {
      Film.write(Animation.of(exhibit), path);
    } else {
      DataSpace space = DataSpace.of(exhibit, Set.of(), null, CELLS);
      format.write(
          new Scatter(exhibit, space, exhibit.model(), exhibit.outcome(), List.of()), path);
    }
  }

  /** Writes the mistake curves and the histograms of a comparison. */
  public static void writeComparison(Comparison comparison, Path path) {
    PictureFormat.of(path).write(new ComparisonPicture(comparison), path);
  }
}
