package perceptron.core.internal.options;

import java.util.List;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.learners.Delivery;
import perceptron.core.learners.Learner;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.WeightLearner;

/** Rejects incompatible combinations of options. */
public final class OptionValidator {
  private OptionValidator() {}

  public static void check(Options options) {
    Learner learner = options.learner();
    String subject = "The " + learner.name() + " learner";
    learner.check(options);
    rejectIf(
        !(learner.threshold(options) >= 0),
        subject
            + " must have a threshold of at least 0, but has "
            + learner.threshold(options)
            + ".");
    rejectIf(
        learner instanceof WeightLearner && !options.kernel().isLinear(),
        subject
            + " updates per-feature weights, but the "
            + options.kernel().name()
            + " kernel has no such weights. Use the linear kernel.");
    rejectIf(
        !learner.settles()
            && List.of(Order.RESTART, Order.REPEAT, Order.RANDOM).contains(options.order()),
        subject
            + " can update indefinitely on a correctly classified row, so the "
            + options.order()
            + " order might never reach a misclassified one. Use cyclic, shuffled, shuffled-once or worst.");
    rejectIf(
        OptionTraits.needsDualForm(options) && !options.start().equals(Start.zero()),
        "A start is a set of weights, but a kernel model stores support rows instead. Omit the start.");
    if (OptionTraits.isJoint(options)) {
      checkJoint(options, subject);
    }
  }

  private static void checkJoint(Options options, String subject) {
    rejectIf(
        !(options.learner() instanceof StepLearner),
        subject + " has no step size, which multiclass=joint requires. Use one-vs-rest.");
    rejectIf(
        OptionTraits.getDelivery(options) == Delivery.VOTE,
        subject
            + " casts binary votes, so it does not support multiclass=joint. Use one-vs-rest, or the averaged learner.");
    rejectIf(
        !options.start().equals(Start.zero()),
        "multiclass=joint compares the classes' scores, so a common start would change nothing. Omit the start.");
    rejectIf(
        options.ties() == Ties.POSITIVE,
        "ties=positive requires a positive class, but multiclass=joint has none. Use ties=mistake.");
  }

  public static void checkRowWeights(Options options) {
    rejectIf(
        !options.learner().takesRowWeights(),
        "The " + options.learner().name() + " learner takes no row weights. Omit them.");
  }

  public static void checkOnline(Options options, boolean hasScaling) {
    rejectIf(
        OptionTraits.getDelivery(options) == Delivery.POCKET,
        "The %s learner requires all rows in memory to count errors, and a stream keeps none. Use the averaged learner."
            .formatted(options.learner().name()));
    rejectIf(
        options.standardize() && !hasScaling,
        "standardize=true requires the statistics of all rows in advance. Fit a first batch, and resume from its model.");
    rejectIf(
        options.kernel().needsRows(),
        "The %s kernel takes its width from all the rows. Set gamma, or fit a first batch and resume from its model."
            .formatted(options.kernel().name()));
    rejectIf(
        options.classWeights().balanced(),
        "Balanced class weights require the size of each class in advance. Set an explicit weight for each class.");
  }

  /**
   * Validates {@code options} for a stream. {@code repeats} is whether it can be read more than
   * once.
   */
  public static void checkStream(Options options, boolean repeats, boolean resumed) {
    checkOnline(options, repeats || resumed);
    rejectIf(
        OptionTraits.getDelivery(options) == Delivery.VOTE,
        "The %s learner stores every update, so its memory grows with the stream. Use the averaged learner."
            .formatted(options.learner().name()));
    rejectIf(
        !repeats && options.maxEpochs().orElse(1) > 1,
        "The stream can be read only once, so the epoch limit must be 1, but is %s. For more epochs, save it as a file."
            .formatted(options.maxEpochs().orElse(1)));
  }

  /** Requires the options that determine the meaning of the saved state to be unchanged. */
  public static void checkResume(Options current, Options saved) {
    requireSame("learner", current.learner().name(), saved.learner().name());
    requireSame("kernel", current.kernel().name(), saved.kernel().name());
    if (!current.kernel().needsRows()) {
      requireSame(
          "kernel's parameters", current.kernel().parameters(), saved.kernel().parameters());
    }
    requireSame("multiclass strategy", current.multiclass(), saved.multiclass());
    requireSame("bias option", current.bias(), saved.bias());
    requireSame("standardize option", current.standardize(), saved.standardize());
    rejectIf(
        !current.start().equals(Start.zero()) && !current.start().equals(saved.start()),
        "A resumed run starts from the model's checkpoint, so it takes no other start.");
  }

  private static void requireSame(String optionName, Object current, Object saved) {
    rejectIf(
        !current.equals(saved),
        "A resumed run must keep the model's %s: %s, not %s."
            .formatted(optionName, saved, current));
  }

  private static void rejectIf(boolean isInvalid, String message) {
    if (isInvalid) {
      throw new InvalidInputException(message);
    }
  }
}
