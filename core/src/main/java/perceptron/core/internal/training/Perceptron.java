package perceptron.core.internal.training;

import org.jspecify.annotations.Nullable;

/**
 * The rule for one subproblem: it finds the rows that violate it, and updates on them. {@link
 * TrainingLoop} does the rest.
 *
 * <p>A search runs over the indices in [{@code from}, {@code to}) of a visiting order. That order
 * holds the row at each index, and is null for file order.
 */
public interface Perceptron {
  /** The result of a search that finds nothing. */
  int NONE = -1;

  /** Whether the row triggers an update now. */
  boolean isViolation(int row);

  /** The first index whose row triggers an update. */
  int findViolation(int @Nullable [] order, int from, int to);

  /** The same, but it also stops at a mistake on which the learner declines to update. */
  default int findViolationOrMistake(int @Nullable [] order, int from, int to) {
    return findViolation(order, from, to);
  }

  /** Whether the learner declines to update on a row that such a search found. */
  default boolean isDeclined(int row) {
    return false;
  }

  /** The first of the violating rows with the lowest margin. */
  int findWorstViolation();

  /**
   * Updates on a violating row, and returns whether it was a mistake.
   *
   * @param visit the number of visits so far, this one included
   */
  boolean learnRow(int row, long visit);
}
