package perceptron.core.internal.training;

import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.internal.util.RandomStreams;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Memory;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.UnitStepLearner;
import perceptron.core.learners.Visit;

/**
 * Asks the learner when to update and by how much. It is the {@link Visit} that the learner sees.
 */
public final class UpdateRule implements Visit {
  private final Subproblem subproblem;
  private final TrainingBatch batch;
  private final Margins margins;
  private final Options options;
  private final Learner learner;

  /** Such a learner has nothing to decide, so it is never called. */
  private final boolean takesUnitSteps;

  private int row;
  private long visitNumber;

  private long squaredLengthRowId = TrainingBatch.NO_ROW_ID;
  private double squaredLength;

  /** The random stream of the visit {@link #randomVisitNumber}. */
  private @Nullable RandomStreams random;

  private long randomVisitNumber;

  UpdateRule(Subproblem subproblem, Margins margins) {
    this.subproblem = subproblem;
    this.batch = subproblem.batch;
    this.margins = margins;
    this.options = subproblem.options;
    this.learner = options.learner();
    this.takesUnitSteps = learner instanceof UnitStepLearner;
  }

  /** Whether the learner updates on row i, which violates the margin. */
  boolean triggers(int i) {
    if (takesUnitSteps) {
      return true;
    }
    row = i;
    return learner.triggers(this);
  }

  void beginUpdate(int i, long visit) {
    row = i;
    visitNumber = visit;
  }

  /** The learner's τ, times the rate η and the weights of the row and its class. */
  double computeStep() {
    if (subproblem.isExact) {
      return subproblem.rate; // An exact run has unit steps, and no weights.
    }
    return Validation.requireNoOverflow(takesUnitSteps ? rate() : computeLearnerStep());
  }

  private double computeLearnerStep() {
    StepLearner stepLearner = (StepLearner) learner;
    double tau = stepLearner.step(this);
    if (!Double.isFinite(tau)) {
      throw new InvalidInputException(
          "The %s learner's step is %s. If the values are extreme, standardise them. If not, the rule may divide by 0."
              .formatted(learner.name(), tau));
    }
    return Math.min(tau * rate(), stepLearner.maxStep(this));
  }

  @Override
  public Row x() {
    return batch.getRow(row);
  }

  @Override
  public double y() {
    return subproblem.y(row);
  }

  @Override
  public double[] z() {
    double[] z = new double[subproblem.dimension + 1];
    x().addTo(z, y());
    z[subproblem.dimension] = options.bias() ? y() : 0;
    return z;
  }

  @Override
  public double margin() {
    return margins.estimateMargin(row);
  }

  @Override
  public double squaredLength() {
    if (squaredLengthRowId != batch.getRowId(row)) {
      squaredLength = Validation.requireNoOverflow(margins.computeSquaredNorm(row));
      squaredLengthRowId = batch.getRowId(row);
    }
    return squaredLength;
  }

  @Override
  public double rate() {
    return subproblem.rate * batch.getWeight(row);
  }

  @Override
  public double get(Parameter parameter) {
    return options.get(parameter);
  }

  @Override
  public Memory memory() {
    return subproblem.memory;
  }

  @Override
  public int random(int bound) {
    if (random == null || randomVisitNumber != visitNumber) {
      random = RandomStreams.forLearner(options.seed(), visitNumber);
      randomVisitNumber = visitNumber;
    }
    return random.nextInt(bound);
  }
}
