package perceptron.core;

/** The hyperplane that training starts from, in standardised units if rows are standardised. */
public sealed interface Start {
  /** w = 0 and b = 0. */
  record Zero() implements Start {}

  /** Seeded normal values with mean 0 and deviation 0.01. */
  record Random() implements Start {}

  /** A given hyperplane. */
  record At(Hyperplane hyperplane) implements Start {}

  static Start zero() {
    return new Zero();
  }

  static Start random() {
    return new Random();
  }

  static Start at(double[] weights, double bias) {
    return new At(new Hyperplane(weights, bias));
  }
}
