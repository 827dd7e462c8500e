package perceptron.core;

/** The event that an {@link Observer} receives after an update. */
public interface Update {
  /** The update number, from 1. Under one-vs-rest, it is counted per class. */
  long number();

  /** The epoch number, from 1. */
  long epoch();

  /**
   * The number of visits, including this one. In the random and worst orders, each selection is one
   * visit.
   */
  long visit();

  /** The index of the row, from 0. {@link Dataset#rowNumber} gives the number for display. */
  int row();

  /**
   * The class whose score this event describes: the positive one of two, the one against the rest,
   * or the row's own under the joint rule.
   */
  int classIndex();

  /**
   * Whether the row was misclassified. Some rules also update on correctly classified rows with a
   * small margin.
   */
  boolean isMistake();

  /**
   * The row's score before the update; under the joint rule, minus the highest score of another
   * class.
   */
  double score();

  /** The sum of the steps taken on this row so far: for the classic rule, η times its updates. */
  double alpha();

  /** The bias after the update. */
  double bias();

  /**
   * The hyperplane after the update, in standardised units if the rows are standardised.
   *
   * @throws IllegalStateException if the kernel is not linear
   */
  Hyperplane hyperplane();

  /**
   * The model of the current weights of all classes after the update, for any kernel. It precedes
   * any aggregation by a pocket, an average or a vote.
   */
  Model workingModel();
}
