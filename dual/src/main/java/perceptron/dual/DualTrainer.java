package perceptron.dual;

import java.util.List;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Schema;
import perceptron.core.Trainer;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.OptionValidator;
import perceptron.core.internal.training.InitialState;
import perceptron.core.internal.training.OnlineTraining;
import perceptron.core.internal.training.Resumption;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.WeightLearner;
import perceptron.dual.internal.DualPerceptronFactory;

/**
 * The perceptron in its dual form (Aizerman, Braverman and Rozonoer 1964): whenever yᵢ(Σⱼ αⱼyⱼGⱼᵢ +
 * b) ≤ 0, do αᵢ += η and b += ηyᵢ, where Gⱼᵢ = K(xⱼ, xᵢ). With the linear kernel and exact
 * decisions, it makes the very same updates as a {@link PrimalTrainer}. The update itself is in
 * {@code DualPerceptron}.
 *
 * <p>It first computes the {@link Gram} matrix G, if that fits in a third of the heap. Otherwise it
 * computes rows of G as they are needed, and caches the latest, which changes no result. With its
 * row available, an update takes time proportional to n, whatever d is. So does an epoch.
 */
public record DualTrainer(Options options) implements Trainer {
  public DualTrainer {
    OptionValidator.check(options);
    if (options.learner() instanceof WeightLearner) {
      throw new InvalidInputException(
          "The %s learner's weights are no sum of rows, so it has no dual form. Use the primal."
              .formatted(options.learner().name()));
    }
    if (options.arithmetic() == Arithmetic.FLOAT && !OptionTraits.needsDualForm(options)) {
      throw new InvalidInputException(
          "Float arithmetic is the primal form's plain loop. Use the primal form, or exact arithmetic.");
    }
    if (!(options.learner() instanceof StepLearner
        || options.learner() instanceof SupportLearner)) {
      throw new InvalidInputException(
          "The %s learner has no update. It must be a StepLearner, a WeightLearner or a SupportLearner."
              .formatted(options.learner().name()));
    }
  }

  public DualTrainer() {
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

  private static Run train(TrainingData data, Observer observer) {
    return TrainingSession.fit(data, new DualPerceptronFactory(), observer);
  }

  @Override
  public OnlineRun online(Schema schema, String... classes) {
    return new OnlineTraining(
        InitialState.of(options, schema, List.of(classes)), new DualPerceptronFactory());
  }

  @Override
  public OnlineRun online(Model previous) {
    return new OnlineTraining(InitialState.resume(previous, options), new DualPerceptronFactory());
  }
}
