package perceptron.core.internal.training;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import perceptron.core.Epoch;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.Update;
import perceptron.core.internal.options.MistakeObserver;
import perceptron.core.internal.util.DecimalConversion;

/**
 * Reports a session to an {@link Observer}, through events that compute their values on request.
 */
final class EventDispatcher {
  private final Observer observer;
  private final TrainingSession session;
  private final RunBuilder runBuilder;

  private long reportedUpdateCount;

  /** The event being delivered. Any other would read a state that has since changed. */
  private @Nullable Object currentEvent;

  EventDispatcher(Observer observer, TrainingSession session, RunBuilder runBuilder) {
    this.observer = observer;
    this.session = session;
    this.runBuilder = runBuilder;
  }

  void onStart() {
    if (observer == Observer.NONE) {
      return;
    }
    SubproblemState first = session.getStates().get(0);
    observer.onStart(
        first.subproblem.options.kernel().isLinear()
            ? first.perceptron.getFunctions().get(0).toHyperplane()
            : new Hyperplane(new double[first.subproblem.dimension], 0));
  }

  void observeUpdates(SubproblemState state) {
    if (observer instanceof MistakeObserver mistakeObserver) {
      observeMistakes(state, mistakeObserver);
    }
    if (!observer.watchesUpdates()) {
      return;
    }
    double[] stepSums = new double[session.batch.size()];
    state.loop.addUpdateListener(
        (row, visit, isMistake) -> {
          stepSums[row] += state.perceptron.getLastStep();
          Update update =
              new LazyUpdate(
                  this,
                  state,
                  state.loop.updateCount,
                  state.loop.epochCount + 1,
                  visit,
                  row,
                  isMistake,
                  stepSums[row]);
          currentEvent = update;
          observer.onUpdate(update);
          currentEvent = null;
        });
  }

  /** Subproblems that share their passes are left to a {@link OneVsRestMistakeCounter}. */
  private void observeMistakes(SubproblemState state, MistakeObserver mistakeObserver) {
    int loopCount = session.getStates().size();
    if (loopCount == 1 || !state.subproblem.options.order().makesPasses()) {
      // Each loop selects its own rows, so the visits of the loops are numbered in turn.
      int offset = loopCount == 1 ? 1 : state.subproblem.target.classIndex() + 1;
      state.loop.mistakeListener =
          visit -> mistakeObserver.onMistake((visit - 1) * loopCount + offset);
    }
  }

  void onEpoch() {
    if (observer == Observer.NONE) {
      return;
    }
    long epochCount = session.countEpochs();
    long updateCount = session.countUpdates();
    long maxUpdateCount = 0;
    for (SubproblemState state : session.getStates()) {
      maxUpdateCount = Math.max(maxUpdateCount, state.loop.updateCount);
    }
    double progress =
        runBuilder.data().problem.limits.computeProgress((double) epochCount, maxUpdateCount);
    Epoch epoch = new LazyEpoch(epochCount, updateCount - reportedUpdateCount, progress);
    reportedUpdateCount = updateCount;
    currentEvent = epoch;
    observer.onEpoch(epoch);
    currentEvent = null;
  }

  private void requireCurrent(Object event) {
    if (event != currentEvent) {
      throw new IllegalStateException("Read an event during the call that delivers it.");
    }
  }

  private record LazyUpdate(
      EventDispatcher events,
      SubproblemState state,
      long number,
      long epoch,
      long visit,
      int row,
      boolean isMistake,
      double stepSum)
      implements Update {

    private ClassifierPerceptron getPerceptron() {
      events.requireCurrent(this);
      return state.perceptron;
    }

    @Override
    public int classIndex() {
      ClassTarget target = state.subproblem.target;
      return target.isJoint() ? state.subproblem.batch.getClassIndex(row) : target.classIndex();
    }

    @Override
    public double score() {
      return getPerceptron().margins.getScoreBeforeUpdate(row);
    }

    @Override
    public double alpha() {
      Subproblem subproblem = getPerceptron().subproblem;
      if (!subproblem.isExact) {
        return stepSum;
      }
      BigDecimal updateCount = BigDecimal.valueOf(subproblem.updateCounter.getCounts()[row]);
      return DecimalConversion.toDecimal(subproblem.rate).multiply(updateCount).doubleValue();
    }

    @Override
    public double bias() {
      return getPerceptron().getUpdatedFunction(row).getBias();
    }

    @Override
    public Hyperplane hyperplane() {
      return getPerceptron().getUpdatedFunction(row).toHyperplane();
    }

    @Override
    public Model workingModel() {
      events.requireCurrent(this);
      return events.session.createModelBuilder().buildWorkingModel();
    }
  }

  private final class LazyEpoch implements Epoch {
    private final long number;
    private final long updates;
    private final double progress;
    private @Nullable Model model;
    private @Nullable TrainingMetrics metrics;

    LazyEpoch(long number, long updates, double progress) {
      this.number = number;
      this.updates = updates;
      this.progress = progress;
    }

    @Override
    public long number() {
      return number;
    }

    @Override
    public long updates() {
      return updates;
    }

    @Override
    public double progress() {
      return progress;
    }

    @Override
    public int errors() {
      return getMetrics().getErrorCount();
    }

    @Override
    public double accuracy() {
      int rowCount = LabeledRows.countTrainingRows(runBuilder.data().labeled.data);
      return (double) (rowCount - errors()) / rowCount;
    }

    @Override
    public double loss() {
      return getMetrics().getLoss();
    }

    @Override
    public Model model() {
      if (model == null) {
        requireCurrent(this);
        model = runBuilder.buildModel();
      }
      return model;
    }

    private TrainingMetrics getMetrics() {
      if (metrics == null) {
        requireCurrent(this);
        metrics = runBuilder.evaluate(model());
      }
      return metrics;
    }
  }
}
