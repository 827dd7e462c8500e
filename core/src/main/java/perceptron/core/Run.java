package perceptron.core;

import java.time.Duration;
import java.util.List;

/**
 * The trained model and the statistics of its run. Under one-vs-rest, {@code epochs} is the maximum
 * over the classes, and the other counts are sums. The counts of a resumed run exclude earlier
 * runs.
 *
 * @param form the form that the run ended in
 * @param arithmetic the arithmetic that was used to detect mistakes
 * @param epochs the number of passes, including the final mistake-free one; ⌈updates/n⌉ in an order
 *     that makes no passes
 * @param mistakes the number of visits to a misclassified row. The margin and passive-aggressive
 *     rules also update on correctly classified rows, and a learner may skip a misclassified one.
 * @param updateCounts the updates made on each row; times the rate, these are the classic rule's αᵢ
 * @param trainingRows the number of rows with positive weight
 * @param trainingErrors the number of training rows that the model misclassifies
 * @param loss −Σ y·score over those rows; with more than two classes, the sum of (highest score −
 *     score of the true class)
 * @param time the training time, including initialisation
 */
public record Run(
    Model model,
    Form form,
    Arithmetic arithmetic,
    StopReason stop,
    long epochs,
    long updates,
    long mistakes,
    List<Long> updateCounts,
    int trainingRows,
    int trainingErrors,
    double loss,
    Duration time) {

  public boolean converged() {
    return stop == StopReason.CONVERGED;
  }

  /**
   * Returns the model as a {@link LinearModel}.
   *
   * @throws IllegalStateException if the model is a voted model or its kernel is not linear
   */
  public LinearModel linearModel() {
    return model
        .asLinear()
        .orElseThrow(() -> new IllegalStateException("The model has no weights: it is " + model));
  }

  /** Returns a copy with the stop reason {@code reason}. */
  public Run withStop(StopReason reason) {
    return new Run(
        model,
        form,
        arithmetic,
        reason,
        epochs,
        updates,
        mistakes,
        updateCounts,
        trainingRows,
        trainingErrors,
        loss,
        time);
  }

  @Override
  public String toString() {
    return "%s after %s updates in %s epochs, with %s training errors: %s"
        .formatted(stop, updates, epochs, trainingErrors, model);
  }
}
