package perceptron.core.learners;

import perceptron.core.Row;

/**
 * The current row and its derived values, in the notation of the papers. Valid only during the
 * callback.
 */
public interface Visit {
  /** The row, standardised if {@link perceptron.core.Options#standardize} is set. */
  Row x();

  /** Its label, ±1. Under the joint rule it is 1. */
  double y();

  /** z = y·(x, 1) in a new array, with 0 in place of the 1 if there is no bias. */
  double[] z();

  /** w·z. Under the joint rule, the score of the row's class minus the highest other score. */
  double margin();

  /** ‖z‖², in the kernel's space if there is one, and doubled under the joint rule. */
  double squaredLength();

  /** The rate η, times the weights of the row and of its class. */
  double rate();

  /** The configured value of {@code parameter}. */
  double get(Parameter parameter);

  /** The learner's state between visits. Each class has its own under one-vs-rest. */
  Memory memory();

  /** A seeded uniform random integer in [0, bound). For use during an update. */
  int random(int bound);
}
