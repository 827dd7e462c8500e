package perceptron.core.internal.options;

import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Rows;
import perceptron.core.StopReason;

/** The epoch and update limits of a run. They never depend on time, form or storage. */
public record Limits(long epochs, long updates, StopReason updateLimitReason) {
  /** The default for most learners, and the minimum default for the classic and margin rules. */
  public static final int DEFAULT_EPOCHS = 20;

  /** The maximum default for the classic and margin rules. */
  public static final long MAX_DEFAULT_EPOCHS = 1_000_000;

  static final long UNLIMITED = Long.MAX_VALUE;

  /**
   * The default budget of multiplications per run. It is sufficient for the sonar data to converge.
   */
  private static final long DEFAULT_WORK = 1L << 32;

  public static boolean areGiven(Options options) {
    return options.maxEpochs().isPresent() || options.maxUpdates().isPresent();
  }

  public static Limits of(Rows rows, Options options) {
    if (areGiven(options) || !OptionTraits.aimsToConverge(options)) {
      return of(rows.size(), options);
    }
    long passes = computeDefaultPasses(rows, options);
    // In an order that makes no passes, each update may cost a full pass.
    return of(
        rows.size(),
        options.order().makesPasses()
            ? options.withMaxEpochs(passes)
            : options.withMaxUpdates(passes));
  }

  /** The limits for a stream, whose order is cyclic. */
  public static Limits ofStream(long n, long nonZeros, Options options) {
    boolean keepsOptions = areGiven(options) || !OptionTraits.aimsToConverge(options);
    return of(
        1, keepsOptions ? options : options.withMaxEpochs(computePassesForWork(nonZeros + n)));
  }

  /** The options' limits for n rows, or else {@link #DEFAULT_EPOCHS}. */
  public static Limits of(int n, Options options) {
    boolean passes = options.order().makesPasses();
    long epochs = options.maxEpochs().orElse(areGiven(options) ? UNLIMITED : DEFAULT_EPOCHS);
    long updates = options.maxUpdates().orElse(UNLIMITED);
    // Where an epoch is not one visit to each row, E epochs mean at most E·n updates.
    boolean capped = (!passes || options.order() == Order.REPEAT) && epochs < UNLIMITED / n;
    boolean capComesFirst = capped && epochs * n < updates;
    return new Limits(
        passes ? epochs : UNLIMITED,
        capComesFirst ? epochs * n : updates,
        capComesFirst ? StopReason.EPOCH_LIMIT : StopReason.UPDATE_LIMIT);
  }

  public static long computeDefaultPasses(Rows rows, Options options) {
    long n = rows.size();
    return computePassesForWork((options.kernel().isLinear() ? rows.nonZeros() : n * n) + n);
  }

  private static long computePassesForWork(long work) {
    return Math.max(DEFAULT_EPOCHS, Math.min(MAX_DEFAULT_EPOCHS, DEFAULT_WORK / Math.max(1, work)));
  }

  /** The consumed fraction of the nearer limit, from 0 to 1. */
  public double computeProgress(double epochsMade, long updatesMade) {
    return Math.max(epochsMade / epochs, (double) updatesMade / updates);
  }
}
