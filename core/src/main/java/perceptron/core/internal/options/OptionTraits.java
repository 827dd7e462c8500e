package perceptron.core.internal.options;

import perceptron.core.ClassWeights;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.learners.Delivery;
import perceptron.core.learners.Learner;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.UnitStepLearner;
import perceptron.core.learners.WeightLearner;

/** Derives properties of a run from its options. */
public final class OptionTraits {
  private OptionTraits() {}

  public static Delivery getDelivery(Options options) {
    return options.learner() instanceof StepLearner learner ? learner.delivery() : Delivery.LAST;
  }

  public static boolean isJoint(Options options) {
    return options.multiclass() == Multiclass.JOINT;
  }

  public static boolean needsDualForm(Options options) {
    Learner learner = options.learner();
    return !options.kernel().isLinear()
        || !(learner instanceof StepLearner || learner instanceof WeightLearner);
  }

  /** Whether every step is ±ηx, on weights, which is what exact decisions cover. */
  public static boolean allowsExact(Options options) {
    return options.learner() instanceof UnitStepLearner
        && Double.isFinite(options.learner().threshold(options))
        && options.kernel().isLinear()
        && !isJoint(options)
        && options.classWeights().equals(ClassWeights.EQUAL);
  }

  /** Whether the model is an average or a vote, and so depends on the number of visits. */
  public static boolean aggregatesVisits(Options options) {
    return getDelivery(options) == Delivery.AVERAGE || getDelivery(options) == Delivery.VOTE;
  }

  /** Whether a model that changes in mistake-free epochs must run until an explicit epoch limit. */
  public static boolean runsAllEpochs(Options options) {
    return options.order().makesPasses()
        && options.maxEpochs().orElse(Limits.UNLIMITED) < Limits.UNLIMITED;
  }

  /** Whether the learner is useful only after convergence, and so gets a long default limit. */
  public static boolean aimsToConverge(Options options) {
    return options.learner() instanceof UnitStepLearner learner
        && learner.delivery() == Delivery.LAST;
  }
}
