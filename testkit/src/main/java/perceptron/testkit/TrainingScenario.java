package perceptron.testkit;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Multiclass;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.Trainer;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Parameter;
import perceptron.dual.AutoTrainer;

/**
 * The options and data for one run of the learner under test. Failures include its description.
 *
 * @param description such as "on three classes, under the joint rule"
 */
record TrainingScenario(String description, Options options, Dataset data) {
  /** Enough for a run to pass through many states, and few enough to be quick. */
  static final int EPOCH_COUNT = 4;

  static TrainingScenario of(Learner learner, Dataset data) {
    return new TrainingScenario(
        "on " + data.classes().size() + " classes",
        Options.defaults().withLearner(learner).withMaxEpochs(EPOCH_COUNT),
        data);
  }

  TrainingScenario withOptions(String change, UnaryOperator<Options> transform) {
    return new TrainingScenario(description + ", " + change, transform.apply(options), data);
  }

  TrainingScenario withData(String change, UnaryOperator<Dataset> transform) {
    return new TrainingScenario(description + ", " + change, options, transform.apply(data));
  }

  TrainingScenario withMaxEpochs(int epochs) {
    return new TrainingScenario(description, options.withMaxEpochs(epochs), data);
  }

  TrainingScenario withoutLimits() {
    return withOptions("with no limit given", Options::withoutLimits);
  }

  TrainingScenario withSeed(long seed) {
    return withOptions("with seed " + seed, current -> current.withSeed(seed));
  }

  TrainingScenario withOrder(Order order) {
    return withOptions("in " + order + " order", current -> current.withOrder(order));
  }

  TrainingScenario withParameter(Parameter parameter, double value) {
    return withOptions(
        "with " + parameter.name() + " = " + NumberFormatter.format(value),
        current -> current.withParameter(parameter.name(), value));
  }

  TrainingScenario withKernel(Kernel kernel) {
    return withOptions(
        "with the " + kernel.name() + " kernel", current -> current.withKernel(kernel));
  }

  TrainingScenario withoutBias() {
    return withOptions("without a bias", current -> current.withBias(false));
  }

  TrainingScenario withStandardization() {
    return withOptions("standardised", current -> current.withStandardize(true));
  }

  TrainingScenario withJointRule() {
    return withOptions("under the joint rule", current -> current.withMulticlass(Multiclass.JOINT));
  }

  TrainingScenario withRowWeights() {
    return withData("with row weights", ContractDatasets::addRowWeights);
  }

  /** With a row of this value in every column, under two labels so that it triggers an update. */
  TrainingScenario withConstantRow(double value) {
    double[] row = new double[data.dimension()];
    Arrays.fill(row, value);
    return withData(
        "with a row of " + NumberFormatter.format(value) + " throughout",
        rows ->
            ContractDatasets.appendRow(
                ContractDatasets.appendRow(rows, row, rows.classes().get(0)),
                row,
                rows.classes().get(1)));
  }

  TrainingScenario withMaxUpdates(int updates) {
    return withOptions(
        "with an update limit of " + updates, current -> current.withMaxUpdates(updates));
  }

  Trainer createTrainer() {
    return new AutoTrainer(options);
  }

  Run fit() {
    return runOrFail(() -> createTrainer().fit(data));
  }

  /** Whether training starts. An error after that, such as an overflow, is not a rejection. */
  boolean isAccepted() {
    AtomicBoolean started = new AtomicBoolean();
    Observer observer =
        new Observer() {
          @Override
          public void onStart(Hyperplane start) {
            started.set(true);
          }
        };
    return !isRejected(() -> withMaxEpochs(1).createTrainer().fit(data, observer)) || started.get();
  }

  /** Whether the action throws {@link InvalidInputException}, whose message must not be blank. */
  boolean isRejected(Runnable action) {
    try {
      action.run();
      return false;
    } catch (InvalidInputException rejection) {
      String message = rejection.getMessage();
      assertCondition(
          message != null && !message.isBlank(),
          "threw InvalidInputException without a message. State what to change.");
      return true;
    } catch (RuntimeException exception) {
      throw createFailure(
          "threw " + exception + ". Only InvalidInputException reaches a user as a message.",
          exception);
    }
  }

  /** The result of {@code action}, which must not throw. */
  <T> T runOrFail(Supplier<T> action) {
    try {
      return action.get();
    } catch (RuntimeException exception) {
      throw createFailure("could not train: " + exception, exception);
    }
  }

  /**
   * Fails unless {@code condition} holds. {@code fault} follows the learner's name, as in "did not
   * learn."
   */
  void assertCondition(boolean condition, String fault) {
    if (!condition) {
      throw createFailure(fault, null);
    }
  }

  AssertionError createFailure(String fault, @Nullable Throwable cause) {
    return new AssertionError(
        "The %s learner (%s) %s".formatted(options.learner().name(), description, fault), cause);
  }
}
