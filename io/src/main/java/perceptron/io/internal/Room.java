package perceptron.io.internal;

import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.MemoryBudget;

/** The limits on a data file, each with its message. */
public final class Room {
  public static final String ADVICE =
      "Give Java more, as in JAVA_OPTS=-Xmx8g. Only train --stream, predict and evaluate take any size.";

  public static final int MAX_COLUMNS = 250_000;
  public static final int MAX_LINE_LENGTH = 1 << 22;
  public static final int MAX_INDEX = 100_000_000;
  public static final int MAX_CLASSES = 10_000;

  private static final long MAX_VALUES = 2_000_000_000;

  /** About what a feature takes in training, with its name. */
  private static final int BYTES_PER_FEATURE = 200;

  private Room() {}

  /** The size of rows, with this many values in all, if they are stored sparsely. */
  public static double sparseBytes(long rows, long values) {
    return 12.0 * (double) values + 4.0 * (double) rows;
  }

  public static double denseBytes(long rows, long features) {
    return 8.0 * (double) rows * (double) features;
  }

  /** Rejects rows that, with their labels, would not fit. */
  public static void requireMemoryForRows(String fileName, long rows, long values, double bytes) {
    if (values > MAX_VALUES) {
      throw new InvalidInputException(
          fileName + " holds over 2 billion values, too many for memory. Train with --stream.");
    }
    if (bytes + Integer.BYTES * (double) rows > (double) MemoryBudget.ROWS.getBytes()) {
      throw createTooLargeError(fileName);
    }
  }

  public static InvalidInputException createTooLargeError(String fileName) {
    return new InvalidInputException(
        "%s does not fit in Java's %s MB of memory. %s"
            .formatted(fileName, MemoryBudget.getHeapBytes() >> 20, ADVICE));
  }

  public static boolean hasMemoryForFeatures(long features) {
    return features <= MemoryBudget.LARGE_OBJECT.getBytes() / BYTES_PER_FEATURE;
  }

  public static InvalidInputException createTooManyFeaturesError(String location, String detail) {
    return new InvalidInputException(
        ("%s: %s, and Java's %s MB of memory hold %s features. Use fewer, or give Java more,"
                + " as in JAVA_OPTS=-Xmx8g.")
            .formatted(
                location,
                detail,
                MemoryBudget.getHeapBytes() >> 20,
                MemoryBudget.LARGE_OBJECT.getBytes() / BYTES_PER_FEATURE));
  }

  public static InvalidInputException createTooManyColumnsError(String location) {
    return new InvalidInputException(
        "%s has over %s columns, which is the limit. Use the LIBSVM format for wider data."
            .formatted(location, MAX_COLUMNS));
  }
}
