package perceptron.core;

import perceptron.core.internal.util.EnumNames;

/** How a mistake is decided. */
public enum Arithmetic {
  /** In exact arithmetic, on the decimal values of the input. */
  EXACT,
  /** By a plain left-to-right loop in doubles, rounding included. Primal form only. */
  FLOAT;

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
