package perceptron.core;

import perceptron.core.internal.util.EnumNames;

/** What a score of exactly zero means during training. */
public enum Ties {
  /** A mistake for either label: a row is a mistake when y(w·x + b) ≤ 0. */
  MISTAKE,
  /** Predicts the positive class, so only a wrong prediction is a mistake: w += η(y − ŷ)x. */
  POSITIVE;

  /** Whether a row with label y = ±1 and this margin, y(w·x + b), requires an update. */
  public boolean isMistake(double margin, double y) {
    return margin < 0 || (margin == 0 && (this == MISTAKE || y < 0));
  }

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
