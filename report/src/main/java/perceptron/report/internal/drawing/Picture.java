package perceptron.report.internal.drawing;

/** Something to draw, on white. */
public abstract class Picture {
  Picture() {}

  /** For readers who cannot see it. */
  abstract String title();

  abstract int width();

  abstract int height();

  abstract void draw(Canvas canvas);
}
