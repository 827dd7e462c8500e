package perceptron.report.internal.playground;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Trainer;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.EnumNames;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;
import perceptron.lab.Experiment;
import perceptron.report.internal.FormChoice;

/**
 * The page's controls, spelt as the command spells them.
 *
 * @param order empty for the learner's own
 */
record Settings(
    String learner, String form, String kernel, String order, double rate, boolean standardize) {
  /** Ends a run that would go on to convergence, in time for the next move of the mouse. */
  static final int MOST_UPDATES = 20_000;

  Settings {
    Stream.of(learner, form, kernel, order).forEach(Objects::requireNonNull);
  }

  Experiment train(Dataset rows, Learners known) {
    Options options =
        Options.defaults()
            .withLearner(known.named(learner))
            .withKernel(Kernels.named(kernel, Map.of()))
            .withRate(rate)
            .withStandardize(standardize)
            .withThreads(1);
    return Experiment.of(
        rows,
        order.isEmpty() ? options : options.withOrder(named(Order.class, "order", order)),
        this::trainer,
        Observer.NONE);
  }

  private Trainer trainer(Options given) {
    Options options =
        OptionTraits.aimsToConverge(given) && !Limits.areGiven(given)
            ? given.withMaxUpdates(MOST_UPDATES)
            : given;
    return named(FormChoice.class, "form", form).trainer(options);
  }

  private static <E extends Enum<E>> E named(Class<E> type, String what, String name) {
    return EnumNames.find(type, name)
        .orElseThrow(() -> new InvalidInputException("There is no " + what + " \"" + name + "\"."));
  }
}
