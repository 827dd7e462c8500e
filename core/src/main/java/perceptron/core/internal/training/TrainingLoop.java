package perceptron.core.internal.training;

import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import perceptron.core.Options;
import perceptron.core.StopReason;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;

/**
 * The one training loop, for every learner, form, order and arithmetic. It asks a {@link
 * VisitOrder} for the next violating row, has the {@link Perceptron} learn it, and counts.
 */
public final class TrainingLoop {
  /** Reading the interrupt flag at every update would slow the fastest runs. */
  private static final int UPDATES_PER_CANCEL_CHECK = 16;

  private final Perceptron perceptron;
  final VisitOrder order;
  private final UpdateCounter updateCounter;
  private final BooleanSupplier isCancelled;

  private final boolean makesPasses;
  private final boolean settles;
  private final boolean runsAllEpochs;

  /** A stream's limit is known only once its rows are counted. */
  Limits limits;

  private @Nullable UpdateListener updateListener;

  /** Receives the visit number of each mistake, whether or not it leads to an update. */
  @Nullable LongConsumer mistakeListener;

  /** Tests the current weights on every row. Only a learner that does not settle needs it. */
  BooleanSupplier separatesRows = () -> false;

  /** The epochs of the run that this one resumes. */
  long previousEpochCount;

  /** Up to the end of the last batch, those of a resumed run included. */
  long visitCount;

  long epochCount;
  long updateCount;
  long mistakeCount;

  /** Null while it runs. */
  @Nullable StopReason stop;

  private long updatesBeforeEpoch;
  private long mistakesBeforeEpoch;

  interface UpdateListener {
    void onUpdate(int row, long visit, boolean isMistake);
  }

  public TrainingLoop(
      Perceptron perceptron,
      UpdateCounter updateCounter,
      Options options,
      Limits limits,
      BooleanSupplier isCancelled) {
    this.perceptron = perceptron;
    this.order = VisitOrder.of(perceptron, updateCounter.getCounts().length, options);
    this.updateCounter = updateCounter;
    this.isCancelled = isCancelled;
    this.limits = limits;
    this.makesPasses = options.order().makesPasses();
    this.settles = options.learner().settles();
    this.runsAllEpochs = OptionTraits.runsAllEpochs(options);
  }

  /** Updates on each violating row before {@code endIndex}, or until a limit is reached. */
  void advance(int endIndex) {
    for (int row; (row = order.findNextRow(endIndex)) != Perceptron.NONE; ) {
      long visit = visitCount + order.getVisitCount();
      if (perceptron.isDeclined(row)) {
        countMistake(visit);
        order.skipDeclinedRow();
        continue;
      }
      if (stopsBeforeUpdate()) {
        visitCount -= order.getLastVisitCount();
        return;
      }
      boolean isMistake = perceptron.learnRow(row, visit);
      updateCounter.add(row);
      updateCount++;
      if (isMistake) {
        countMistake(visit);
      }
      if (updateListener != null) {
        updateListener.onUpdate(row, visit, isMistake);
      }
    }
  }

  private boolean stopsBeforeUpdate() {
    if (updateCount == limits.updates()) {
      stop = limits.updateLimitReason();
      return true;
    }
    if (updateCount % UPDATES_PER_CANCEL_CHECK == 0 && isCancelled.getAsBoolean()) {
      stop = StopReason.INTERRUPTED;
      return true;
    }
    return false;
  }

  private void countMistake(long visit) {
    mistakeCount++;
    if (mistakeListener != null) {
      mistakeListener.accept(visit);
    }
  }

  /** Visits a whole batch, and returns whether it made an update. */
  boolean runBatch(int rowCount) {
    long updatesBeforeBatch = updateCount;
    beginBatch();
    advance(rowCount);
    endBatch();
    return updateCount > updatesBeforeBatch;
  }

  void beginBatch() {
    order.begin(previousEpochCount + epochCount);
  }

  void endBatch() {
    visitCount += order.getVisitCount();
  }

  /** Decides whether to stop, and returns whether the epoch counts as one. */
  boolean endEpoch() {
    boolean hasUpdated = updateCount > updatesBeforeEpoch;
    boolean hasConverged = stop == null && (!hasUpdated || hasConvergedDespiteUpdates());
    boolean isCounted = hasUpdated || (hasConverged && makesPasses);
    epochCount += isCounted ? 1 : 0;
    if (hasConverged) {
      stop = StopReason.CONVERGED;
    } else if (stop == null && epochCount == limits.epochs()) {
      stop = StopReason.EPOCH_LIMIT;
    }
    updatesBeforeEpoch = updateCount;
    mistakesBeforeEpoch = mistakeCount;
    return isCounted;
  }

  /** An update on a correct row can make an earlier row wrong, so the final weights are tested. */
  private boolean hasConvergedDespiteUpdates() {
    return !settles
        && mistakeCount == mistakesBeforeEpoch
        && (!runsAllEpochs || epochCount + 1 == limits.epochs())
        && separatesRows.getAsBoolean();
  }

  /** Runs alone, on one batch, until it stops. */
  public StopReason run() {
    while (stop == null) {
      if (isCancelled.getAsBoolean()) {
        return StopReason.INTERRUPTED;
      }
      runBatch(updateCounter.getCounts().length);
      endEpoch();
    }
    return stop;
  }

  /** Listeners are called in the order in which they were added. */
  void addUpdateListener(UpdateListener listener) {
    UpdateListener first = updateListener;
    updateListener =
        first == null
            ? listener
            : (row, visit, isMistake) -> {
              first.onUpdate(row, visit, isMistake);
              listener.onUpdate(row, visit, isMistake);
            };
  }

  void resumeAt(long epochs, long visits) {
    previousEpochCount = epochs;
    visitCount = visits;
  }

  /** Replaces another loop within a stream's first epoch. */
  void copyCountsFrom(TrainingLoop other) {
    updateCount = other.updateCount;
    mistakeCount = other.mistakeCount;
    stop = other.stop;
  }

  /** Counts passes without an update, and reads no row. A negative count removes them. */
  void addCleanPasses(long passCount, long rowCount) {
    visitCount += passCount * rowCount;
    epochCount += makesPasses ? passCount : 0;
  }

  public long getEpochCount() {
    return epochCount;
  }

  public long getUpdateCount() {
    return updateCount;
  }

  public long getVisitCount() {
    return visitCount;
  }
}
