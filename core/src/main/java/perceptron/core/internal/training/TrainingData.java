package perceptron.core.internal.training;

import org.jspecify.annotations.Nullable;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Scaling;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Delivery;

/** A data set that is ready for {@code fit} or {@code resume}: validated, scaled and scanned. */
public final class TrainingData {
  /** About what a class stores for each row: its label, counts and index in the order. */
  private static final int BYTES_PER_ROW_AND_CLASS = 40;

  final long startNanos = System.nanoTime();

  /** With the kernel's parameters fitted to the rows. */
  final InitialState initial;

  /** In raw units. */
  final LabeledRows labeled;

  /** What all subproblems share: the scaled rows, and the precision of their columns. */
  final BinaryProblem problem;

  /** With a model to resume, or null. */
  public TrainingData(Dataset data, Options options, @Nullable Model previous) {
    this(data, options, previous, VectorOps.forWork(boundValuesRead(data, options)));
  }

  public TrainingData(Dataset source, Options options, @Nullable Model previous, VectorOps ops) {
    Dataset data = previous == null ? source : source.matchedTo(previous.schema());
    InitialState start =
        previous == null
            ? createInitialState(data, options)
            : InitialState.resume(previous, options).withClasses(data.classes());
    Dataset scaled = start.applyScaling(data);
    int classCount = start.classes().size();
    if (classCount > 2) {
      Validation.requireMemory(
          (double) BYTES_PER_ROW_AND_CLASS * classCount * (data.size() + data.dimension()),
          "Training " + classCount + " classes");
    }
    LabeledRows.validateRows(scaled, options);
    start.validateClassWeights();
    Kernel kernel = start.options().kernel().fittedTo(scaled.rows());
    this.initial = start.withOptions(start.options().withKernel(kernel));
    this.labeled = new LabeledRows(data, initial);
    this.problem = new BinaryProblem(scaled.rows(), initial.options(), ops, classCount > 2);
  }

  private static InitialState createInitialState(Dataset data, Options options) {
    InitialState.requireTwoClasses(data.classes());
    Scaling scaling = options.standardize() ? Scaling.of(data) : null;
    return new InitialState(options, data.schema(), data.classes(), scaling, null);
  }

  private static double boundValuesRead(Dataset data, Options options) {
    int n = data.size();
    Limits limits = Limits.of(n, options);
    double maxEpochs =
        OptionTraits.aimsToConverge(options) && !Limits.areGiven(options)
            ? Limits.MAX_DEFAULT_EPOCHS
            : Math.min((double) limits.epochs(), (double) limits.updates());
    boolean updateReadsAllRows =
        OptionTraits.needsDualForm(options)
            || !options.order().makesPasses()
            || OptionTraits.getDelivery(options) == Delivery.POCKET;
    int scoreCount = data.classes().size() == 2 ? 1 : data.classes().size();
    return maxEpochs * (updateReadsAllRows ? n : 1) * (double) data.rows().stored() * scoreCount;
  }

  boolean allowsExactDecisions() {
    return initial.options().arithmetic() == Arithmetic.EXACT
        && OptionTraits.allowsExact(initial.options())
        && !labeled.data.hasRowWeights()
        && !InitialState.hasDualCheckpoint(initial.previous());
  }
}
