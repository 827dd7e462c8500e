package perceptron.theory.support;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Run;

/**
 * A run in the symbols of the theorems: the points zᵢ, and the weights before and after each of its
 * k updates.
 */
public record RecordedRun(
    Run run, List<DecimalVector> z, List<RecordedUpdate> steps, List<Long> updatesByEpoch) {
  public record RecordedUpdate(
      long number,
      long epoch,
      int row,
      DecimalVector z,
      DecimalVector before,
      DecimalVector after,
      double score,
      double alpha) {}

  public long getUpdateCount() {
    return run.updates();
  }

  /** The final weights. */
  public DecimalVector getFinalWeights() {
    return DecimalVector.of(run.linearModel().hyperplane());
  }

  public BigFraction computeRadiusSquared() {
    return DecimalVector.computeRadiusSquared(z);
  }

  /** The rows updated, in order. */
  public List<Integer> getUpdatedRows() {
    return steps.stream().map(RecordedUpdate::row).toList();
  }

  /** Whether a row lay exactly on a boundary other than w = 0. */
  public boolean hasTie() {
    return steps.stream()
        .anyMatch(step -> !step.before().isZero() && step.before().dot(step.z()).signum() == 0);
  }
}
