package perceptron.core.internal.training;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perceptron.core.Form;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.internal.exact.BinaryProblem;

/**
 * What one perceptron learns: two classes, one class against the rest, or all classes under the
 * joint rule.
 */
public final class Subproblem {
  public final Options options;
  public final TrainingBatch batch;
  public final int dimension;

  /** The constant feature whose weight is the bias: 1, or 0 in a run without a bias. */
  public final double one;

  /** Whether mistakes are decided in exact arithmetic. */
  public final boolean isExact;

  /** The support rows of the model being resumed, and then those of pockets. */
  public final SupportVectorTable table;

  final double rate;
  final ClassTarget target;
  final Aggregator aggregator;
  final UpdateCounter updateCounter;
  final LearnerMemory memory = new LearnerMemory();

  /** Null unless all the rows are in memory. */
  private final @Nullable TrainingData data;

  private final @Nullable Form checkpointForm;

  /** The label of each row, if they are all in memory. */
  private final double[] y;

  Subproblem(
      InitialState initial,
      TrainingBatch batch,
      @Nullable TrainingData data,
      SupportVectorTable table,
      CheckpointReader.SubproblemStart start) {
    this.options = initial.options();
    this.batch = batch;
    this.dimension = initial.schema().features().size();
    this.one = options.bias() ? 1 : 0;
    this.isExact = data != null && data.allowsExactDecisions();
    this.table = table;
    this.rate = options.rate();
    this.target = start.target();
    this.aggregator = Aggregator.of(options, dimension, batch, table, start);
    this.updateCounter = new UpdateCounter(data == null ? 0 : batch.size());
    this.data = data;
    this.checkpointForm = initial.getCheckpointForm();
    this.y = new double[data == null ? 0 : batch.size()];
    for (int i = 0; i < y.length; i++) {
      y[i] = computeLabel(i);
    }
  }

  /** The label of row i of the batch: ±1. */
  public double y(int i) {
    return data == null ? computeLabel(i) : y[i];
  }

  private double computeLabel(int i) {
    return target.getLabel(batch.getClassIndex(i));
  }

  /** Whether the batch is the whole data set, so that filters and a Gram matrix can be built. */
  public boolean isInMemory() {
    return data != null;
  }

  /** For a subproblem that {@link #isInMemory}: whether other classes train on the same rows. */
  public boolean isOneOfSeveral() {
    return Objects.requireNonNull(data).problem.sharesRows;
  }

  /** For a subproblem that {@link #isInMemory}, and whose weights are in doubles. */
  public BinaryProblem createBinaryProblem() {
    return createBinaryProblem(new double[0]);
  }

  BinaryProblem createBinaryProblem(double[] startWeights) {
    return Objects.requireNonNull(data).problem.withLabels(y, startWeights);
  }

  /** Refuses to resume a model whose state is that of the other form. */
  public void requireCheckpointForm(Form form) {
    if (checkpointForm != null && checkpointForm != form) {
      throw new InvalidInputException(
          "The model holds the state of the %s form, and must be resumed in it."
              .formatted(checkpointForm));
    }
  }
}
