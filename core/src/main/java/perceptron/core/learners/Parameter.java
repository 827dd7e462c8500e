package perceptron.core.learners;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.NumberFormatter;

/**
 * A numeric hyperparameter of a learner or a kernel, as in {@code --set C=0.1}.
 *
 * @param usual the default value
 * @param choices the values that {@code tune} tries
 */
public record Parameter(
    String name, String summary, Range range, double usual, List<Double> choices) {

  /** The values that a parameter may take. All are finite. */
  public enum Range {
    POSITIVE("a number above 0", value -> value > 0),
    NOT_NEGATIVE("a number of at least 0", value -> value >= 0),
    COUNT("an integer of at least 1", value -> value >= 1 && value == (int) value),
    ANY("a finite number", value -> true);

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // These lambdas hold no state.
    private final DoublePredicate predicate;

    Range(String description, DoublePredicate predicate) {
      this.description = description;
      this.predicate = predicate;
    }
  }

  public Parameter {
    choices = List.copyOf(choices);
    check(name, range, usual);
    choices.forEach(choice -> check(name, range, choice));
  }

  /** A parameter for which {@code tune} tries the default value and {@code others}. */
  public static Parameter of(
      String name, String summary, Range range, double usual, double... others) {
    List<Double> choices =
        DoubleStream.concat(DoubleStream.of(usual), Arrays.stream(others)).boxed().toList();
    return new Parameter(name, summary, range, usual, choices);
  }

  /** Returns the value, or throws {@link InvalidInputException} if it is out of range. */
  public double check(double value) {
    check(name, range, value);
    return value;
  }

  private static void check(String name, Range range, double value) {
    if (!Double.isFinite(value) || !range.predicate.test(value)) {
      throw new InvalidInputException(
          "%s must be %s, not %s."
              .formatted(
                  name,
                  range.description,
                  Double.isFinite(value) ? NumberFormatter.format(value) : value));
    }
  }
}
