package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.Scorer;
import perceptron.core.StopReason;
import perceptron.core.internal.options.OptionTraits;

/** A subproblem in training: its perceptron, and the loop that runs it. */
final class SubproblemState {
  final Subproblem subproblem;
  final ClassifierPerceptron perceptron;
  final TrainingLoop loop;

  /** Null unless it resumes a model that knew its class. */
  private final @Nullable Checkpoint resumed;

  SubproblemState(
      Subproblem subproblem,
      @Nullable Checkpoint resumed,
      int classCount,
      PerceptronFactory factory,
      Function<ClassifierPerceptron, TrainingLoop> loopFactory) {
    this.subproblem = subproblem;
    this.resumed = resumed;
    List<Checkpoint.State> saved = resumed == null ? List.of() : resumed.states();
    List<BinaryPerceptron> perceptrons = new ArrayList<>();
    for (int c = 0; c < (subproblem.target.isJoint() ? classCount : 1); c++) {
      perceptrons.add(factory.create(subproblem, c < saved.size() ? saved.get(c) : null));
    }
    this.perceptron =
        subproblem.target.isJoint()
            ? new JointPerceptron(subproblem, perceptrons)
            : perceptrons.get(0);
    this.loop = loopFactory.apply(perceptron);
    if (resumed != null) {
      subproblem.memory.restore(saved.get(0));
      loop.resumeAt(resumed.epochs(), resumed.visits());
    }
  }

  /** Stops a resumed subproblem that would have stayed converged in an unbroken run. */
  void stopIfStillConverged() {
    if (resumed == null || !resumed.converged()) {
      return;
    }
    Options options = subproblem.options;
    boolean isConverged =
        (options.learner().settles() || OptionTraits.runsAllEpochs(options))
            ? perceptron.findViolation(null, 0, subproblem.batch.size()) == Perceptron.NONE
            : perceptron.countMistakes(1) == 0;
    if (isConverged) {
      loop.stop = StopReason.CONVERGED;
    }
  }

  /** The scorers that a model takes from it: the last ones, a pocket, an average or a vote. */
  List<Scorer> deliver(SupportVectorTable table) {
    return subproblem.aggregator.deliver(perceptron.getFunctions(), table, loop.visitCount);
  }

  /** Converts each of its running scores. */
  List<Scorer> mapFunctions(Function<ScoreFunction, Scorer> toScorer) {
    return subproblem.target.toModelScorers(
        perceptron.getFunctions().stream().map(toScorer).toList());
  }

  Form getCheckpointForm() {
    return perceptron.getFunctions().get(0).getCheckpointForm();
  }

  Checkpoint save(SupportVectorTable table) {
    List<Checkpoint.State> states = new ArrayList<>();
    for (ScoreFunction function : perceptron.getFunctions()) {
      Map<String, double[]> arrays = new HashMap<>();
      function.save(arrays, table);
      if (states.isEmpty()) {
        subproblem.memory.save(arrays);
      }
      states.add(new Checkpoint.State(arrays));
    }
    return new Checkpoint(
        getCheckpointForm(),
        loop.previousEpochCount + loop.epochCount,
        loop.visitCount,
        isConverged(),
        subproblem.target.isMirrored(),
        states);
  }

  private boolean isConverged() {
    if (resumed != null && loop.stop == null && loop.visitCount == resumed.visits()) {
      return resumed.converged();
    }
    return loop.stop == StopReason.CONVERGED;
  }
}
