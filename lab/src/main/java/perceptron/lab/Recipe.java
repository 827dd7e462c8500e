package perceptron.lab;

import java.util.function.Function;
import perceptron.core.Dataset;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.StopReason;
import perceptron.core.Trainer;
import perceptron.core.internal.options.Limits;
import perceptron.core.learners.Averaged;
import perceptron.dual.AutoTrainer;

/**
 * The default training procedure: the textbook rule, and if that does not converge, the averaged
 * perceptron for 20 shuffled epochs on standardised rows. This is what {@code perceptron train}
 * does when it is given no training option.
 */
public final class Recipe {
  /**
   * Unless the classes are proved separable, the first run divides its default epoch limit by this.
   */
  private static final int EPOCH_DIVISOR_WITHOUT_PROOF = 8;

  private final Experiment textbook;
  private final Experiment delivered;

  private Recipe(Experiment textbook, Experiment delivered) {
    this.textbook = textbook;
    this.delivered = delivered;
  }

  public static Recipe of(Dataset data) {
    return of(data, Options.defaults(), AutoTrainer::new, Observer.NONE, Observer.NONE);
  }

  /**
   * With a choice of form, and an observer for each of the two runs.
   *
   * @param sharedOptions gives both runs their seed, threads, class weights and rule for several
   *     classes
   */
  public static Recipe of(
      Dataset input,
      Options sharedOptions,
      Function<Options, Trainer> form,
      Observer textbookObserver,
      Observer averagedObserver) {
    // Standardising harms such data, as with word counts.
    boolean sparse = input.rows().isMostlyZeros();
    // The first run's limit counts non-zeros, so its time should too.
    Dataset data = sparse ? input.sparse() : input;
    Options classic =
        Options.defaults()
            .withSeed(sharedOptions.seed())
            .withThreads(sharedOptions.threads())
            .withClassWeights(sharedOptions.classWeights())
            .withMulticlass(sharedOptions.multiclass());
    SeparabilityPrecheck precheck = SeparabilityPrecheck.of(data, classic);
    Experiment textbook =
        precheck.createExperiment(form.apply(limitEpochs(precheck)).fit(data, textbookObserver));
    if (textbook.run().converged() || textbook.run().stop() == StopReason.INTERRUPTED) {
      return new Recipe(textbook, textbook);
    }
    Options averaged = classic.withLearner(new Averaged()).withStandardize(!sparse);
    return new Recipe(textbook, Experiment.of(data, averaged, form, averagedObserver));
  }

  /** Data too large for a proof would otherwise spend seconds on a run that is then discarded. */
  private static Options limitEpochs(SeparabilityPrecheck precheck) {
    Options options = precheck.options();
    if (precheck.isLimitShortened()
        || precheck.diagnosis().filter(Diagnosis::isProvedSeparable).isPresent()) {
      return options;
    }
    int classCount = precheck.data().classes().size();
    long defaultEpochs = Limits.computeDefaultPasses(precheck.data().rows(), options);
    return options.withMaxEpochs(
        Math.max(
            Limits.DEFAULT_EPOCHS,
            defaultEpochs / EPOCH_DIVISOR_WITHOUT_PROOF / (classCount == 2 ? 1 : classCount)));
  }

  /** The first run. */
  public Experiment textbook() {
    return textbook;
  }

  /** The run whose model to use, which is the first if that converged. */
  public Experiment delivered() {
    return delivered;
  }

  /** Whether the averaged perceptron replaced the textbook rule. */
  public boolean fellBack() {
    return delivered != textbook;
  }
}
