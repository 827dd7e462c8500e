package perceptron.core.internal.training;

import java.util.List;
import perceptron.core.Checkpoint;
import perceptron.core.Scorer;

/**
 * The class that a subproblem scores against the rest.
 *
 * @param classIndex {@link #ALL_CLASSES} under the joint rule
 * @param isMirrored see {@link Checkpoint#mirrored}
 */
record ClassTarget(int classIndex, boolean isMirrored) {
  static final int ALL_CLASSES = -1;

  boolean isJoint() {
    return classIndex == ALL_CLASSES;
  }

  /** The label y of a row of the given class. */
  double getLabel(int rowClassIndex) {
    return isJoint() || (rowClassIndex == classIndex) != isMirrored ? 1 : -1;
  }

  /** Converts the scorers of the subproblem to those that a model holds. */
  List<Scorer> toModelScorers(List<Scorer> scorers) {
    if (scorers.size() == 2) {
      return List.of(scorers.get(1).times(2)); // The two add up to zero, so this is w₊ − w₋.
    }
    return isMirrored ? List.of(scorers.get(0).times(-1)) : scorers;
  }
}
