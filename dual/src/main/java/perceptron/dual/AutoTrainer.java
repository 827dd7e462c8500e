package perceptron.dual;

import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Schema;
import perceptron.core.Trainer;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.training.InitialState;
import perceptron.core.internal.training.Resumption;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;
import perceptron.dual.internal.FormSwitchingPerceptron;
import perceptron.dual.internal.TiledGram;

/**
 * Trains in the form that the options need, or where either will do, in the cheaper.
 *
 * <p>That depends on how long the run will be, which nobody knows at its start. So an exact run on
 * dense rows of two classes starts in the primal form, and moves to the dual once it looks long
 * enough to repay the Gram matrix. Both forms make the same updates, so only the time and {@link
 * Run#form} show the choice. Other runs stay in the primal form.
 */
public record AutoTrainer(Options options) implements Trainer {
  public AutoTrainer {
    createFixedFormTrainer(options, null); // Refuses options that conflict.
  }

  public AutoTrainer() {
    this(Options.defaults());
  }

  @Override
  public Run fit(Dataset data, Observer observer) {
    return maySwitch(data)
        ? train(new TrainingData(data, options, null), observer)
        : createFixedFormTrainer(options, null).fit(data, observer);
  }

  @Override
  public Run resume(Model previous, Dataset data, Observer observer) {
    return maySwitch(data) && !InitialState.hasDualCheckpoint(previous)
        ? train(Resumption.prepareData(previous, data, options), observer)
        : createFixedFormTrainer(options, previous).resume(previous, data, observer);
  }

  private boolean maySwitch(Dataset data) {
    return !OptionTraits.needsDualForm(options)
        && !data.rows().isSparse()
        && TiledGram.fitsEasily(data.size());
  }

  private static Run train(TrainingData data, Observer observer) {
    return TrainingSession.fit(data, FormSwitchingPerceptron::create, observer);
  }

  @Override
  public OnlineRun online(Schema schema, String... classes) {
    return createFixedFormTrainer(options, null).online(schema, classes);
  }

  @Override
  public OnlineRun online(Model previous) {
    return createFixedFormTrainer(options, previous).online(previous);
  }

  private static Trainer createFixedFormTrainer(Options options, @Nullable Model previous) {
    return OptionTraits.needsDualForm(options) || InitialState.hasDualCheckpoint(previous)
        ? new DualTrainer(options)
        : new PrimalTrainer(options);
  }
}
