package perceptron.bench.study;

import java.util.Map;
import perceptron.bench.Loop;
import perceptron.bench.study.Timer.Timing;
import perceptron.dual.internal.CostModel;

/**
 * The loops on one data set. A loop that was not run takes NaN.
 *
 * @param margin the margin as it is shown
 */
record FormTimings(
    int rows,
    int features,
    String margin,
    long epochs,
    long updates,
    double gramMillis,
    Map<Loop, Timing> timings) {
  static final String NO_MARGIN = "none";

  private static final Timing NOT_RUN = new Timing(Double.NaN, Double.NaN);

  double millis(Loop loop) {
    return timings.getOrDefault(loop, NOT_RUN).millis();
  }

  double megabytesAllocated(Loop loop) {
    return timings.getOrDefault(loop, NOT_RUN).bytesAllocated() / 1e6;
  }

  double megabytesOfData() {
    return 8e-6 * rows * features;
  }

  /** Above 1 the dual form is faster. */
  double primalOverDual() {
    return millis(Loop.PRIMAL) / millis(Loop.DUAL);
  }

  /** The same for the textbook's two loops. */
  double textbookPrimalOverDual() {
    return millis(Loop.PLAIN_PRIMAL) / (gramMillis + millis(Loop.TEXTBOOK_DUAL));
  }

  /** What the cost model makes of {@link #primalOverDual}. */
  double modelled() {
    CostModel model = new CostModel(rows, features);
    double visits = (double) rows * epochs;
    return (model.shared() + model.primal().of(visits, (double) updates))
        / (model.shared() + model.dual(true).of(visits, (double) updates));
  }

  double autoOverBest() {
    double primal = millis(Loop.PRIMAL);
    return millis(Loop.AUTO) / (millis(Loop.DUAL) < primal ? millis(Loop.DUAL) : primal);
  }
}
