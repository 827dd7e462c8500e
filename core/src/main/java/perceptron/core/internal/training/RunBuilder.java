package perceptron.core.internal.training;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Scorer;
import perceptron.core.StopReason;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.filter.FixedWeightFilter;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.Hyperplanes;

/** Makes the result of a session on a data set: its model, and how that does on the rows. */
record RunBuilder(TrainingSession session, TrainingData data) {

  Run buildRun(StopReason stop, CleanPassCounter cleanPasses) {
    cleanPasses.countToEpochLimit(stop);
    Model model = buildModel();
    TrainingMetrics metrics = evaluate(model);
    if (countUntilSeparated(cleanPasses, metrics)) {
      model = buildModel();
      metrics = evaluate(model);
    } else if (stop == StopReason.CONVERGED && metrics.getErrorCount() > 0) {
      model = correctRounding(model);
      metrics = evaluate(model);
    }
    return new Run(
        model,
        session.getStates().get(0).perceptron.getForm(),
        data.allowsExactDecisions() ? Arithmetic.EXACT : Arithmetic.FLOAT,
        cleanPasses.verifyStop(stop, metrics.getErrorCount()),
        session.countEpochs(),
        session.countUpdates(),
        session.countMistakes(),
        UpdateCounter.asList(sumUpdateCounts()),
        LabeledRows.countTrainingRows(data.labeled.data),
        metrics.getErrorCount(),
        metrics.getLoss(),
        Duration.ofNanos(System.nanoTime() - data.startNanos));
  }

  Model buildModel() {
    return session.createModelBuilder().buildModel();
  }

  TrainingMetrics evaluate(Model model) {
    if (!(model instanceof LinearModel linear)) {
      return TrainingMetrics.of(model, data.labeled);
    }
    SubproblemState first = session.getStates().get(0);
    if (session.getStates().size() > 1 || !first.subproblem.isExact) {
      return TrainingMetrics.of(data.problem, linear, data.labeled, FixedWeightFilter.NONE);
    }
    Hyperplane hyperplane = linear.learnedHyperplane();
    BinaryProblem problem = first.subproblem.createBinaryProblem();
    FixedWeightFilter filter =
        first.perceptron.getFilter().forFixedWeights(Hyperplanes.toAugmented(hyperplane));
    return problem.rows.isSparse()
        ? TrainingMetrics.of(problem, linear, data.labeled, filter)
        : TrainingMetrics.of(problem, hyperplane, filter);
  }

  /** A clean pass keeps a correct row correct, so the search scores only the wrong ones. */
  private boolean countUntilSeparated(CleanPassCounter cleanPasses, TrainingMetrics before) {
    int loopCount = session.getStates().size();
    return cleanPasses.countUntilSeparated(
        before.findLoopsWithErrors(loopCount),
        () -> {
          Dataset wrongRows = data.labeled.data.keepRows(before::hasError);
          return TrainingMetrics.of(buildModel(), new LabeledRows(wrongRows, data.initial))
              .findLoopsWithErrors(loopCount);
        });
  }

  /** Float arithmetic promises the bits of the plain loop, so its weights stay as they are. */
  private Model correctRounding(Model model) {
    Options options = data.initial.options();
    if (!(model instanceof LinearModel)
        || OptionTraits.aggregatesVisits(options)
        || options.arithmetic() == Arithmetic.FLOAT) {
      return model;
    }
    ModelBuilder builder = session.createModelBuilder();
    List<Scorer> nearest =
        data.allowsExactDecisions() ? builder.buildNearestHyperplanes() : model.scorers();
    return RoundingCorrection.separateRows(data.problem, data.labeled, nearest)
        .map(builder::buildModel)
        .orElse(model);
  }

  private long[] sumUpdateCounts() {
    List<SubproblemState> states = session.getStates();
    if (states.size() == 1) {
      return states.get(0).subproblem.updateCounter.getCounts();
    }
    long[] sum = new long[data.problem.n];
    for (SubproblemState state : states) {
      long[] counts = state.subproblem.updateCounter.getCounts();
      Arrays.setAll(sum, row -> sum[row] + counts[row]);
    }
    return sum;
  }
}
