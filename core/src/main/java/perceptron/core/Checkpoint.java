package perceptron.core;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import perceptron.core.internal.util.Validation;

/**
 * The saved state of one training loop, from which training can resume.
 *
 * @param form whether the state holds weights, or coefficients of rows
 * @param visits the rows visited so far, which averages and votes count
 * @param mirrored whether the loop treats its own class as negative. This holds for the first of
 *     two classes after a third class is added.
 * @param states one for the loop's scorer, or one for each class under the joint rule
 */
public record Checkpoint(
    Form form, long epochs, long visits, boolean converged, boolean mirrored, List<State> states) {
  public Checkpoint {
    states = List.copyOf(states);
    if (epochs < 0 || visits < 0 || states.isEmpty()) {
      throw new InvalidInputException(
          "A checkpoint requires epochs >= 0, visits >= 0 and at least one state, but has epochs = %s, visits = %s and %s states."
              .formatted(epochs, visits, states.size()));
    }
  }

  /** Named arrays of numbers. Immutable. */
  public static final class State {
    private final SortedMap<String, double[]> arrays = new TreeMap<>();

    public State(Map<String, double[]> arrays) {
      arrays.forEach((name, values) -> this.arrays.put(name, values.clone()));
      if (!this.arrays.values().stream().allMatch(Validation::allFinite)) {
        throw Validation.createOverflowError();
      }
    }

    public Set<String> names() {
      return Collections.unmodifiableSet(arrays.keySet());
    }

    /** A copy of the array of this name. */
    public double[] get(String name) {
      double[] values = arrays.get(name);
      if (values == null) {
        throw Validation.createDamagedCheckpointError();
      }
      return values.clone();
    }

    /** As {@link #get(String)}, for an array that must have this length. */
    public double[] get(String name, int length) {
      double[] values = get(name);
      if (values.length != length) {
        throw Validation.createDamagedCheckpointError();
      }
      return values;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof State that
          && names().equals(that.names())
          && names().stream().allMatch(name -> Arrays.equals(get(name), that.get(name)));
    }

    @Override
    public int hashCode() {
      return names().hashCode();
    }
  }
}
