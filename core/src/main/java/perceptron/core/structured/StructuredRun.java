package perceptron.core.structured;

import java.util.List;
import perceptron.core.StopReason;

/**
 * The trained structured model and the statistics of its run. The counts are per example: a
 * sequence with one wrong label is one mistake.
 *
 * @param epochs the number of passes, including the final mistake-free one; ⌈updates/n⌉ in an order
 *     that makes no passes
 * @param updateCounts the updates made on each example
 * @param trainingErrors the number of training examples that the model mispredicts
 */
public record StructuredRun<M>(
    M model,
    StopReason stop,
    long epochs,
    long updates,
    List<Long> updateCounts,
    int trainingErrors) {

  public boolean converged() {
    return stop == StopReason.CONVERGED;
  }

  <N> StructuredRun<N> withModel(N other) {
    return new StructuredRun<>(other, stop, epochs, updates, updateCounts, trainingErrors);
  }

  @Override
  public String toString() {
    return "%s after %s updates in %s epochs, with %s training errors: %s"
        .formatted(stop, updates, epochs, trainingErrors, model);
  }
}
