package perceptron.core.internal.training;

import java.util.Map;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Scorer;

/**
 * The state of a learner: one score f(x), held as weights or as a sum of kernel terms.
 *
 * <p>For an average it also holds the <em>lag</em> Σ (t − 1)Δ over the updates Δ at visits t, since
 * the mean of f over T visits is f − lag/T.
 */
public interface ScoreFunction extends Margins {
  /** Adds to the lag the update of {@code coefficient}·(xᵢ, 1) that was just made. */
  void addToLag(double coefficient, int i, long elapsedVisits);

  /** f, for a model. It adds any rows that f needs to the table. */
  Scorer toScorer(SupportVectorTable table);

  /** The same for an observer, to whom the last bits do not matter. */
  default Scorer toWorkingScorer(SupportVectorTable table) {
    return toScorer(table);
  }

  /** The same with each weight rounded only once, at any cost in time. */
  default Scorer toNearestScorer(SupportVectorTable table) {
    return toScorer(table);
  }

  /** The mean of f after each of {@code visitCount} visits. */
  Scorer toAverageScorer(SupportVectorTable table, long visitCount);

  /** Throws {@link IllegalStateException} if the kernel is not linear. */
  Hyperplane toHyperplane();

  default double getBias() {
    return toHyperplane().bias();
  }

  /** The form of the arrays that {@link #save} writes. */
  Form getCheckpointForm();

  /** Adds the arrays from which a {@link PerceptronFactory} can restore it. */
  void save(Map<String, double[]> arrays, SupportVectorTable table);
}
