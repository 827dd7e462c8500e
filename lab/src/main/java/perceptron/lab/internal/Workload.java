package perceptron.lab.internal;

import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.learners.SecondOrder;
import perceptron.dual.SupportLearner;

/**
 * An estimate of the cost that a setting adds to the classic perceptron's, in scalar
 * multiplications. It assumes 20 epochs, in which a tenth of the visits update.
 */
public record Workload(
    double rowCount, double featureCount, double storedPerRow, double scorerCount) {
  private static final double EPOCHS = 20;
  private static final double LANES = 8;

  /** A few seconds. */
  private static final double MAX_OPERATIONS = 4e9;

  public static Workload of(Dataset data) {
    int classCount = data.classes().size();
    double storedPerRow =
        data.rows().isSparse() ? (double) data.rows().nonZeros() / data.size() : data.dimension();
    return new Workload(
        data.size(), data.dimension(), storedPerRow, classCount == 2 ? 1 : classCount);
  }

  public boolean isTooSlow(Options options) {
    return estimateOperations(options) > MAX_OPERATIONS;
  }

  private double estimateOperations(Options options) {
    double updateCount = EPOCHS * rowCount / 10 * Math.min(scorerCount, 3);
    double gramCost = rowCount * rowCount * (storedPerRow / LANES / 2 + 2);
    if (options.learner() instanceof SupportLearner) {
      return EPOCHS * rowCount * scorerCount * Math.min(rowCount / 4, 500) * (storedPerRow + 10);
    }
    if (options.learner() instanceof SecondOrder) {
      return 3 * updateCount * featureCount * featureCount;
    }
    double deliveryCost =
        switch (OptionTraits.getDelivery(options)) {
          case POCKET ->
              updateCount
                  * rowCount
                  * (options.kernel().isLinear() ? storedPerRow / LANES / 2 + 1 : 1);
          case VOTE -> 2 * updateCount * rowCount + gramCost;
          case LAST, AVERAGE -> 0;
        };
    return deliveryCost
        + (options.kernel().isLinear() ? 0 : gramCost + updateCount * rowCount / LANES);
  }
}
