package perceptron.core;

import java.util.List;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.OptionValidator;
import perceptron.core.internal.training.InitialState;
import perceptron.core.internal.training.OnlineTraining;
import perceptron.core.internal.training.PrimalPerceptronFactory;
import perceptron.core.internal.training.Resumption;
import perceptron.core.internal.training.StreamTraining;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;

/**
 * The perceptron in its primal form (Rosenblatt 1958): whenever y(w·x + b) ≤ 0 for a row x with
 * label y = ±1, do w += ηyx and b += ηy. The options may name another {@link
 * perceptron.core.learners.Learner}. The update itself is in {@code PrimalPerceptron}.
 *
 * <p>An epoch takes time proportional to the values stored, for each class. The search for mistakes
 * may keep a copy of dense rows, at half their size or less.
 */
public record PrimalTrainer(Options options) implements Trainer {
  public PrimalTrainer {
    OptionValidator.check(options);
    if (OptionTraits.needsDualForm(options)) {
      throw new InvalidInputException(
          "The %s keeps rows in place of weights, so it has no primal form. Use the dual."
              .formatted(
                  options.kernel().isLinear()
                      ? options.learner().name() + " learner"
                      : options.kernel().name() + " kernel"));
    }
  }

  public PrimalTrainer() {
    this(Options.defaults());
  }

  @Override
  public Run fit(Dataset data, Observer observer) {
    return train(new TrainingData(data, options, null), observer);
  }

  @Override
  public Run resume(Model previous, Dataset data, Observer observer) {
    return train(Resumption.prepareData(previous, data, options), observer);
  }

  /**
   * Trains in constant memory, with the result of {@link Arithmetic#FLOAT} and {@link Order#CYCLIC}
   * on the same rows in memory, whatever the options say of those two. A stream that does not
   * repeat gives one epoch.
   */
  public StreamRun fit(DataStream stream) {
    return new StreamTraining(stream, options, null).run();
  }

  /** The same, resuming a model. */
  public StreamRun resume(Model previous, DataStream stream) {
    return Resumption.prepareStream(previous, stream, options).run();
  }

  private static Run train(TrainingData data, Observer observer) {
    return TrainingSession.fit(data, new PrimalPerceptronFactory(), observer);
  }

  @Override
  public OnlineRun online(Schema schema, String... classes) {
    return new OnlineTraining(
        InitialState.of(options, schema, List.of(classes)), new PrimalPerceptronFactory());
  }

  @Override
  public OnlineRun online(Model previous) {
    return new OnlineTraining(
        InitialState.resume(previous, options), new PrimalPerceptronFactory());
  }
}
