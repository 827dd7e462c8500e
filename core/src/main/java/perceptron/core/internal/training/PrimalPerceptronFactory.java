package perceptron.core.internal.training;

import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.internal.exact.DenseExactWeights;
import perceptron.core.internal.exact.SparseExactWeights;
import perceptron.core.internal.filter.DoubleWeightFilter;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.filter.SparseFilter;
import perceptron.core.learners.WeightLearner;

/**
 * Gives a {@link PrimalPerceptron} its weights, exact or in doubles, and its filter.
 *
 * @param denseFilters for exact runs on dense rows; it changes only the speed
 */
public record PrimalPerceptronFactory(MarginFilter.DenseFilterFactory denseFilters)
    implements PerceptronFactory {
  public PrimalPerceptronFactory() {
    this(MarginFilter::createFastest);
  }

  @Override
  public PrimalPerceptron create(Subproblem subproblem, Checkpoint.@Nullable State saved) {
    return subproblem.isExact
        ? createExact(subproblem, new ExactLinearFunction(subproblem, saved))
        : createInDoubles(subproblem, PrimalState.of(subproblem, saved));
  }

  public PrimalPerceptron createExact(Subproblem subproblem, ExactLinearFunction function) {
    MarginFilter filter =
        function.getWeights() instanceof DenseExactWeights dense
            ? denseFilters.create(function.problem, dense)
            : new SparseFilter(function.problem, (SparseExactWeights) function.getWeights());
    return new PrimalPerceptron(subproblem, function, filter);
  }

  private static PrimalPerceptron createInDoubles(Subproblem subproblem, PrimalState state) {
    DoubleWeightVector weights = new DoubleWeightVector(subproblem, state.weights(), state.lag());
    MarginFilter filter =
        subproblem.isInMemory()
            ? new DoubleWeightFilter(subproblem.createBinaryProblem(), state.weights())
            : MarginFilter.NONE;
    return subproblem.options.learner() instanceof WeightLearner learner
        ? new WeightLearnerPerceptron(subproblem, learner, weights, filter)
        : new PrimalPerceptron(subproblem, weights, filter);
  }
}
