package perceptron.dual.internal;

/**
 * What each form costs on n rows of d features, in rough nanoseconds. The constants were fitted to
 * timings. They are the same on any machine, so that a run always takes the same form.
 */
public record CostModel(double n, double d) {
  /** The time of a form that visits this many rows, and updates on this many. */
  public record Cost(double setUp, double perVisit, double perUpdate) {
    public double of(double visits, double updates) {
      return setUp + perVisit * visits + perUpdate * updates;
    }
  }

  /** What both forms spend besides: the scan of the columns, and the final count of errors. */
  public double shared() {
    return 0.8 * n * d + 22 * d + 8 * n + 600;
  }

  /** Set-up is the filter's copy of the rows. */
  public Cost primal() {
    return new Cost(1.1 * n * d + 30 * d + 5 * n, 0.2 + 0.03 * d, 34 + 0.63 * d);
  }

  /** The primal form with no copy, or in an order that must test its rows one by one. */
  public Cost primalRowByRow() {
    return new Cost(0, 5 + 0.12 * d, 30 + 0.4 * d);
  }

  /** Set-up is the Gram matrix, whose rows come from memory once it outgrows the cache. */
  public Cost dual(boolean inFileOrder) {
    double threads = n * n * d < 4 * TiledGram.WORK_PER_THREAD ? 1 : 2;
    double gram = n * n * (0.72 + 0.0103 * d / threads);
    return new Cost(
        gram + 0.9 * n * d + 10 * d + 12 * n + 2500,
        inFileOrder ? 0.15 : 2,
        19 + n * (n > 2000 ? 0.3 : 0.1));
  }
}
