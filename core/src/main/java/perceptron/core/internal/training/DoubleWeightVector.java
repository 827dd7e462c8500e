package perceptron.core.internal.training;

import java.util.Map;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Scorer;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;
import perceptron.core.learners.Visit;
import perceptron.core.learners.WeightLearner;

/** Weights in doubles. Each score is summed from left to right, as scikit-learn does it. */
public class DoubleWeightVector extends RoundedMargins implements WeightVector {
  private final int d;

  /** The weights, and then the bias. */
  protected final double[] w;

  /** In the same layout; empty unless the run averages. */
  private final double[] lag;

  public DoubleWeightVector(Subproblem subproblem, double[] w, double[] lag) {
    super(subproblem);
    this.d = w.length - 1;
    this.w = w;
    this.lag = lag;
  }

  @Override
  protected final double computeMargin(int i) {
    return subproblem.y(i) * Validation.requireNoOverflow(subproblem.batch.getRow(i).dot(w) + w[d]);
  }

  @Override
  public void addScaledRow(double coefficient, int i) {
    addScaledRow(coefficient, i, w);
    invalidateMargin();
  }

  private void addScaledRow(double coefficient, int i, double[] sum) {
    subproblem.batch.getRow(i).addTo(sum, coefficient);
    sum[d] += coefficient * subproblem.one;
  }

  /** Lets a learner change the weights in place. */
  final void applyUpdate(WeightLearner learner, Visit visit) {
    learner.update(visit, w);
    invalidateMargin();
  }

  @Override
  public final double computeSquaredNorm(int i) {
    return subproblem.batch.getRow(i).squaredLength() + subproblem.one;
  }

  @Override
  public final void addToLag(double coefficient, int i, long elapsedVisits) {
    addScaledRow(coefficient * (double) elapsedVisits, i, lag);
  }

  @Override
  public final Scorer toScorer(SupportVectorTable table) {
    return toHyperplane();
  }

  @Override
  public final Scorer toAverageScorer(SupportVectorTable table, long visitCount) {
    return Hyperplanes.fromAugmented(Vectors.computeAverage(w, lag, visitCount));
  }

  @Override
  public Hyperplane toHyperplane() {
    return Hyperplanes.fromAugmented(w);
  }

  @Override
  public final double getBias() {
    return w[d];
  }

  @Override
  public final Form getCheckpointForm() {
    return Form.PRIMAL;
  }

  @Override
  public final void save(Map<String, double[]> arrays, SupportVectorTable table) {
    new PrimalState(w, lag).save(arrays);
  }
}
