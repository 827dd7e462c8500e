package perceptron.core.internal.training;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import perceptron.core.Options;
import perceptron.core.StopReason;
import perceptron.core.internal.options.OptionTraits;

/**
 * Continues an average or a vote whose running weights have converged: up to the epoch limit if one
 * is given, and otherwise until it separates the rows too. Each such pass makes no update and only
 * adds n visits, so it is counted without reading a row.
 */
public final class CleanPassCounter {
  /** A tenth of the largest count that a model file holds, which leaves capacity to resume. */
  private static final long MAX_VISITS = 100_000_000_000_000L;

  /** Past this many epochs, the listener is called only each time that their number doubles. */
  private static final long MAX_CONSECUTIVE_EVENTS = 1000;

  private final List<TrainingLoop> loops;
  private final long rowCount;
  private final Options options;
  private final Runnable epochListener;

  private final boolean countsToLimit;
  private final boolean countsUntilSeparated;

  /** For each loop, the epoch to count up to once it has converged. */
  private final long[] targetEpochs;

  /** The last real epoch is reported only once each class's count of clean passes is known. */
  private boolean isEventPending;

  public CleanPassCounter(
      List<TrainingLoop> loops, long rowCount, Options options, Runnable epochListener) {
    this.loops = loops;
    this.rowCount = rowCount;
    this.options = options;
    this.epochListener = epochListener;
    this.countsToLimit =
        OptionTraits.aggregatesVisits(options) && OptionTraits.runsAllEpochs(options);
    this.countsUntilSeparated = OptionTraits.aggregatesVisits(options) && !countsToLimit;
    this.targetEpochs = new long[loops.size()];
    if (countsToLimit) {
      long maxEpochs = options.maxEpochs().orElseThrow();
      Arrays.setAll(targetEpochs, k -> Math.min(maxEpochs, getMaxPassCount(loops.get(k))));
    }
  }

  /** Ends an epoch of the running loops, which those that have converged count too. */
  void endEpoch() {
    if (countsToLimit) {
      advanceTo(getEpochCount());
    }
    isEventPending = countsUntilSeparated && loops.stream().allMatch(loop -> loop.stop != null);
    if (!isEventPending) {
      epochListener.run();
    }
  }

  /** With a given epoch limit, counts the remaining epochs of each loop that has converged. */
  public void countToEpochLimit(StopReason stop) {
    if (countsToLimit && stop != StopReason.INTERRUPTED) {
      advanceToTargets();
    }
  }

  /**
   * With no epoch limit given, counts the fewest passes that let each converged loop separate its
   * rows; none if no count does. Returns whether it counted any.
   *
   * @param loopsWithErrors the indices of the loops whose delivered score has training errors now
   * @param findLoopsWithErrors finds those again, after the visits have changed
   */
  public boolean countUntilSeparated(BitSet loopsWithErrors, Supplier<BitSet> findLoopsWithErrors) {
    if (!countsUntilSeparated) {
      return false;
    }
    long[] passCounts = findMinPassCounts(loopsWithErrors, findLoopsWithErrors);
    if (options.order().makesPasses()) {
      Arrays.setAll(targetEpochs, k -> loops.get(k).epochCount + passCounts[k]);
    } else {
      addPasses(passCounts, 1); // Such an order counts its epochs in updates.
    }
    advanceToTargets();
    return Arrays.stream(passCounts).anyMatch(count -> count > 0);
  }

  /** The reason to report, given the training errors of the delivered model. */
  public StopReason verifyStop(StopReason stop, long errorCount) {
    if (stop != StopReason.CONVERGED || errorCount == 0) {
      return stop;
    }
    return countsToLimit ? StopReason.EPOCH_LIMIT : StopReason.STALLED;
  }

  /** Exponential search and then bisection, for all loops at once. */
  private long[] findMinPassCounts(BitSet loopsWithErrors, Supplier<BitSet> findLoopsWithErrors) {
    long[] tooFew = new long[loops.size()];
    long[] enough = new long[loops.size()]; // 0 until a sufficient count is known.
    BitSet undecided = new BitSet();
    loopsWithErrors.stream().filter(k -> hasConverged(loops.get(k))).forEach(undecided::set);
    while (!undecided.isEmpty()) {
      long[] trial = new long[loops.size()];
      undecided.stream()
          .forEach(
              k -> trial[k] = enough[k] == 0 ? 2 * tooFew[k] + 1 : (tooFew[k] + enough[k]) / 2);
      addPasses(trial, 1);
      BitSet failed = findLoopsWithErrors.get();
      addPasses(trial, -1);
      for (int k : undecided.stream().toArray()) {
        (failed.get(k) ? tooFew : enough)[k] = trial[k];
        boolean canDouble = 2 * tooFew[k] < getMaxPassCount(loops.get(k));
        undecided.set(k, enough[k] == 0 ? canDouble : enough[k] > tooFew[k] + 1);
      }
    }
    return enough;
  }

  private void addPasses(long[] passCounts, int sign) {
    for (int k = 0; k < passCounts.length; k++) {
      loops.get(k).addCleanPasses(sign * passCounts[k], rowCount);
    }
  }

  private void advanceToTargets() {
    long epochCount = getEpochCount();
    advanceTo(epochCount);
    if (isEventPending) {
      epochListener.run();
    }
    while (advanceTo(epochCount < MAX_CONSECUTIVE_EVENTS ? epochCount + 1 : 2 * epochCount)) {
      epochCount = getEpochCount();
      epochListener.run();
    }
  }

  /** Advances each converged loop to this epoch or its target. Returns whether any advanced. */
  private boolean advanceTo(long epoch) {
    boolean hasAdvanced = false;
    for (int k = 0; k < targetEpochs.length; k++) {
      TrainingLoop loop = loops.get(k);
      long passCount = Math.min(epoch, targetEpochs[k]) - loop.epochCount;
      if (hasConverged(loop) && passCount > 0) {
        loop.addCleanPasses(passCount, rowCount);
        hasAdvanced = true;
      }
    }
    return hasAdvanced;
  }

  private static boolean hasConverged(TrainingLoop loop) {
    return loop.stop == StopReason.CONVERGED;
  }

  private long getEpochCount() {
    long max = 0;
    for (TrainingLoop loop : loops) {
      max = Math.max(max, loop.epochCount);
    }
    return max;
  }

  private long getMaxPassCount(TrainingLoop loop) {
    return (MAX_VISITS - loop.visitCount) / Math.max(1, rowCount);
  }
}
