package perceptron.core.internal.training;

import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;

/** Creates the perceptron for one score, in one form. */
@FunctionalInterface
public interface PerceptronFactory {
  /** Continues from the saved state, or starts anew if that is null. */
  BinaryPerceptron create(Subproblem subproblem, Checkpoint.@Nullable State saved);
}
