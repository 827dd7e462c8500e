package perceptron.dual.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import perceptron.core.Row;

/** The growing list of rows xₖ in a sum of kernel terms, each with its numbers. */
final class KernelTerms {
  /** In {@link #indices}, marks a row that is not among the training rows. */
  static final int NO_INDEX = -1;

  final List<Row> rows = new ArrayList<>();

  /** ‖xₖ‖². This array and the others have spare capacity. */
  double[] squaredLengths = new double[16];

  /** βₖ. */
  double[] coefficients = new double[16];

  /** Σ (t − 1)Δβₖ over the updates at visits t, from which the average follows. */
  double[] lags = new double[16];

  /** The index of each xₖ among the training rows, or {@link #NO_INDEX}. */
  int[] indices = new int[16];

  int size() {
    return rows.size();
  }

  /** Returns the new slot, whose coefficient is 0. */
  int append(Row x, int index) {
    int slot = size();
    if (slot == squaredLengths.length) {
      squaredLengths = Arrays.copyOf(squaredLengths, 2 * slot);
      coefficients = Arrays.copyOf(coefficients, 2 * slot);
      lags = Arrays.copyOf(lags, 2 * slot);
      indices = Arrays.copyOf(indices, 2 * slot);
    }
    rows.add(x);
    squaredLengths[slot] = x.squaredLength();
    coefficients[slot] = 0;
    lags[slot] = 0;
    indices[slot] = index;
    return slot;
  }

  void remove(int slot) {
    rows.remove(slot);
    for (Object values : List.of(squaredLengths, coefficients, lags, indices)) {
      System.arraycopy(values, slot + 1, values, slot, size() - slot);
    }
  }

  /** A copy of the part of one of the arrays that is in use. */
  double[] copyUsed(double[] values) {
    return Arrays.copyOf(values, size());
  }
}
