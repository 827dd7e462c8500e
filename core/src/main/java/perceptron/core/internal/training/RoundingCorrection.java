package perceptron.core.internal.training;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.Row;
import perceptron.core.Scorer;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RoundingError;

/**
 * Keeps rounding from undoing convergence. A row can lie so near a converged boundary that the
 * delivered doubles put it on the wrong side. The correction is the perceptron rule again, with
 * steps the size of rounding errors.
 */
final class RoundingCorrection {
  // A step moves each weight by a fraction of its magnitude, which grows between these limits.
  private static final double MIN_RELATIVE_STEP = 0x1p-52;
  private static final double MAX_RELATIVE_STEP = 0x1p-44;

  private final BinaryProblem problem;
  private final LabeledRows rows;
  private final Hyperplane[] hyperplanes;
  private final double[] columnMaxima;

  private RoundingCorrection(BinaryProblem problem, LabeledRows rows, List<Scorer> hyperplanes) {
    this.problem = problem;
    this.rows = rows;
    this.hyperplanes = hyperplanes.stream().map(Hyperplane.class::cast).toArray(Hyperplane[]::new);
    this.columnMaxima = findColumnMaxima(problem);
  }

  /** Hyperplanes within rounding of these that predict every weighted row, if it finds any. */
  static Optional<List<Scorer>> separateRows(
      BinaryProblem problem, LabeledRows rows, List<Scorer> hyperplanes) {
    RoundingCorrection correction = new RoundingCorrection(problem, rows, hyperplanes);
    for (double step = MIN_RELATIVE_STEP; step < MAX_RELATIVE_STEP; step *= 1.1) {
      if (correction.runEpoch(step) == 0) {
        return Optional.of(List.of(correction.hyperplanes));
      }
    }
    return Optional.empty();
  }

  /** Returns the number of mistakes. */
  private int runEpoch(double relativeStep) {
    int mistakeCount = 0;
    for (int row = 0; row < problem.n; row++) {
      Row x = problem.rows.get(row);
      int actual = rows.getClassIndex(row);
      int predicted =
          Model.classOf(Arrays.stream(hyperplanes).mapToDouble(each -> each.score(x)).toArray());
      if (predicted == actual || rows.getWeight(row) == 0) {
        continue;
      }
      mistakeCount++;
      if (hyperplanes.length == 1) {
        addRow(0, x, actual == 1 ? relativeStep : -relativeStep);
      } else {
        addRow(actual, x, relativeStep);
        addRow(predicted, x, -relativeStep);
      }
    }
    return mistakeCount;
  }

  private void addRow(int scorer, Row x, double relativeStep) {
    double[] w = Hyperplanes.toAugmented(hyperplanes[scorer]);
    for (int j = 0; j < w.length; j++) {
      double direction = (j < problem.d ? x.get(j) : problem.one) / columnMaxima[j];
      w[j] +=
          relativeStep * direction * (Math.abs(w[j]) + problem.options.rate() * columnMaxima[j]);
    }
    hyperplanes[scorer] = Hyperplanes.fromAugmented(w);
  }

  /** The bounds in {@code problem.columns} differ with the storage, and a result must not. */
  private static double[] findColumnMaxima(BinaryProblem problem) {
    double[] maxima = new double[problem.d + 1];
    Arrays.fill(maxima, RoundingError.TINY);
    maxima[problem.d] = 1;
    for (int row = 0; row < problem.n; row++) {
      Row x = problem.rows.get(row);
      for (int k = 0; k < x.stored(); k++) {
        maxima[x.column(k)] = Math.max(maxima[x.column(k)], Math.abs(x.value(k)));
      }
    }
    return maxima;
  }
}
