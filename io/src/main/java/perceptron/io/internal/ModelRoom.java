package perceptron.io.internal;

import perceptron.core.InvalidInputException;

/** The limits on a model file, and an account of the memory that one has taken while it loads. */
public final class ModelRoom {
  /** The format itself goes 6 deep. */
  static final int DEEPEST_NESTING = 16;

  static final int LONGEST_NAME = 1_000_000;

  /** Setting a learner's parameters takes time in the square of their number. */
  static final int MOST_PARAMETERS = 1000;

  private final long heap;
  private long taken;

  /** Says that a file, which may well be sound, needs more memory. */
  public static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  public ModelRoom(long heap) {
    this.heap = heap;
  }

  /** The other half of the heap is for passing copies, and for the rows to be scored. */
  void requireSpare(long bytes) {
    if (bytes > heap / 2 - taken) {
      throw new Full();
    }
  }

  void take(long bytes) {
    requireSpare(bytes);
    taken += bytes;
  }

  /** Numbers that fit make less text than this. Blank space takes no memory, but takes time. */
  void requireForText(long length) {
    if (length / 2 > heap) {
      throw new Full();
    }
  }

  public InvalidInputException tooLarge(String fileName) {
    return new InvalidInputException(
        "%s does not fit in Java's %s MB of memory. Give Java more, as in JAVA_OPTS=-Xmx%sg."
            .formatted(fileName, heap >> 20, Math.max(8, 4 * (heap >> 30))));
  }
}
