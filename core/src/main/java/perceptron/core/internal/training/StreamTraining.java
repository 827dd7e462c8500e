package perceptron.core.internal.training;

import java.time.Duration;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import perceptron.core.Arithmetic;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Scaling;
import perceptron.core.StopReason;
import perceptron.core.StreamRun;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionValidator;

/**
 * Feeds a {@link DataStream} to a {@link TrainingSession}, in file order and in doubles. It makes
 * the same updates as it would on those rows in memory.
 */
public final class StreamTraining {
  private final long startNanos = System.nanoTime();
  private final DataStream stream;
  private final Options options;
  private final TrainingSession session;

  private boolean isFirstEpoch = true;

  // Counted in the first epoch.
  private long rowCount;
  private long trainingRowCount;
  private long nonZeroCount;
  private long missingValueCount;

  private record StreamErrors(long count, BitSet loops) {}

  /** With a model to resume, or null. */
  public StreamTraining(DataStream stream, Options requested, @Nullable Model previous) {
    Options cyclic = requested.withOrder(Order.CYCLIC).withArithmetic(Arithmetic.FLOAT);
    OptionValidator.checkStream(requested, stream.repeats(), previous != null);
    InitialState initial =
        previous == null
            ? createInitialState(stream, cyclic)
            : InitialState.resume(previous, cyclic).withClasses(collectClasses(stream));
    if (stream.repeats()) {
      initial.validateClassWeights();
    }
    this.stream = stream;
    this.options = initial.options();
    Limits limits = Limits.of(1, stream.repeats() ? options : options.withMaxEpochs(1));
    this.session =
        new TrainingSession(
            initial,
            null,
            new PrimalPerceptronFactory(),
            limits,
            Thread.currentThread()::isInterrupted);
  }

  private static InitialState createInitialState(DataStream stream, Options options) {
    InitialState.requireTwoClasses(stream.classes());
    Scaling scaling = options.standardize() ? Scaling.of(stream) : null;
    if (scaling != null && isInterrupted()) {
      throw new InvalidInputException("Interrupted before training began, so there is no model.");
    }
    return new InitialState(options, stream.schema(), stream.classes(), scaling, null);
  }

  /** A stream for a model knows only the model's classes, and a pass finds any new ones. */
  private static List<String> collectClasses(DataStream stream) {
    Set<String> labels = new LinkedHashSet<>(stream.classes());
    if (stream.repeats()) {
      stream.forEach(batch -> labels.addAll(batch.classes()));
    }
    return Labels.collectClasses(labels);
  }

  public StreamRun run() {
    StopReason stop = session.runEpochs(this::runEpoch, () -> {});
    if (stop == StopReason.CONVERGED || stop == StopReason.EPOCH_LIMIT) {
      session.getInitialState().validateClassWeights(); // Only now has a pipe shown every class.
    }
    CleanPassCounter cleanPasses =
        new CleanPassCounter(session.getLoops(), rowCount, options, () -> {});
    cleanPasses.countToEpochLimit(stop);
    OptionalLong errorCount = stream.repeats() ? countErrors(cleanPasses) : OptionalLong.empty();
    if (stop == StopReason.CONVERGED && errorCount.isEmpty()) {
      // Convergence is a claim about the delivered model, and that could not be tested.
      stop = isInterrupted() ? StopReason.INTERRUPTED : StopReason.EPOCH_LIMIT;
    }
    return new StreamRun(
        session.createModelBuilder().buildModel(),
        cleanPasses.verifyStop(stop, errorCount.orElse(0)),
        rowCount,
        missingValueCount,
        session.countEpochs(),
        session.countUpdates(),
        session.countMistakes(),
        trainingRowCount,
        errorCount,
        Duration.ofNanos(System.nanoTime() - startNanos));
  }

  private void runEpoch() {
    stream.read(
        batch -> {
          if (isFirstEpoch) {
            countRows(batch);
          }
          session.addClasses(batch.classes());
          loadBatch(batch);
          session.learnBatch(BlockScheduler.SEQUENTIAL);
          // The first pass over a file continues in any case, to count its rows.
          return (isFirstEpoch && stream.repeats())
              || session.getLoops().stream().anyMatch(loop -> loop.stop == null);
        });
    if (isFirstEpoch && stream.repeats()) {
      session.setLimits(Limits.ofStream(rowCount, nonZeroCount, options));
    }
    isFirstEpoch = false;
    for (SubproblemState state : session.getStates()) {
      state.loop.separatesRows = () -> stream.repeats() && !hasMistake(state.perceptron);
      if (state.loop.stop == null && isInterrupted()) {
        state.loop.stop = StopReason.INTERRUPTED; // A partial pass proves no convergence.
      }
    }
  }

  private void countRows(Dataset batch) {
    rowCount += batch.size();
    trainingRowCount += LabeledRows.countTrainingRows(batch);
    nonZeroCount += batch.rows().nonZeros();
    missingValueCount += batch.missingValues();
  }

  private void loadBatch(Dataset batch) {
    InitialState initial = session.getInitialState();
    Dataset scaled = initial.applyScaling(batch.matchedTo(initial.schema()));
    LabeledRows.validateRows(scaled, options);
    session.loadBatch(scaled);
  }

  private boolean hasMistake(ClassifierPerceptron perceptron) {
    AtomicBoolean isFound = new AtomicBoolean();
    stream.read(
        batch -> {
          loadBatch(batch);
          isFound.set(perceptron.countMistakes(1) > 0);
          return !isFound.get();
        });
    return isFound.get() || isInterrupted();
  }

  /** Counts them for the model to deliver, after any clean passes that it needs. */
  private OptionalLong countErrors(CleanPassCounter cleanPasses) {
    StreamErrors errors = findErrors();
    if (cleanPasses.countUntilSeparated(errors.loops, () -> findErrors().loops)) {
      errors = findErrors();
    }
    return isInterrupted() ? OptionalLong.empty() : OptionalLong.of(errors.count);
  }

  private StreamErrors findErrors() {
    InitialState initial = session.getInitialState();
    Model model = session.createModelBuilder().buildModel();
    AtomicLong count = new AtomicLong();
    BitSet loops = new BitSet();
    stream.forEach(
        batch -> {
          LabeledRows rows = new LabeledRows(batch.matchedTo(initial.schema()), initial);
          TrainingMetrics metrics = TrainingMetrics.of(model, rows);
          count.addAndGet(metrics.getErrorCount());
          loops.or(metrics.findLoopsWithErrors(session.getStates().size()));
        });
    return new StreamErrors(count.get(), loops);
  }

  private static boolean isInterrupted() {
    return Thread.currentThread().isInterrupted();
  }
}
