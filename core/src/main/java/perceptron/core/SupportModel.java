package perceptron.core;

import java.util.List;
import java.util.stream.IntStream;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.model.ScoringBuffers;
import perceptron.core.internal.util.LazyList;
import perceptron.core.internal.util.Validation;

/** A model that stores support rows, and scores a new row by its kernel values with them. */
public abstract sealed class SupportModel extends Model permits KernelModel, VotedModel {
  private final Kernel kernel;
  private final Rows support;
  private final KernelValues kernelEvaluator;

  /** Each array of indices must point into the support rows. */
  SupportModel(
      Provenance provenance,
      Kernel kernel,
      Rows support,
      List<? extends Scorer> scorers,
      List<int[]> indices) {
    super(provenance, scorers);
    Validation.requireWidth(support.dimension(), provenance.schema().features().size());
    for (int[] rowIndices : indices) {
      for (int index : rowIndices) {
        if (index < 0 || index >= support.size()) {
          throw new InvalidInputException(
              "A coefficient belongs to no support row: its index is %s, but there are %s support rows."
                  .formatted(index, support.size()));
        }
      }
    }
    this.kernel = kernel;
    this.support = support;
    this.kernelEvaluator = new KernelValues(kernel, support);
  }

  /** One scorer's score for x, given K(xⱼ, x) for every support row. */
  abstract double score(Scorer scorer, Row x, double[] kernelValues);

  public final Kernel kernel() {
    return kernel;
  }

  /** The distinct support rows, standardised if the model has a scaling. */
  public final List<Row> support() {
    return new LazyList<>(support.size(), support::get);
  }

  @Override
  final void scoreScaled(Row x, ScoringBuffers buffers) {
    scoreClasses(x, kernelEvaluator.of(x, buffers), buffers.scores);
  }

  private void scoreClasses(Row x, double[] kernelValues, double[] scores) {
    for (int c = 0; c < scores.length; c++) {
      scores[c] = score(scorers().get(c), x, kernelValues);
    }
  }

  @Override
  final BulkScorer createBulkScorer(int rowCount, boolean sparse, boolean classOnly) {
    return (rows, from, to, consumer) -> {
      double[][] kernelValues =
          new double[Math.min(to - from, KernelValues.BATCH_SIZE)][support.size()];
      double[] scores = new double[scorers().size()];
      for (int batchStart = from; batchStart < to; batchStart += KernelValues.BATCH_SIZE) {
        List<Row> batch =
            IntStream.range(batchStart, Math.min(to, batchStart + KernelValues.BATCH_SIZE))
                .mapToObj(rows::get)
                .toList();
        kernelEvaluator.fill(batch, kernelValues, 0, support.size());
        for (int b = 0; b < batch.size(); b++) {
          scoreClasses(batch.get(b), kernelValues[b], scores);
          consumer.accept(batchStart + b, scores);
        }
      }
    };
  }

  @Override
  final long estimateWorkPerRow(int stored) {
    return (long) support.size() * (stored + scorers().size());
  }

  @Override
  public final boolean equals(Object other) {
    return super.equals(other)
        && other instanceof SupportModel that
        && kernel.equals(that.kernel)
        && support.equals(that.support);
  }

  @Override
  public final int hashCode() {
    return super.hashCode();
  }
}
