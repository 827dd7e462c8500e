package perceptron.dual.internal;

import perceptron.core.internal.exact.BinaryProblem;
import perceptron.dual.internal.CostModel.Cost;

/**
 * Tells when the rest of a primal run is likely to repay a Gram matrix. A run that has lasted long
 * tends to last longer still, the more so if its mistakes are not becoming rarer, and its limit
 * caps the estimate. This counts work, never time, so runs are repeatable.
 */
final class FormSwitchPolicy {
  /** A new forecast is made each time that the visits have grown by this factor. */
  private static final double FORECAST_GROWTH = 1.25;

  private final BinaryProblem problem;
  private final Cost primal;
  private final Cost dual;

  long visitCount;
  long updateCount;

  // As they stood at the last forecast.
  private long previousVisitCount;
  private long previousUpdateCount;

  private long nextForecastVisits;

  FormSwitchPolicy(BinaryProblem problem, Cost primal, Cost dual) {
    this.problem = problem;
    this.primal = primal;
    this.dual = dual;
    this.nextForecastVisits = problem.n;
  }

  boolean favoursDual() {
    return visitCount > nextForecastVisits && forecastDualIsCheaper();
  }

  private boolean forecastDualIsCheaper() {
    double recentUpdateFraction =
        (double) (updateCount - previousUpdateCount) / (visitCount - previousVisitCount);
    double trend = Math.min(1, recentUpdateFraction * visitCount / updateCount);
    double progress =
        Math.min(1, problem.limits.computeProgress((double) visitCount / problem.n, updateCount));
    // From 2 to 6 times its length so far: the best fit to some 1,000 runs of many shapes and
    // kinds.
    double remainingVisits =
        visitCount * Math.min(2 + 4 * trend * trend, (1 - progress) / progress);
    double remainingUpdates = recentUpdateFraction * remainingVisits;

    previousVisitCount = visitCount;
    previousUpdateCount = updateCount;
    nextForecastVisits = (long) (FORECAST_GROWTH * visitCount) + problem.n;
    return dual.of(remainingVisits, remainingUpdates)
        < primal.of(remainingVisits, remainingUpdates) - primal.setUp();
  }
}
