package perceptron.theory.support;

import java.util.List;
import perceptron.core.Model;

/** One visit of an online run, whether or not it made an update. */
public record OnlineRound(int row, boolean updated, Model before, Model after) {
  public DecimalVector getWeightsBefore() {
    return DecimalVector.of(before.asLinear().orElseThrow().hyperplane());
  }

  public DecimalVector getWeightsAfter() {
    return DecimalVector.of(after.asLinear().orElseThrow().hyperplane());
  }

  public static long countUpdates(List<OnlineRound> rounds) {
    return rounds.stream().filter(OnlineRound::updated).count();
  }
}
