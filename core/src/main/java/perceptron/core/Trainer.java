package perceptron.core;

import org.ejml.data.DMatrixRMaj;

/**
 * Trains a perceptron. A trainer is immutable, and the same call always gives the same run.
 *
 * <p>Each method throws {@link InvalidInputException} if the options are incompatible, if there are
 * fewer than two classes, or if a weight overflows a double.
 */
public interface Trainer {
  /** Trains on {@code data}, and notifies {@code observer} of each update and epoch. */
  Run fit(Dataset data, Observer observer);

  default Run fit(Dataset data) {
    return fit(data, Observer.NONE);
  }

  default Run fit(double[][] rows, int... labels) {
    return fit(Dataset.of(rows, labels));
  }

  default Run fit(DMatrixRMaj rows, int... labels) {
    return fit(Dataset.of(rows, labels));
  }

  /**
   * Resumes training from the checkpoint of {@code earlier}, at the start of a new epoch. The rows
   * may be the same or new, and may add classes, categories, words and indices: see {@link
   * Schema#extendedWith}. The model's scaling and kernel are kept, and the options must name its
   * learner and kernel.
   */
  Run resume(Model earlier, Dataset data, Observer observer);

  default Run resume(Model earlier, Dataset data) {
    return resume(earlier, data, Observer.NONE);
  }

  /**
   * Starts an online training run.
   *
   * @param classes the classes known in advance, if any; of two, the negative one first
   */
  OnlineRun online(Schema schema, String... classes);

  /** Resumes online training from the checkpoint of {@code earlier}, as {@link #resume} does. */
  OnlineRun online(Model earlier);
}
