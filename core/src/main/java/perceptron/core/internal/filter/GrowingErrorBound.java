package perceptron.core.internal.filter;

/**
 * A bound on the error of any row's margin, for a filter that updates its own rounded weights. An
 * update only widens it by the worst case, without reading the weights.
 */
final class GrowingErrorBound {
  private final double growth;
  private final double roundingFraction;
  private final double maxWeightError;

  /** The error that grows with the magnitude of the weights. */
  private double weightError;

  /** The error from weights that have drifted from the true ones. */
  private double driftError;

  private boolean isTight;

  /** The bound itself. */
  double value;

  /**
   * @param growth the most that the row of an update adds to the error
   * @param roundingFraction the fraction of {@link #weightError} that rounding the weights adds to
   *     the drift
   * @param maxWeightError from this value on a score may overflow, so none is trusted
   */
  GrowingErrorBound(double growth, double roundingFraction, double maxWeightError) {
    this.growth = growth;
    this.roundingFraction = roundingFraction;
    this.maxWeightError = maxWeightError;
  }

  /** Restarts from weights that were just rounded from the true ones. */
  void reset(double weightError, double driftError) {
    this.weightError = weightError;
    this.driftError = driftError;
    addRoundingError();
    isTight = true;
  }

  /** Accounts for one more update. */
  void widen() {
    weightError += growth;
    addRoundingError();
    isTight = false;
  }

  private void addRoundingError() {
    driftError += roundingFraction * weightError;
    value = weightError < maxWeightError ? weightError + driftError : Double.POSITIVE_INFINITY;
  }

  /** The bound for other weights that were just rounded, which leaves this one as it is. */
  double computeValue(double weightError, double driftError) {
    GrowingErrorBound other = new GrowingErrorBound(growth, roundingFraction, maxWeightError);
    other.reset(weightError, driftError);
    return other.value;
  }

  /** Whether no update has come since the last reset. */
  boolean isTight() {
    return isTight;
  }
}
