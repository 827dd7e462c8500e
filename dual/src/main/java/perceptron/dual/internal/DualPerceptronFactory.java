package perceptron.dual.internal;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.InvalidInputException;
import perceptron.core.Start;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.training.ExactLinearFunction;
import perceptron.core.internal.training.PerceptronFactory;
import perceptron.core.internal.training.Subproblem;
import perceptron.dual.SupportLearner;

/** Gives each {@link DualPerceptron} of one run its function, and one Gram matrix to share. */
public final class DualPerceptronFactory implements PerceptronFactory {
  private final Function<BinaryProblem, GramRows> gramFactory;

  private boolean isGramComputed;

  /** Null for a {@link SupportLearner} on too many rows for the whole matrix. */
  private @Nullable GramRows gram;

  public DualPerceptronFactory() {
    this(GramRows::of);
  }

  /** With a given way to store the Gram matrix, which changes only the speed. */
  public DualPerceptronFactory(Function<BinaryProblem, GramRows> gramFactory) {
    this.gramFactory = gramFactory;
  }

  @Override
  public DualPerceptron create(Subproblem subproblem, Checkpoint.@Nullable State saved) {
    if (subproblem.isExact) {
      ExactLinearFunction start = new ExactLinearFunction(subproblem, saved);
      return new DualPerceptron(subproblem, new ExactDualFunction(start, getGram(start.problem)));
    }
    if (!subproblem.options.start().equals(Start.zero())) {
      throw new InvalidInputException(
          "In doubles, the dual form keeps rows in place of weights, so it takes no start. Use the primal form.");
    }
    subproblem.requireCheckpointForm(Form.DUAL);
    KernelFunction function = createKernelFunction(subproblem);
    if (saved != null) {
      function.restore(saved);
    }
    return subproblem.options.learner() instanceof SupportLearner learner
        ? new SupportSetPerceptron(subproblem, learner, function)
        : new DualPerceptron(subproblem, function);
  }

  private KernelFunction createKernelFunction(Subproblem subproblem) {
    if (!subproblem.isInMemory()) {
      return new KernelFunction(subproblem, null);
    }
    BinaryProblem problem = subproblem.createBinaryProblem();
    // Such a learner stores few terms, and may change all of them at each update.
    return subproblem.options.learner() instanceof SupportLearner
        ? new KernelFunction(subproblem, getWholeGramIfItFits(problem))
        : new RunningKernelFunction(subproblem, problem, getGram(problem));
  }

  private GramRows getGram(BinaryProblem problem) {
    if (gram == null) {
      gram = gramFactory.apply(problem);
    }
    return gram;
  }

  private @Nullable WholeGram getWholeGramIfItFits(BinaryProblem problem) {
    if (!isGramComputed) {
      gram = WholeGram.computeIfItFits(problem).orElse(null);
      isGramComputed = true;
    }
    return (WholeGram) gram;
  }
}
