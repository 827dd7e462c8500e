package perceptron.core;

import perceptron.core.internal.util.EnumNames;

/** The order in which the perceptron visits rows. */
public enum Order {
  /** File order, repeated each epoch. */
  CYCLIC,
  /** Restarts at the first row after each update. */
  RESTART,
  /** Repeats a row until it is classified correctly, then advances. */
  REPEAT,
  /** A new seeded permutation each epoch. */
  SHUFFLED,
  /** One seeded permutation, repeated each epoch. */
  SHUFFLED_ONCE,
  /** A seeded uniform sample from the current mistakes. */
  RANDOM,
  /** The mistake with the lowest y(w·x + b). Ties go to the lowest index. */
  WORST;

  /**
   * Whether an epoch is a pass over the rows. The other orders select each mistake from all rows,
   * and count n updates as one epoch.
   */
  public boolean makesPasses() {
    return this != RESTART && this != RANDOM && this != WORST;
  }

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
