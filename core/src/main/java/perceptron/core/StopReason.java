package perceptron.core;

import perceptron.core.internal.util.EnumNames;

/** Why training ended. */
public enum StopReason {
  /** The rule has no mistake left, and the returned model predicts every training row correctly. */
  CONVERGED,
  /**
   * No row triggers an update, but the model has training errors: the learner skips those rows, or
   * they are within rounding error of the boundary.
   */
  STALLED,
  /** The data is proved not separable, so more epochs could not have converged. */
  NOT_SEPARABLE,
  /** The epoch limit was reached before convergence. */
  EPOCH_LIMIT,
  /** A row required an update after the update limit was reached. */
  UPDATE_LIMIT,
  /** The training thread was interrupted. Its interrupt flag stays set. */
  INTERRUPTED;

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
