package perceptron.core.internal.training;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.StartWeights;
import perceptron.core.learners.Delivery;

/**
 * The arrays of a primal checkpoint, each with the bias last.
 *
 * @param lag empty unless the run averages
 */
@SuppressWarnings("ArrayRecordComponent") // States are never compared.
public record PrimalState(double[] weights, double[] lag) {
  /** From the saved state or, if there is none, from the start that the options give. */
  public static PrimalState of(Subproblem subproblem, Checkpoint.@Nullable State saved) {
    subproblem.requireCheckpointForm(Form.PRIMAL);
    int size = subproblem.dimension + 1;
    boolean averages = OptionTraits.getDelivery(subproblem.options) == Delivery.AVERAGE;
    if (saved == null) {
      return new PrimalState(
          StartWeights.createAugmented(subproblem.options, subproblem.dimension),
          new double[averages ? size : 0]);
    }
    return new PrimalState(
        saved.get("weights", size), averages ? saved.get("lag", size) : new double[0]);
  }

  void save(Map<String, double[]> arrays) {
    arrays.put("weights", weights);
    if (lag.length > 0) {
      arrays.put("lag", lag);
    }
  }
}
