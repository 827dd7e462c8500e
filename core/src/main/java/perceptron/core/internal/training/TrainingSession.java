package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Row;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.learners.Delivery;

/**
 * Runs the subproblems of one model over batches of rows. A data set is one batch, a stream is
 * many, and in online learning each row is one.
 */
public final class TrainingSession {
  final TrainingBatch batch = new TrainingBatch();

  private final PerceptronFactory factory;

  /** Null unless all the rows are in memory. */
  private final @Nullable TrainingData data;

  private final BooleanSupplier isCancelled;

  private InitialState initial;
  private Limits limits;
  private SupportVectorTable table;
  private List<SubproblemState> states = List.of();
  private List<TrainingLoop> loops = List.of();

  /** The loops that had not stopped when the epoch began. */
  private TrainingLoop[] runningLoops = {};

  /** Trains on a data set to the end. */
  public static Run fit(TrainingData data, PerceptronFactory factory, Observer observer) {
    TrainingSession session =
        new TrainingSession(
            data.initial,
            data,
            factory,
            data.problem.limits,
            Thread.currentThread()::isInterrupted);
    RunBuilder runBuilder = new RunBuilder(session, data);
    EventDispatcher events = new EventDispatcher(observer, session, runBuilder);
    BlockScheduler scheduler = BlockScheduler.of(session, data, observer);
    CleanPassCounter cleanPasses =
        new CleanPassCounter(
            session.getLoops(), data.problem.n, data.initial.options(), events::onEpoch);

    session.prepareInMemoryRun(data, events);
    StopReason stop = session.runEpochs(() -> session.learnBatch(scheduler), cleanPasses::endEpoch);
    return runBuilder.buildRun(stop, cleanPasses);
  }

  TrainingSession(
      InitialState initial,
      @Nullable TrainingData data,
      PerceptronFactory factory,
      Limits limits,
      BooleanSupplier isCancelled) {
    this.initial = initial;
    this.data = data;
    this.factory = factory;
    this.limits = limits;
    this.isCancelled = isCancelled;
    this.table = SupportVectorTable.of(initial);
    if (data != null) {
      batch.load(data.labeled, data.problem.rows);
    }
    createSubproblems();
  }

  /**
   * Runs every loop until it stops.
   *
   * @param epoch gives each batch of one epoch to {@link #learnBatch}
   */
  StopReason runEpochs(Runnable epoch, Runnable afterEpoch) {
    findRunningLoops();
    while (runningLoops.length > 0) {
      if (isCancelled.getAsBoolean()) {
        return StopReason.INTERRUPTED;
      }
      epoch.run();
      if (endEpoch()) {
        afterEpoch.run();
      }
    }
    return findStopReason();
  }

  /** Visits each row of the batch, for each subproblem that has not stopped. */
  void learnBatch(BlockScheduler scheduler) {
    scheduler.run(runningLoops, batch.size());
  }

  /** Returns whether the epoch counts as one. */
  private boolean endEpoch() {
    boolean isCounted = false;
    boolean hasAnyStopped = false;
    for (TrainingLoop loop : runningLoops) {
      isCounted |= loop.endEpoch();
      hasAnyStopped |= loop.stop != null;
    }
    if (hasAnyStopped) {
      findRunningLoops();
    }
    return isCounted;
  }

  private void findRunningLoops() {
    List<TrainingLoop> running = new ArrayList<>(loops);
    running.removeIf(loop -> loop.stop != null);
    runningLoops = running.toArray(new TrainingLoop[0]);
  }

  /** The run has converged only if each subproblem has. */
  private StopReason findStopReason() {
    StopReason reason = StopReason.CONVERGED;
    for (TrainingLoop loop : loops) {
      if (reason == StopReason.CONVERGED || loop.stop == StopReason.INTERRUPTED) {
        reason = Objects.requireNonNull(loop.stop);
      }
    }
    return reason;
  }

  private void createSubproblems() {
    states = CheckpointReader.readStarts(initial).stream().map(this::createState).toList();
    loops = states.stream().map(state -> state.loop).toList();
    findRunningLoops();
  }

