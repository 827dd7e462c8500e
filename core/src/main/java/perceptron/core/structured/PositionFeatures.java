package perceptron.core.structured;

import java.util.List;

/**
 * Extracts the features of one position of a sequence. It must have no mutable state, since threads
 * share it.
 *
 * @param <T> an item of a sequence, such as a word
 */
@FunctionalInterface
public interface PositionFeatures<T> {
  /**
   * The names of the features that are active at a position, such as {@code "suffix=ing"}. They may
   * depend on the entire sequence. A duplicate counts twice.
   */
  List<String> at(List<T> sequence, int position);
}
