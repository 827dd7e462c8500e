package perceptron.dual.internal;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.training.Subproblem;
import perceptron.dual.Support;
import perceptron.dual.SupportLearner;

/** The dual form for a {@link SupportLearner}, which adds, changes and removes terms itself. */
final class SupportSetPerceptron extends DualPerceptron {
  private final SupportLearner learner;
  private final KernelFunction function;
  private final KernelTerms terms;

  /** Null until the learner projects, and again after it removes a term. */
  private @Nullable SpanProjector projector;

  SupportSetPerceptron(Subproblem subproblem, SupportLearner learner, KernelFunction function) {
    super(subproblem, function);
    this.learner = learner;
    this.function = function;
    this.terms = function.terms;
  }

  @Override
  protected double applyUpdate(int i, long visit) {
    learner.update(rule, new SupportView(i));
    function.onTermsChanged();
    return rule.rate();
  }

  /** The terms, during the update on one row. */
  private final class SupportView implements Support {
    private final int i;
    private boolean haveSlotsChanged;

    SupportView(int i) {
      this.i = i;
    }

    @Override
    public int size() {
      return terms.size();
    }

    @Override
    public double[] kernelValues() {
      double[] values =
          haveSlotsChanged ? function.computeKernelValues(i) : function.lastKernelValues;
      return Arrays.stream(values).map(value -> value + subproblem.one).toArray();
    }

    @Override
    public Optional<double[]> projectWithin(double maxDistance) {
      if (projector == null) {
        projector = new SpanProjector(subproblem.options.kernel(), subproblem.one, terms.rows);
      }
      return projector.projectWithin(subproblem.batch.getRow(i), kernelValues(), maxDistance);
    }

    @Override
    public void add(int slot, double amount) {
      terms.coefficients[Objects.checkIndex(slot, size())] += amount;
    }

    @Override
    public void append(double coefficient) {
      add(terms.append(subproblem.batch.getRow(i), i), coefficient);
      haveSlotsChanged = true;
    }

    @Override
    public void remove(int slot) {
      terms.remove(slot);
      projector = null;
      haveSlotsChanged = true;
    }
  }
}
