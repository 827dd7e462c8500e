package perceptron.bench;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.simd.Panels;
import perceptron.core.internal.training.DoubleWeightVector;
import perceptron.core.internal.training.PerceptronFactory;
import perceptron.core.internal.training.PrimalPerceptron;
import perceptron.core.internal.training.Subproblem;
import perceptron.dual.Gram;
import perceptron.dual.internal.DualFunction;
import perceptron.dual.internal.DualPerceptron;

/**
 * The baseline for the cost of exactness: the same loop and the same vector search, but trusting
 * every rounded score. It keeps no grid and no error bound, and runs only in file order.
 */
final class UncheckedPerceptrons {
  private UncheckedPerceptrons() {}

  static PerceptronFactory createFactory(Form form) {
    return (subproblem, saved) -> {
      if (form == Form.DUAL) {
        return new DualPerceptron(subproblem, new UncheckedDualFunction(subproblem));
      }
      UncheckedWeights weights = new UncheckedWeights(subproblem);
      return new PrimalPerceptron(subproblem, weights, weights);
    };
  }

  /** A function that is its own filter, and takes each candidate for a violation. */
  private abstract static class UncheckedFunction extends DoubleWeightVector
      implements MarginFilter {
    final BinaryProblem problem;

    UncheckedFunction(Subproblem subproblem) {
      super(subproblem, new double[subproblem.dimension + 1], new double[0]);
      this.problem = subproblem.createBinaryProblem();
    }

    @Override
    public void addScaledRow(double coefficient, int i) {
      problem.rowOps.addScaled(coefficient, problem.x, i * problem.d, problem.d, w);
      w[problem.d] += coefficient;
    }

    @Override
    public boolean isCertainViolation() {
      return true;
    }
  }

  private static final class UncheckedWeights extends UncheckedFunction {
    private final Panels panels;
    private final double[] zeros;
    private final float[] floatWeights;
    private final float[] margins;

    UncheckedWeights(Subproblem subproblem) {
      super(subproblem);
      panels = new Panels(problem.n, w.length, problem.ops.panelHeight());
      zeros = new double[w.length];
      floatWeights = new float[w.length];
      margins = new float[panels.height];
      for (int i = 0; i < problem.n; i++) {
        for (int j = 0, start = panels.indexOf(i); j < w.length; j++) {
          panels.values[start + j * panels.height] =
              (float) (problem.y[i] * problem.getEntry(i, j));
        }
      }
    }

    @Override
    public int findCandidate(int @Nullable [] order, int from, int to) {
      return problem.ops.scan(panels, floatWeights, from, to, 0, margins);
    }

    @Override
    public void onUpdate(int row) {
      problem.rowOps.narrow(w, zeros, problem.d, floatWeights);
      floatWeights[problem.d] = (float) w[problem.d];
    }
  }

  private static final class UncheckedDualFunction extends UncheckedFunction
      implements DualFunction {
    private final double[] gram;
    private final double[] scores;
    private final double[] coefficients;
    private double bias;

    UncheckedDualFunction(Subproblem subproblem) {
      super(subproblem);
      gram = Gram.of(problem.rows.dense(), problem.options.threads()).data;
      scores = new double[problem.n];
      coefficients = new double[problem.n];
    }

    @Override
    public int findCandidate(int @Nullable [] order, int from, int to) {
      return problem.ops.firstNotAbove(scores, bias, problem.y, from, to, 0);
    }

    @Override
    public void addGramRow(double factor, int i) {
      problem.ops.addScaled(factor, gram, i * problem.n, problem.n, scores);
    }

    @Override
    public void addToCoefficient(double amount, int i) {
      coefficients[i] += amount;
      bias += amount;
    }

    /** w = Σ αᵢyᵢxᵢ. */
    @Override
    public Hyperplane toHyperplane() {
      Arrays.fill(w, 0);
      for (int i = 0; i < problem.n; i++) {
        addScaledRow(coefficients[i], i);
      }
      return super.toHyperplane();
    }
  }
}
