package perceptron.dual;

import perceptron.core.learners.Learner;
import perceptron.core.learners.Visit;

/**
 * A learner that manages the support rows of a kernel model. It runs only in the dual form, and a
 * visit takes time proportional to the number of support rows.
 */
public interface SupportLearner extends Learner {
  /** Updates {@code support}. The step should grow with {@link Visit#rate}. */
  void update(Visit visit, Support support);
}
