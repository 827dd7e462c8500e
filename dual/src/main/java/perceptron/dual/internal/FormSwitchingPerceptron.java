package perceptron.dual.internal;

import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.filter.DoubleFilter;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.training.BinaryPerceptron;
import perceptron.core.internal.training.ExactLinearFunction;
import perceptron.core.internal.training.PerceptronFactory;
import perceptron.core.internal.training.PrimalPerceptron;
import perceptron.core.internal.training.PrimalPerceptronFactory;
import perceptron.core.internal.training.Subproblem;

/**
 * An exact run that starts in the primal form, and moves to the dual when a {@link
 * FormSwitchPolicy} expects that to be cheaper. Both forms make the same updates.
 */
public final class FormSwitchingPerceptron extends BinaryPerceptron {
  /**
   * If the Gram matrix costs under this many times a filter's copy of the rows, a run long enough
   * to repay that copy will move to the dual anyway, and so none is made.
   */
  private static final double CHEAP_GRAM_RATIO = 3;

  /** Testing one row costs about as much as scanning this many. */
  private static final int ROWS_PER_TEST = 6;

  private final ExactLinearFunction primalFunction;
  private final FormSwitchPolicy policy;
  private BinaryPerceptron current;
  private boolean hasTriedDual;

  private FormSwitchingPerceptron(
      Subproblem subproblem,
      ExactLinearFunction function,
      PrimalPerceptron primal,
      FormSwitchPolicy policy) {
    super(subproblem, function, primal.getFilter());
    this.primalFunction = function;
    this.policy = policy;
    this.current = primal;
  }

  /** As a {@link PerceptronFactory} for dense rows. Other runs stay in the primal form. */
  public static BinaryPerceptron create(Subproblem subproblem, Checkpoint.@Nullable State saved) {
    if (!subproblem.isExact || subproblem.isOneOfSeveral()) {
      return new PrimalPerceptronFactory().create(subproblem, saved);
    }
    ExactLinearFunction function = new ExactLinearFunction(subproblem, saved);
    BinaryProblem problem = function.problem;
    CostModel costs = new CostModel(problem.n, problem.d);
    CostModel.Cost dual = costs.dual(problem.scansInFileOrder());
    boolean isGramCheap = dual.setUp() < CHEAP_GRAM_RATIO * costs.primal().setUp();
    boolean scansCopy = problem.scansInFileOrder() && !isGramCheap;
    PrimalPerceptron primal =
        new PrimalPerceptronFactory(isGramCheap ? DoubleFilter::new : MarginFilter::createFastest)
            .createExact(subproblem, function);
    FormSwitchPolicy policy =
        new FormSwitchPolicy(problem, scansCopy ? costs.primal() : costs.primalRowByRow(), dual);
    return new FormSwitchingPerceptron(subproblem, function, primal, policy);
  }

  @Override
  public boolean violatesMargin(int i) {
    return current.violatesMargin(i);
  }

  @Override
  public void update(int i, double step) {
    policy.updateCount++;
    if (!hasTriedDual && policy.favoursDual()) {
      switchToDual();
    }
    current.update(i, step);
  }

  private void switchToDual() {
    hasTriedDual = true;
    // Without memory for the matrix, the primal form continues to the same result.
    WholeGram.computeIfItFits(primalFunction.problem)
        .ifPresent(
            gram -> {
              ExactDualFunction dualFunction = new ExactDualFunction(primalFunction, gram);
              current = new DualPerceptron(subproblem, dualFunction);
              replaceFunction(dualFunction, dualFunction);
            });
  }

  @Override
  public boolean isViolation(int i) {
    policy.visitCount += ROWS_PER_TEST;
    return super.isViolation(i);
  }

  @Override
  public int findViolationOrMistake(int @Nullable [] order, int from, int to) {
    int index = super.findViolationOrMistake(order, from, to);
    policy.visitCount += (index == NONE ? to : index + 1) - from;
    return index;
  }

  @Override
  public int findWorstViolation() {
    policy.visitCount += subproblem.batch.size();
    return super.findWorstViolation();
  }

  @Override
  public Form getForm() {
    return current.getForm();
  }
}
