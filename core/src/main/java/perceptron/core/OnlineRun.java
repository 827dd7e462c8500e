package perceptron.core;

/**
 * An online training run. Each row is one visit, processed in call order in floating-point
 * arithmetic. A class is added on its first row. A rejected row leaves the state unchanged.
 *
 * <p>Resuming from a saved {@link #model} is bit-identical to an uninterrupted run. Unlike the rest
 * of the API, this type is mutable and not thread-safe.
 */
public interface OnlineRun {
  /**
   * Visits one row, whose weight multiplies its step.
   *
   * @return whether the row triggered an update
   */
  boolean learn(Row row, String label, double weight);

  default boolean learn(Row row, String label) {
    return learn(row, label, 1);
  }

  default boolean learn(double[] row, String label) {
    return learn(Row.of(row), label);
  }

  /** Visits each row of a batch once, in file order. */
  void learn(Dataset batch);

  /** The number of updates since this run was started or resumed. */
  long updates();

  /**
   * The number of mistakes since this run was started or resumed, counted as in {@link
   * Run#mistakes}.
   */
  long mistakes();

  /**
   * Builds the current model, which requires at least two classes. It takes time proportional to
   * its size.
   */
  Model model();
}
