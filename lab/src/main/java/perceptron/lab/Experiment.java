package perceptron.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.StreamRun;
import perceptron.core.Trainer;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.StartWeights;
import perceptron.dual.AutoTrainer;
import perceptron.theory.Certificate;

/**
 * A run, with a separability certificate for its data if one is cheap to compute. This is what
 * {@code perceptron train} does when it is given a training option.
 *
 * <p>With no limit in the options, the classic and margin rules get 20 epochs instead of up to a
 * million on data that is proved not separable, and stop as {@link StopReason#NOT_SEPARABLE}.
 */
public final class Experiment {
  private final Dataset data;
  private final Run run;
  private final Optional<Diagnosis> diagnosis;

  Experiment(Dataset data, Run run, Optional<Diagnosis> diagnosis) {
    this.data = data;
    this.run = run;
    this.diagnosis = diagnosis;
  }

  /** Trains in the cheaper form. */
  public static Experiment of(Dataset data, Options options) {
    return of(data, options, AutoTrainer::new, Observer.NONE);
  }

  /** Trains in the given form, such as {@code DualTrainer::new}. */
  public static Experiment of(
      Dataset data, Options options, Function<Options, Trainer> form, Observer observer) {
    SeparabilityPrecheck precheck = SeparabilityPrecheck.of(data, options);
    return precheck.createExperiment(form.apply(precheck.options()).fit(data, observer));
  }

  /** The same, resuming from a model: see {@link Trainer#resume}. */
  public static Experiment resume(
      Model initialModel,
      Dataset data,
      Options options,
      Function<Options, Trainer> form,
      Observer observer) {
    SeparabilityPrecheck precheck = SeparabilityPrecheck.of(data, options);
    Experiment resumed =
        precheck.createExperiment(
            form.apply(precheck.options()).resume(initialModel, data, observer));
    // A bound from the first start would not hold for this part of the run.
    return new Experiment(
        data, resumed.run, resumed.diagnosis.filter(Diagnosis::isProvedNotSeparable));
  }

  /**
   * Trains on a stream: see {@link PrimalTrainer#fit(DataStream)}. If its first batch is not
   * separable then neither is the stream, and the short limit applies.
   */
  public static StreamRun stream(DataStream rows, Options options) {
    return trainOnStream(rows, options, trainer -> trainer.fit(rows));
  }

  /** The same, resuming from a model. */
  public static StreamRun resumeStream(Model initialModel, DataStream rows, Options options) {
    DataStream extended = rows.withNewFeatures(); // They may be what separates the rows.
    return trainOnStream(extended, options, trainer -> trainer.resume(initialModel, extended));
  }

  private static StreamRun trainOnStream(
      DataStream rows, Options options, Function<PrimalTrainer, StreamRun> training) {
    Options streamOptions = options.withOrder(Order.CYCLIC).withArithmetic(Arithmetic.FLOAT);
    List<SeparabilityPrecheck> firstBatchPrecheck = new ArrayList<>();
    // Without a bias, the verdict would depend on the means of all the rows.
    if (rows.repeats() && !Limits.areGiven(options) && (options.bias() || !options.standardize())) {
      rows.read(batch -> !firstBatchPrecheck.add(SeparabilityPrecheck.of(batch, streamOptions)));
    }
    PrimalTrainer trainer =
        new PrimalTrainer(
            firstBatchPrecheck.isEmpty() ? streamOptions : firstBatchPrecheck.get(0).options());
    StreamRun run = training.apply(trainer);
    return firstBatchPrecheck.isEmpty()
        ? run
        : run.withStop(firstBatchPrecheck.get(0).resolveStopReason(run.stop()));
  }

  /** The rows that it trained on. */
  public Dataset data() {
    return data;
  }

  public Run run() {
    return run;
  }

  /**
   * For the classic and margin rules, with the linear kernel. Of more than two classes it is about
   * the first binary subproblem that is not proved separable, or else the last one.
   */
  public Optional<Diagnosis> diagnosis() {
    return diagnosis;
  }

  /** The options that the run was made with. */
  public Options options() {
    return run.model().options().orElseThrow();
  }

  /**
   * Novikoff's bound: the maximum update count in any order, from this run's start. It is for the
   * classic rule, unweighted, on two classes that are proved separable.
   */
  public OptionalDouble bound() {
    Options options = options();
    boolean isClassicRule =
        data.classes().size() == 2
            && options.learner().threshold(options) == 0
            && !data.hasRowWeights()
            && options.classWeights().equals(ClassWeights.EQUAL);
    if (isClassicRule
        && diagnosis.map(Diagnosis::certificate).orElse(null)
            instanceof Certificate.Separable separable) {
      Hyperplane start = StartWeights.createHyperplane(options, data.dimension());
      return OptionalDouble.of(separable.boundFrom(start, options.rate()));
    }
    return OptionalDouble.empty();
  }
}
