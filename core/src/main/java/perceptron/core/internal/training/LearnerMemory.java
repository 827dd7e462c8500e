package perceptron.core.internal.training;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import perceptron.core.Checkpoint;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Memory;

/** A learner's named arrays, which are saved in its checkpoint. */
final class LearnerMemory implements Memory {
  private static final String PREFIX = "memory.";

  private final Map<String, double[]> arrays = new HashMap<>();

  void restore(Checkpoint.State state) {
    state.names().stream()
        .filter(name -> name.startsWith(PREFIX))
        .forEach(name -> arrays.put(name.substring(PREFIX.length()), state.get(name)));
  }

  void save(Map<String, double[]> state) {
    arrays.forEach((name, values) -> state.put(PREFIX + name, values));
  }

  @Override
  public double[] array(String name, long length, Consumer<double[]> fill) {
    double[] values = arrays.get(name);
    if (values == null) {
      values = Validation.newArray(length, "The learner's array " + name);
      fill.accept(values);
      arrays.put(name, values);
    }
    if (values.length != length) {
      throw new InvalidInputException(
          "The learner's array %s has %s numbers, where it needs %s. If the run was resumed, its checkpoint is damaged."
              .formatted(name, values.length, length));
    }
    return values;
  }

  @Override
  public void replace(String name, double[] values) {
    arrays.put(name, values);
  }
}
