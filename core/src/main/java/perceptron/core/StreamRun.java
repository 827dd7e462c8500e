package perceptron.core;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * The result of training on a {@link DataStream}. The statistics are defined as in {@link Run}.
 *
 * @param rows the maximum number of rows read in one pass
 * @param missingValues the number of imputed values in those rows
 * @param trainingRows the number of those rows with positive weight
 * @param trainingErrors empty if the stream could not be read again, or training was interrupted
 */
public record StreamRun(
    Model model,
    StopReason stop,
    long rows,
    long missingValues,
    long epochs,
    long updates,
    long mistakes,
    long trainingRows,
    OptionalLong trainingErrors,
    Duration time) {

  /** Returns a copy with the stop reason {@code reason}. */
  public StreamRun withStop(StopReason reason) {
    return new StreamRun(
        model,
        reason,
        rows,
        missingValues,
        epochs,
        updates,
        mistakes,
        trainingRows,
        trainingErrors,
        time);
  }
}
