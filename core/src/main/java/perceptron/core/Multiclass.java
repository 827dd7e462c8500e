package perceptron.core;

import perceptron.core.internal.util.EnumNames;

/** The strategy for more than two classes. Both predict the class with the highest score. */
public enum Multiclass {
  /** A perceptron for each class, against all the others. Each terminates independently. */
  ONE_VS_REST,
  /**
   * One run: an update adds the row to its own class, and subtracts it from the highest-scoring
   * other class.
   */
  JOINT;

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
