package perceptron.core.structured;

import perceptron.core.Row;

/**
 * A prediction problem: the features Φ(x, y) of an input with an output, and the search for the
 * best output. It must have no mutable state, since runs and threads share it.
 *
 * @param <X> an input
 * @param <Y> an output. Outputs are compared by {@code equals}, and arrays by their contents.
 */
public interface Structure<X, Y> {
  /** The length of Φ, and so of w. */
  int dimension();

  /** Φ(x, y). If it is {@link Row#sparse sparse}, an update costs only its non-zeros. */
  Row features(X input, Y output);

  /**
   * The output y with the highest score w·Φ(x, y). Break ties deterministically, so that runs are
   * reproducible. The mistake bound needs an output that scores at least as high as the true one,
   * which a beam search may not find.
   */
  Y decode(X input, Weights w);
}
