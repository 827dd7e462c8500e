package perceptron.core.internal.training;

import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.learners.WeightLearner;

/** The primal form for a {@link WeightLearner}, which changes the weights in its own way. */
final class WeightLearnerPerceptron extends PrimalPerceptron {
  private final WeightLearner learner;
  private final DoubleWeightVector weights;

  WeightLearnerPerceptron(
      Subproblem subproblem,
      WeightLearner learner,
      DoubleWeightVector weights,
      MarginFilter filter) {
    super(subproblem, weights, filter);
    this.learner = learner;
    this.weights = weights;
  }

  @Override
  protected double applyUpdate(int i, long visit) {
    weights.applyUpdate(learner, rule);
    filter.onUpdate(i);
    return rule.rate();
  }
}
