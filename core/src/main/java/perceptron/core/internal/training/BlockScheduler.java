package perceptron.core.internal.training;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Form;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.options.MistakeObserver;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.Parallel;
import perceptron.core.learners.Delivery;

/**
 * Runs the loops of several classes through a batch together, a block of rows at a time. A block
 * stays in the cache, so each thread reads the data once for all of its classes. The loops are
 * independent, so neither the blocks nor the threads can change a result.
 *
 * @param mistakeCounter sees each block before the loops finish it, and needs a single thread
 */
record BlockScheduler(
    int blockSize, int threadCount, @Nullable OneVsRestMistakeCounter mistakeCounter) {
  /** One loop after another, each over the whole batch. */
  static final BlockScheduler SEQUENTIAL = new BlockScheduler(Integer.MAX_VALUE, 1, null);

  /** Rows of this many values in all stay in the second-level cache. */
  private static final int BLOCK_VALUES = 32_000;

  /** An epoch that reads fewer values than this for all classes would not repay waking a thread. */
  private static final int MIN_VALUES_FOR_THREADS = 500_000;

  static BlockScheduler of(TrainingSession session, TrainingData data, Observer observer) {
    BinaryProblem problem = data.problem;
    Options options = problem.options;
    List<SubproblemState> states = session.getStates();
    long valuesPerRow = 1 + problem.rows.stored() / problem.n;
    boolean sharesPasses = states.size() > 1 && options.order().makesPasses();
    // Wide sparse rows are small beside the weights, which are what must stay in the cache then.
    boolean isWide = problem.rows.isSparse() && (long) states.size() * problem.d > 2 * BLOCK_VALUES;
    boolean usesBlocks =
        sharesPasses && !isWide && states.get(0).perceptron.getForm() == Form.PRIMAL;
    // Pockets of kernel terms would fill the table in an order that depends on the threads.
    boolean sharesTable =
        states.get(0).getCheckpointForm() == Form.DUAL
            && OptionTraits.getDelivery(options) == Delivery.POCKET;
    boolean usesThreads =
        !observer.watchesUpdates()
            && !(observer instanceof MistakeObserver)
            && !sharesTable
            && problem.n * valuesPerRow * states.size() > MIN_VALUES_FOR_THREADS;
    return new BlockScheduler(
        usesBlocks ? (int) Math.max(1, BLOCK_VALUES / valuesPerRow) : problem.n,
        usesThreads ? options.threads() : 1,
        sharesPasses && observer instanceof MistakeObserver mistakeObserver
            ? new OneVsRestMistakeCounter(states, session.batch, mistakeObserver)
            : null);
  }

  void run(TrainingLoop[] loops, int rowCount) {
    int groupCount = Math.min(threadCount, loops.length);
    if (groupCount <= 1) {
      runGroup(loops, 0, 1, rowCount);
    } else {
      Parallel.map(groupCount, groupCount, group -> runGroup(loops, group, groupCount, rowCount));
    }
  }

  /** Runs the loops {@code group}, {@code group + groupCount}, and so on. */
  private int runGroup(TrainingLoop[] loops, int group, int groupCount, int rowCount) {
    for (int k = group; k < loops.length; k += groupCount) {
      loops[k].beginBatch();
    }
    for (int from = 0, to; from < rowCount; from = to) {
      to = from + Math.min(blockSize, rowCount - from);
      if (mistakeCounter != null) {
        mistakeCounter.advance(from, to);
      }
      for (int k = group; k < loops.length; k += groupCount) {
        if (loops[k].stop == null) {
          loops[k].advance(to);
        }
      }
    }
    for (int k = group; k < loops.length; k += groupCount) {
      loops[k].endBatch();
    }
    return group;
  }
}
