package perceptron.core;

/** The event that an {@link Observer} receives at the end of an epoch. */
public interface Epoch {
  /** The epoch number, from 1. */
  long number();

  /** The updates made in this epoch, for all classes. */
  long updates();

  /** The consumed fraction of the run's limit, from 0 to 1. */
  double progress();

  /**
   * The number of training rows that the {@link #model} misclassifies. Costs a pass over the data.
   */
  int errors();

  /** The fraction of training rows that the {@link #model} classifies correctly. */
  double accuracy();

  /** The {@link Run#loss} of the {@link #model}. */
  double loss();

  /** The model that the run would return if it ended now. */
  Model model();
}
