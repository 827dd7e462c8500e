package perceptron.core;

import perceptron.core.internal.util.EnumNames;

/** The representation of the training state. Both make the same updates. */
public enum Form {
  /** The weights w and the bias b. */
  PRIMAL,
  /** A coefficient αᵢ for each row, with w = Σ αᵢyᵢxᵢ. */
  DUAL;

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
