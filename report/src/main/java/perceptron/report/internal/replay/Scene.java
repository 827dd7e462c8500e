package perceptron.report.internal.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.report.internal.drawing.Palette;
import perceptron.report.internal.drawing.SvgPath;
import perceptron.report.internal.space.Arrows;
import perceptron.report.internal.space.Range;

/**
 * All that a page shows of a run, worked out. It goes to the page as JSON, and {@code scene.js}
 * gives the same types there. Rows go by the numbers that a person sees.
 *
 * @param frames the start, some or all of the updates, and the result
 * @param scores one for two classes, or else one for each class
 */
@SuppressWarnings("ArrayRecordComponent") // It is only ever written out.
public record Scene(
    String title,
    String outcome,
    List<String> equations,
    List<String> notes,
    String command,
    List<Style> classes,
    Plane plane,
    List<Frame> frames,
    List<Score> scores,
    Dual dual,
    WeightAxes weightAxes,
    List<EpochEnd> epochs,
    String epochsNote,
    List<Confusion> confusions) {

  /** How a class is drawn. The mark is a path of radius 10. */
  public record Style(String label, String colour, String tint, String mark) {
    public static Style of(String label, int classIndex) {
      return new Style(
          label,
          Palette.hex(Palette.colour(classIndex)),
          Palette.hex(Palette.tint(classIndex)),
          SvgPath.of(Palette.mark(classIndex, 0, 0, 10)));
    }
  }

  /** Data space. */
  public record Plane(
      String label,
      String xTitle,
      String yTitle,
      Range y,
      double radius,
      List<Dot> dots,
      List<String> notes) {}

  public record Dot(double x, double y, int classIndex, int row, boolean test) {}

  /**
   * One position of the slider.
   *
   * @param places where the dots move with the model: each one's x, in thousandths of the axis
   * @param wrong a bit for each dot, lowest first, in Base64
   */
  public record Frame(
      String caption,
      Range x,
      @Nullable List<Long> places,
      String wrong,
      int ground,
      List<Region> regions,
      @Nullable Visit visit,
      @Nullable Standing standing) {}

  public record Region(int classIndex, String outline) {}

  /**
   * An update, in data space.
   *
   * @param xBefore where the row lay before it
   * @param regionsBefore given where the frame before is not the state just before
   */
  public record Visit(
      Dot dot, double xBefore, @Nullable Arrows arrows, @Nullable List<Region> regionsBefore) {}

  /**
   * How one score stands after its k-th update.
   *
   * @param alphas for the rows of {@link Dual}
   * @param weights on the {@link WeightAxes}
   * @param chain the four terms of {@link Score#chain}, if it has them
   */
  public record Standing(
      int score,
      long k,
      long epoch,
      List<Line> primal,
      List<Line> dual,
      List<Double> alphas,
      List<Double> weights,
      List<Double> chain) {}

  /** A formula, and the same with its numbers filled in. */
  public record Line(String formula, String numbers) {}

  /**
   * What theory says of one score's task.
   *
   * @param name empty if there is only the one
   * @param chain the names of the terms in Novikoff's proof; empty where it does not apply
   */
  public record Score(
      String name,
      String verdict,
      List<Line> figures,
      List<String> chain,
      List<Witness> witness,
      int witnessesLeftOut,
      String note) {}

  public record Witness(int row, int classIndex, String weight) {}

  /** The rows whose α is followed, and their Gram matrix. */
  public record Dual(
      List<Dot> rows, double[][] gram, String alphaNote, String gramNote, List<String> suspects) {}

  /** The coordinates of w, of which the reader picks two. */
  public record WeightAxes(List<String> titles, String note) {}

  public record EpochEnd(long epoch, int errors, double loss, long updates) {}

  /** The counts are by {@code [actual][predicted]}. */
  public record Confusion(String title, long[][] counts) {}
}
