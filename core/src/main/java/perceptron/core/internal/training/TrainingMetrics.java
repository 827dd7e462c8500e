package perceptron.core.internal.training;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.FixedPointAccumulator;
import perceptron.core.internal.filter.FixedWeightFilter;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/** How a model does on the training rows. A row of weight 0 is not one of them. */
final class TrainingMetrics {
  private int errorCount;
  private double loss;

  /** The scores whose sign is wrong on some row, each taken as one class against the rest. */
  private final BitSet scoresWithErrors = new BitSet();

  /** The rows that are predicted wrongly, or on which such a score is wrong. */
  private final BitSet rowsWithErrors = new BitSet();

  /** The errors in a range of rows, and Σ yx over those on the wrong side. */
  private record RangeErrors(BitSet errorRows, FixedPointAccumulator wrongSide) {}

  private TrainingMetrics() {}

  /** The rows that the model predicts wrongly. */
  int getErrorCount() {
    return errorCount;
  }

  /** The sum of their margins, negated. */
  double getLoss() {
    return loss;
  }

  /** The indices of the training loops whose own problem has errors. */
  BitSet findLoopsWithErrors(int loopCount) {
    return loopCount > 1 ? scoresWithErrors : BitSet.valueOf(new long[] {errorCount > 0 ? 1 : 0});
  }

  boolean hasError(int row) {
    return rowsWithErrors.get(row);
  }

  /** For any model. */
  static TrainingMetrics of(Model model, LabeledRows rows) {
    double[][] scores = model.scores(rows.data.rows());
    TrainingMetrics metrics = new TrainingMetrics();
    for (int row = 0; row < scores.length; row++) {
      if (rows.getWeight(row) > 0) {
        metrics.addRow(row, scores[row], rows.getClassIndex(row));
      }
    }
    return metrics;
  }

  /** The same for a linear model, whose estimated scores decide most rows. */
  static TrainingMetrics of(
      BinaryProblem problem, LinearModel model, LabeledRows rows, FixedWeightFilter filter) {
    double[][] weights =
        model.learnedHyperplanes().stream().map(Hyperplanes::toAugmented).toArray(double[][]::new);
    double magnitude =
        Arrays.stream(weights)
            .mapToDouble(problem.columns::boundScoreMagnitude)
            .max()
            .orElseThrow();
    double errorBound = 4 * RoundingError.boundDot(problem.d, magnitude);
    TrainingMetrics total = new TrainingMetrics();
    problem
        .mapRowRanges(
            (from, to) -> {
              TrainingMetrics part = new TrainingMetrics();
              double[] estimates = new double[weights.length];
              for (int row = filter.findCandidate(from, to);
                  row < to;
                  row = filter.findCandidate(row + 1, to)) {
                if (rows.getWeight(row) == 0) {
                  continue;
                }
                int ownClass = rows.getClassIndex(row);
                boolean isCertain = true;
                for (int c = 0; c < estimates.length; c++) {
                  estimates[c] = problem.estimateScore(row, weights[c]);
                  isCertain &= Math.abs(estimates[c]) > errorBound;
                }
                isCertain &= Vectors.computeMargin(estimates, ownClass) > errorBound;
                part.addRow(
                    row, isCertain ? estimates : model.scores(rows.data.rows().get(row)), ownClass);
              }
              return part;
            })
        .forEach(total::add);
    return total;
  }

  private void addRow(int row, double[] scores, int ownClass) {
    if (Model.classOf(scores) != ownClass) {
      errorCount++;
      rowsWithErrors.set(row);
      loss = Validation.requireNoOverflow(loss - Vectors.computeMargin(scores, ownClass));
    }
    for (int c = 0; c < scores.length && scores.length > 1; c++) {
      if ((scores[c] >= 0) != (c == ownClass)) {
        scoresWithErrors.set(c);
        rowsWithErrors.set(row);
      }
    }
  }

  private void add(TrainingMetrics other) {
    errorCount += other.errorCount;
    loss = Validation.requireNoOverflow(loss + other.loss);
    scoresWithErrors.or(other.scoresWithErrors);
    rowsWithErrors.or(other.rowsWithErrors);
  }

  /** For an exact run on dense rows of two classes, with a loss that is exact too. */
  static TrainingMetrics of(
      BinaryProblem problem, Hyperplane hyperplane, FixedWeightFilter filter) {
    double[] weights = Hyperplanes.toAugmented(hyperplane);
    List<RangeErrors> parts =
        problem.mapRowRanges(
            (from, to) -> evaluateRange(problem, hyperplane, weights, filter, from, to));
    TrainingMetrics metrics = new TrainingMetrics();
    FixedPointAccumulator wrongSide = new FixedPointAccumulator(problem);
    for (RangeErrors part : parts) {
      metrics.rowsWithErrors.or(part.errorRows);
      wrongSide.add(part.wrongSide);
    }
    metrics.errorCount = metrics.rowsWithErrors.cardinality();
    // The loss is −w·Σ yx, which is exact where the rows have few decimals.
    double loss = metrics.errorCount == 0 ? 0 : -wrongSide.dot(weights);
    metrics.loss = Math.max(0, Validation.requireNoOverflow(loss));
    return metrics;
  }

  private static RangeErrors evaluateRange(
      BinaryProblem problem,
      Hyperplane hyperplane,
      double[] weights,
      FixedWeightFilter filter,
      int from,
      int to) {
    double errorBound =
        RoundingError.boundDot(problem.d, problem.columns.boundScoreMagnitude(weights));
    BitSet errorRows = new BitSet();
    FixedPointAccumulator wrongSide = new FixedPointAccumulator(problem);
    for (int row = filter.findCandidate(from, to);
        row < to;
        row = filter.findCandidate(row + 1, to)) {
      double score = problem.estimateScore(row, weights);
      if (!(Math.abs(score) > errorBound)) {
        score = hyperplane.score(problem.rows.get(row));
      }
      if (problem.y[row] * score < 0) {
        wrongSide.add(row, 1);
        errorRows.set(row);
      } else if (score == 0 && problem.y[row] < 0) {
        errorRows.set(row);
      }
    }
    return new RangeErrors(errorRows, wrongSide);
  }
}
