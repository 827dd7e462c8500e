package perceptron.lab;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.Ties;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.theory.Certifier;

/**
 * A low-budget separability check before a run, which shortens a run that cannot converge.
 *
 * @param options the requested options, with a short limit if the run cannot converge
 * @param isLimitShortened whether that limit was applied
 */
record SeparabilityPrecheck(
    Dataset data, Options options, Optional<Diagnosis> diagnosis, boolean isLimitShortened) {
  /** Less than the cost of a run without a limit, which a certificate can save. */
  private static final double MAX_OPERATIONS_WITHOUT_LIMIT = 2e9;

  /** A run with a limit may be short, and the certificate is then only informational. */
  private static final double MAX_OPERATIONS_WITH_LIMIT = 3e8;

  static SeparabilityPrecheck of(Dataset data, Options options) {
    boolean isApplicable =
        OptionTraits.aimsToConverge(options)
            && options.kernel().isLinear()
            && data.classes().size() > 1
            && IntStream.range(0, data.size()).allMatch(row -> data.rowWeight(row) > 0);
    if (!isApplicable) {
      return new SeparabilityPrecheck(data, options, Optional.empty(), false);
    }
    boolean hasLimit = Limits.areGiven(options);
    Diagnosis diagnosis =
        diagnoseSubproblems(
            data, options, hasLimit ? MAX_OPERATIONS_WITH_LIMIT : MAX_OPERATIONS_WITHOUT_LIMIT);
    // Without a bias, the step-function rule can converge with rows on the boundary.
    boolean mayStillConverge = options.ties() == Ties.POSITIVE && !options.bias();
    boolean cannotConverge = !hasLimit && !mayStillConverge && diagnosis.isProvedNotSeparable();
    return new SeparabilityPrecheck(
        data,
        cannotConverge ? shortenLimits(options, data) : options,
        Optional.of(diagnosis),
        cannotConverge);
  }

  /**
   * One-vs-rest needs each class separable from the rest. The joint rule needs at least each pair.
   */
  private static Diagnosis diagnoseSubproblems(
      Dataset data, Options options, double maxOperations) {
    List<String> classes = data.classes();
    int classCount = classes.size();
    if (classCount == 2) {
      return new Diagnosis(data, options, new Certifier().withEffort(maxOperations));
    }
    boolean joint = options.multiclass() == Multiclass.JOINT;
    Certifier certifier =
        new Certifier()
            .withEffort(maxOperations / (joint ? classCount * (classCount - 1.0) / 2 : classCount));
    Iterator<Dataset> subproblems =
        joint
            ? IntStream.range(1, classCount)
                .boxed()
                .flatMap(
                    c ->
                        classes.subList(0, c).stream()
                            .map(
                                other ->
                                    data.keepRows(
                                        row ->
                                            data.classIndex(row) == c
                                                || data.label(row).equals(other))))
                .iterator()
            : classes.stream().map(data::againstTheRest).iterator();
    Diagnosis last;
    do {
      last = new Diagnosis(subproblems.next(), options, certifier);
    } while (last.isProvedSeparable() && subproblems.hasNext());
    return last;
  }

  private static Options shortenLimits(Options options, Dataset data) {
    Options shortened = options.withMaxEpochs(Limits.DEFAULT_EPOCHS);
    // Where an update can cost a full pass, 20 epochs may exceed the default limit.
    return options.order().makesPasses()
        ? shortened
        : shortened.withMaxUpdates(Limits.computeDefaultPasses(data.rows(), options));
  }

  Experiment createExperiment(Run run) {
    return new Experiment(data, run.withStop(resolveStopReason(run.stop())), diagnosis);
  }

  /** A run that reached the short limit stopped because of the proof. */
  StopReason resolveStopReason(StopReason stop) {
    boolean hitLimit = stop == StopReason.EPOCH_LIMIT || stop == StopReason.UPDATE_LIMIT;
    return isLimitShortened && hitLimit ? StopReason.NOT_SEPARABLE : stop;
  }
}
