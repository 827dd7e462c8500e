package perceptron.bench.jobs;

import java.util.stream.Stream;
import perceptron.core.InvalidInputException;

/** The size of a job's input. */
public record Size(int rows, int features, int classes) {
  public Size {
    if (rows < 2 * classes || features < 1 || classes < 2) {
      throw new InvalidInputException(
          "A size needs a feature, two classes, and two rows for each.");
    }
  }

  /** From its {@link #toString}, such as 100x4x2. */
  public static Size parse(String text) {
    if (!text.matches("\\d+x\\d+x\\d+")) {
      throw new InvalidInputException("A size is ROWSxFEATURESxCLASSES, not " + text + ".");
    }
    int[] parts = Stream.of(text.split("x", -1)).mapToInt(Integer::parseInt).toArray();
    return new Size(parts[0], parts[1], parts[2]);
  }

  public Size times(double moreRows, int moreFeatures, int moreClasses) {
    return new Size((int) (rows * moreRows), features * moreFeatures, classes * moreClasses);
  }

  @Override
  public String toString() {
    return rows + "x" + features + "x" + classes;
  }
}
