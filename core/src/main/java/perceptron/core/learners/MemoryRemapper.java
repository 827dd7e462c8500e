package perceptron.core.learners;

import java.util.Arrays;
import perceptron.core.Options;
import perceptron.core.internal.util.Validation;

/**
 * A learner whose {@link Memory} has entries for each feature. It remaps them when a resumed run
 * adds features, or a model file omits unused words. Without this, a model with an array as long as
 * its features keeps every word, and rejects new features.
 */
public interface MemoryRemapper extends Learner {
  /** In {@code oldIndices}, marks a feature that the model did not have. */
  int NEW_FEATURE = -1;

  /**
   * Returns the array for the new features. The entries of a new feature must be those of one that
   * was 0 in every row so far.
   *
   * @param oldIndices for each new weight, and then for the bias, its index among the old ones. The
   *     features that stay keep their order.
   * @param options those that the model was trained with
   */
  double[] remapMemory(String name, double[] values, int[] oldIndices, Options options);

  /** Remaps an array with an entry for each weight and the bias. A new entry is 0. */
  static double[] remapVector(double[] values, int[] oldIndices) {
    requireLength(values, getOldSize(oldIndices));
    return Arrays.stream(oldIndices).mapToDouble(j -> j == NEW_FEATURE ? 0 : values[j]).toArray();
  }

  /** Remaps a row-major square matrix. A new row and column are 0, except on the diagonal. */
  static double[] remapMatrix(double[] values, int[] oldIndices, double newDiagonal) {
    int oldSize = getOldSize(oldIndices);
    int size = oldIndices.length;
    requireLength(values, (long) oldSize * oldSize);
    double[] matrix = Validation.newArray((long) size * size, "The learner's matrix");
    for (int i = 0; i < size; i++) {
      if (oldIndices[i] == NEW_FEATURE) {
        matrix[i * size + i] = newDiagonal;
        continue;
      }
      for (int j = 0; j < size; j++) {
        if (oldIndices[j] != NEW_FEATURE) {
          matrix[i * size + j] = values[oldIndices[i] * oldSize + oldIndices[j]];
        }
      }
    }
    return matrix;
  }

  private static int getOldSize(int[] oldIndices) {
    return oldIndices[oldIndices.length - 1] + 1;
  }

  private static void requireLength(double[] values, long length) {
    if (values.length != length) {
      throw Validation.createDamagedCheckpointError();
    }
  }
}
