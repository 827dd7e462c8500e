package perceptron.core.internal.training;

import java.util.List;
import perceptron.core.internal.filter.MarginFilter;

/** A perceptron that learns one score: of two classes, or of one class against the rest. */
public abstract class BinaryPerceptron extends ClassifierPerceptron {
  private ScoreFunction function;

  protected BinaryPerceptron(Subproblem subproblem, ScoreFunction function, MarginFilter filter) {
    super(subproblem, function, filter);
    this.function = function;
  }

  /** f += step·yᵢ(xᵢ, 1). */
  public abstract void update(int i, double step);

  @Override
  protected double applyUpdate(int i, long visit) {
    double step = rule.computeStep();
    takeStep(i, step, visit);
    return step;
  }

  final void takeStep(int i, double step, long visit) {
    update(i, step);
    subproblem.aggregator.onStep(function, step * y(i), i, visit);
  }

  /** Continues with the same score in another representation. */
  protected final void replaceFunction(ScoreFunction newFunction, MarginFilter newFilter) {
    function = newFunction;
    margins = newFunction;
    filter = newFilter;
  }

  public final ScoreFunction getFunction() {
    return function;
  }

  @Override
  public final List<ScoreFunction> getFunctions() {
    return List.of(function);
  }

  @Override
  public final ScoreFunction getUpdatedFunction(int i) {
    return function;
  }
}
