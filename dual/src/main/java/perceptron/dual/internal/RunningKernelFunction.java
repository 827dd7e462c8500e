package perceptron.dual.internal;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Row;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.training.Subproblem;
import perceptron.core.internal.util.Permutations;
import perceptron.core.internal.util.Validation;

/** A sum of kernel terms that keeps the score of each training row up to date. */
final class RunningKernelFunction extends KernelFunction {
  private final BinaryProblem problem;
  private final GramRows gram;

  /** Each row's score, less the bias. */
  private final double[] scores;

  /** The rows that the search would find after its last one, if no score changed. */
  private Supplier<IntStream> likelyRows = IntStream::empty;

  RunningKernelFunction(Subproblem subproblem, BinaryProblem problem, GramRows gram) {
    super(subproblem, null);
    this.problem = problem;
    this.gram = gram;
    this.scores = new double[problem.n];
  }

  @Override
  protected double computeMargin(int i) {
    return problem.y[i] * Validation.requireNoOverflow(scores[i] + getBias());
  }

  @Override
  public void addGramRow(double factor, int i) {
    gram.prefetchRows(i, likelyRows);
    gram.addRow(i, factor, scores);
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    double bias = getBias();
    int index =
        order == null
            ? problem.ops.firstNotAbove(scores, bias, problem.y, from, to, problem.threshold)
            : from;
    while (index < to && isAboveThreshold(Permutations.getRow(order, index), bias)) {
      index++;
    }
    int candidate = index;
    likelyRows =
        () ->
            IntStream.range(candidate, problem.n)
                .map(later -> Permutations.getRow(order, later))
                .filter(row -> !isAboveThreshold(row, bias));
    return index;
  }

  private boolean isAboveThreshold(int i, double bias) {
    return problem.y[i] * (scores[i] + bias) > problem.threshold;
  }

  @Override
  void restore(Checkpoint.State saved) {
    super.restore(saved);
    KernelValues values = new KernelValues(problem.options.kernel(), problem.rows);
    double[][] gramRows = new double[KernelValues.BATCH_SIZE][problem.n];
    for (int first = 0; first < terms.size(); first += gramRows.length) {
      List<Row> batch = terms.rows.subList(first, Math.min(terms.size(), first + gramRows.length));
      values.fill(batch, gramRows, 0, problem.n);
      for (int b = 0; b < batch.size(); b++) {
        problem.ops.addScaled(terms.coefficients[first + b], gramRows[b], 0, problem.n, scores);
      }
    }
  }
}
