package perceptron.lab;

import java.util.Arrays;

/** The mean number of online mistakes that runs had made after each number of visits. */
public final class MistakeCurve {
  private static final int MAX_POINT_COUNT = 2048;

  /** The mistakes, of all runs, at the visits from k·stride + 1 to (k + 1)·stride. */
  private final long[] mistakes = new long[MAX_POINT_COUNT];

  /** A power of two, which doubles whenever a mistake occurs after the last point. */
  private long stride = 1;

  private long lastMistake;
  private int runCount;

  MistakeCurve() {}

  synchronized void addRun() {
    runCount++;
  }

  /** Runs on several threads give the same curve in any order. */
  synchronized void addMistake(long visit) {
    while (visit > stride * MAX_POINT_COUNT) {
      for (int k = 0; k < MAX_POINT_COUNT; k++) {
        mistakes[k] = 2 * k < MAX_POINT_COUNT ? mistakes[2 * k] + mistakes[2 * k + 1] : 0;
      }
      stride *= 2;
    }
    mistakes[(int) ((visit - 1) / stride)]++;
    lastMistake = Math.max(lastMistake, visit);
  }

  /** The curve is known at each multiple of this many visits, which is a power of two. */
  synchronized long getStride() {
    return stride;
  }

  /** The latest visit at which any run made a mistake. The curve is flat from there on. */
  synchronized long getLastMistakeVisit() {
    return lastMistake;
  }

  /** Exact at each of {@link Comparison#curvePoints}, and between them as at the one before. */
  public synchronized double after(long visits) {
    return (double) Arrays.stream(mistakes).limit(visits / stride).sum() / runCount;
  }
}