  private SubproblemState createState(CheckpointReader.SubproblemStart start) {
    Subproblem subproblem = new Subproblem(initial, batch, data, table, start);
    // Rows that are not all in memory can be visited only in the order in which they come.
    Options options = data == null ? initial.options().withOrder(Order.CYCLIC) : initial.options();
    return new SubproblemState(
        subproblem,
        start.checkpoint(),
        initial.countScoredClasses(),
        factory,
        perceptron ->
            new TrainingLoop(perceptron, subproblem.updateCounter, options, limits, isCancelled));
  }

  /** Connects what needs all the rows at once: the test for convergence, pockets and observers. */
  private void prepareInMemoryRun(TrainingData rows, EventDispatcher events) {
    Model previous = initial.previous();
    // A previous pocket stays until it is beaten on the present rows, unless a class is new.
    boolean resumesPockets =
        OptionTraits.getDelivery(initial.options()) == Delivery.POCKET
            && previous != null
            && previous.classes().equals(initial.classes());
    double[][] previousScores =
        previous != null && resumesPockets ? previous.scores(rows.labeled.data.rows()) : null;
    events.onStart();
    for (SubproblemState state : states) {
      state.loop.separatesRows = () -> state.perceptron.countMistakes(1) == 0;
      state.stopIfStillConverged();
      events.observeUpdates(state);
      if (state.subproblem.aggregator instanceof PocketAggregator pocket) {
        if (previous != null && previousScores != null) {
          pocket.restore(previous, previousScores, rows.labeled, initial.options().ties());
        }
        pocket.offer(state.perceptron);
        state.loop.addUpdateListener((row, visit, isMistake) -> pocket.offer(state.perceptron));
      }
    }
  }

  /** Loads a batch of a stream, which is already scaled. */
  void loadBatch(Dataset scaled) {
    batch.load(new LabeledRows(scaled, initial), scaled.rows());
  }

  /** Learns a batch of one row, which is already scaled. Returns whether it made an update. */
  boolean learnRow(Row scaled, int classIndex, double weight) {
    batch.load(scaled, classIndex, weight);
    boolean hasUpdated = false;
    for (TrainingLoop loop : runningLoops) {
      hasUpdated |= loop.runBatch(1);
    }
    return hasUpdated;
  }

  /** Past two classes, each new one needs a new score, so the session resumes its own model. */
  void addClasses(List<String> labels) {
    InitialState extended = initial.withClasses(labels);
    if (extended.countScoredClasses() > initial.countScoredClasses()) {
      restart(
          InitialState.resume(createModelBuilder().buildModel(), initial.options())
              .withClasses(labels));
    } else {
      initial = extended;
    }
  }

  /** Continues from another state. A class that was already being learned keeps its counts. */
  void restart(InitialState newInitial) {
    Map<Integer, TrainingLoop> oldLoops = new HashMap<>();
    states.forEach(state -> oldLoops.put(state.subproblem.target.classIndex(), state.loop));
    initial = newInitial;
    table = SupportVectorTable.of(initial);
    createSubproblems();
    for (SubproblemState state : states) {
      TrainingLoop oldLoop = oldLoops.get(state.subproblem.target.classIndex());
      if (oldLoop != null) {
        state.loop.copyCountsFrom(oldLoop);
      }
    }
  }

  void setLimits(Limits newLimits) {
    limits = newLimits;
    loops.forEach(loop -> loop.limits = newLimits);
  }

  ModelBuilder createModelBuilder() {
    return new ModelBuilder(initial, states, table);
  }

  InitialState getInitialState() {
    return initial;
  }

  List<SubproblemState> getStates() {
    return states;
  }

  List<TrainingLoop> getLoops() {
    return loops;
  }

  /** The most that any subproblem has made. */
  long countEpochs() {
    long max = 0;
    for (int k = 0; k < states.size(); k++) {
      max = Math.max(max, states.get(k).loop.epochCount);
    }
    return max;
  }

  long countUpdates() {
    return sumOverLoops(loop -> loop.updateCount);
  }

  long countMistakes() {
    return sumOverLoops(loop -> loop.mistakeCount);
  }

  private long sumOverLoops(ToLongFunction<TrainingLoop> count) {
    long sum = 0;
    for (int k = 0; k < loops.size(); k++) {
      sum += count.applyAsLong(loops.get(k));
    }
    return sum;
  }
}
