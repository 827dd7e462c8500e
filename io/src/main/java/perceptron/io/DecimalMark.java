package perceptron.io;

import perceptron.core.internal.util.EnumNames;

/** What stands between a number's whole part and its fraction. The other mark groups thousands. */
public enum DecimalMark {
  POINT,
  COMMA;

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
