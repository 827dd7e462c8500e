package perceptron.core.internal.options;

import perceptron.core.Observer;

/**
 * Observes the online mistakes of a run from {@code fit}: the visits at which the running scores of
 * all classes together misclassify the row, before the update.
 */
@FunctionalInterface
public interface MistakeObserver extends Observer {
  /** Called at most once for each visit. Visits count from 1. */
  void onMistake(long visit);

  @Override
  default boolean watchesUpdates() {
    return false;
  }
}
