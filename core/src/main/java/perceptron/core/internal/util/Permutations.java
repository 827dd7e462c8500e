package perceptron.core.internal.util;

import org.jspecify.annotations.Nullable;

/** A visiting order is an array of rows, or null for file order. */
public final class Permutations {
  private Permutations() {}

  public static int getRow(int @Nullable [] order, int index) {
    return order == null ? index : order[index];
  }
}
