package perceptron.report.internal.space;

/** The part of a plane that a picture shows. */
public record Window(Range x, Range y) {
  /** Data space is always drawn this much wider than high. */
  public static final double ASPECT = 4.0 / 3;

  /** Columns whose scales differ by more than this are taken to have different units. */
  private static final double COMPARABLE = 1.6;

  /** Widened to one scale on both axes, if they are near it, so that distances look true. */
  Window evened() {
    double wider = x.span() / ASPECT / y.span();
    return Math.max(wider, 1 / wider) > COMPARABLE
        ? this
        : new Window(x.times(Math.max(1, 1 / wider)), y.times(Math.max(1, wider)));
  }
}
