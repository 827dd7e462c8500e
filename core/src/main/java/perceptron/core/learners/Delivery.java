package perceptron.core.learners;

/** How the sequence of weight vectors of a run is aggregated into its model. */
public enum Delivery {
  /** The final weights. */
  LAST,
  /** The earliest weights with the fewest mistakes on the training rows. */
  POCKET,
  /** The mean of the weights after each visit. */
  AVERAGE,
  /** All weight vectors, each with one vote per visit that it survived. */
  VOTE
}
