package perceptron.core.internal.training;

import static perceptron.core.internal.training.Perceptron.NONE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import perceptron.core.Options;
import perceptron.core.internal.util.RandomStreams;

/** The visiting orders. Each leads the loop from one violating row to the next. */
interface VisitOrder {
  /** Begins a batch. Epochs count from 0, and continue in a resumed run. */
  void begin(long epoch);

  /**
   * The next row to update on, or a mistake that the learner declines; {@link Perceptron#NONE} once
   * the epoch reaches index {@code to}. An order that makes no passes goes to the end of the epoch.
   */
  int findNextRow(int to);

  /** Continues after the row just found, on which no update was made. */
  default void skipDeclinedRow() {}

  /** The rows visited in this batch, the one just found included. */
  long getVisitCount();

  /** Those of the visits that finding the last row took, and that a resumed run would repeat. */
  default int getLastVisitCount() {
    return 1;
  }

  static VisitOrder of(Perceptron perceptron, int n, Options options) {
    return switch (options.order()) {
      case CYCLIC -> new FileOrder(perceptron, 1);
      case REPEAT -> new FileOrder(perceptron, 0);
      case SHUFFLED -> new Shuffled(perceptron, n, options.seed(), true);
      case SHUFFLED_ONCE -> new Shuffled(perceptron, n, options.seed(), false);
      case RESTART -> new Restart(perceptron, n);
      case WORST -> new Worst(perceptron, n);
      case RANDOM -> new RandomSelection(perceptron, n, options.seed());
    };
  }

  /** Visits every row in each epoch. */
  abstract class Pass implements VisitOrder {
    /** The index, within the epoch, of the next visit. */
    int nextIndex;

    /** The row at each index of this epoch; null for file order. */
    abstract int @Nullable [] getPermutation();
  }

  /** After an update, continues at the next row (a step of 1) or tries the same row again (0). */
  final class FileOrder extends Pass {
    private final Perceptron perceptron;
    private final int step;
    private long repeatCount;

    FileOrder(Perceptron perceptron, int step) {
      this.perceptron = perceptron;
      this.step = step;
    }

    @Override
    public void begin(long epoch) {
      nextIndex = 0;
      repeatCount = 0;
    }

    @Override
    public int findNextRow(int to) {
      int row = perceptron.findViolationOrMistake(null, nextIndex, to);
      if (row == NONE) {
        nextIndex = to;
      } else {
        nextIndex = row + step;
        repeatCount += 1 - step;
      }
      return row;
    }

    @Override
    public void skipDeclinedRow() {
      nextIndex += 1 - step;
      repeatCount -= 1 - step;
    }

    @Override
    public long getVisitCount() {
      return nextIndex + repeatCount;
    }

    @Override
    int @Nullable [] getPermutation() {
      return null;
    }
  }

  final class Shuffled extends Pass {
    private final Perceptron perceptron;
    private final long seed;
    private final boolean shufflesEachEpoch;
    private final int[] permutation;
    private boolean isShuffled;

    Shuffled(Perceptron perceptron, int n, long seed, boolean shufflesEachEpoch) {
      this.perceptron = perceptron;
      this.seed = seed;
      this.shufflesEachEpoch = shufflesEachEpoch;
      this.permutation = new int[n];
    }

    @Override
    public void begin(long epoch) {
      if (shufflesEachEpoch || !isShuffled) {
        Arrays.setAll(permutation, row -> row);
        RandomStreams.forOrder(seed, shufflesEachEpoch ? epoch : 0).shuffle(permutation);
        isShuffled = true;
      }
      nextIndex = 0;
    }

    @Override
    public int findNextRow(int to) {
      int index = perceptron.findViolationOrMistake(permutation, nextIndex, to);
      nextIndex = index == NONE ? to : index + 1;
      return index == NONE ? NONE : permutation[index];
    }

    @Override
    public long getVisitCount() {
      return nextIndex;
    }

    @Override
    int[] getPermutation() {
      return permutation;
    }
  }

  /** Selects each row from all rows, and counts n selections as an epoch. */
  abstract class Selection implements VisitOrder {
    final Perceptron perceptron;
    final int n;
    int remainingSelections;
    private long visitCount;
    private int lastVisitCount;

    Selection(Perceptron perceptron, int n) {
      this.perceptron = perceptron;
      this.n = n;
    }

    abstract int selectRow();

    /** The visits that it took to select this row, or to find none. */
    int countVisits(int row) {
      return row == NONE ? 0 : 1;
    }

    @Override
    public void begin(long epoch) {
      remainingSelections = n;
      visitCount = 0;
    }

    @Override
    public final int findNextRow(int to) {
      if (remainingSelections-- == 0) {
        return NONE;
      }
      int row = selectRow();
      lastVisitCount = countVisits(row);
      visitCount += lastVisitCount;
      return row;
    }

    @Override
    public final long getVisitCount() {
      return visitCount;
    }

    @Override
    public final int getLastVisitCount() {
      return lastVisitCount;
    }
  }

  final class Restart extends Selection {
    private boolean isClean;
    private int scanStart;
    private int lastRow;

    Restart(Perceptron perceptron, int n) {
      super(perceptron, n);
    }

    @Override
    int selectRow() {
      lastRow = isClean ? NONE : perceptron.findViolationOrMistake(null, scanStart, n);
      return lastRow;
    }

    @Override
    int countVisits(int row) {
      int visits = isClean ? 0 : (row == NONE ? n : row + 1) - scanStart;
      isClean = row == NONE;
      scanStart = 0;
      return visits;
    }

    @Override
    public void skipDeclinedRow() {
      scanStart = lastRow + 1;
      remainingSelections++;
    }
  }

  final class Worst extends Selection {
    Worst(Perceptron perceptron, int n) {
      super(perceptron, n);
    }

    @Override
    int selectRow() {
      return perceptron.findWorstViolation();
    }
  }

  /**
   * A uniform selection among the violating rows. While they are common, a few draws from all rows
   * find one far sooner than a list of them all, and each is as likely either way.
   */
  final class RandomSelection extends Selection {
    private final long seed;
    private final int[] violations;
    private RandomStreams random;

    RandomSelection(Perceptron perceptron, int n, long seed) {
      super(perceptron, n);
      this.seed = seed;
      this.violations = new int[n];
      this.random = RandomStreams.forOrder(seed, 0);
    }

    @Override
    public void begin(long epoch) {
      super.begin(epoch);
      random = RandomStreams.forOrder(seed, epoch);
    }

    @Override
    int selectRow() {
      for (int draws = n / 8; draws > 0; draws--) {
        int row = random.nextInt(n);
        if (perceptron.isViolation(row)) {
          return row;
        }
      }
      int count = 0;
      for (int row = perceptron.findViolation(null, 0, n);
          row != NONE;
          row = perceptron.findViolation(null, row + 1, n)) {
        violations[count++] = row;
      }
      return count == 0 ? NONE : violations[random.nextInt(count)];
    }
  }
}
