package perceptron.core;

/** The learned parameters of one class's score. Immutable. */
public sealed interface Scorer permits Hyperplane, Expansion, Ballot {
  /** Returns a copy with each weight or coefficient multiplied by {@code factor}. */
  Scorer times(double factor);
}
