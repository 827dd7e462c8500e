package perceptron.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.NumberFormatter;

/** Lists of numbers as they are typed on the command line: W1,…,B, or NAME=VALUE,…. */
final class NumberList {
  private NumberList() {}

  static Hyperplane hyperplane(String option, String text, int features) {
    double[] values =
        Arrays.stream(text.split(",", -1)).mapToDouble(word -> number(option, word)).toArray();
    if (values.length != features + 1) {
      throw new InvalidInputException(
          "%s needs %s numbers, a weight for each feature and then the bias, but has %s."
              .formatted(option, features + 1, values.length));
    }
    return new Hyperplane(Arrays.copyOf(values, features), values[features]);
  }

  /**
   * Reads words of the form NAME=VALUE, and lists the distinct values of each name. A name may hold
   * an equals sign.
   *
   * @param canonicalName gives all spellings of one name the same spelling
   */
  static Map<String, List<Double>> groupByName(
      String option, List<String> words, UnaryOperator<String> canonicalName) {
    Map<String, List<Double>> groups = new LinkedHashMap<>();
    for (String word : words) {
      int sign = word.lastIndexOf('=');
      if (sign < 1) {
        throw new InvalidInputException(
            "%s takes NAME=VALUE, and \"%s\" is not that.".formatted(option, word));
      }
      double value = number(option, word.substring(sign + 1));
      List<Double> values =
          groups.computeIfAbsent(
              canonicalName.apply(word.substring(0, sign).strip()), name -> new ArrayList<>());
      if (!values.contains(value)) {
        values.add(value);
      }
    }
    return groups;
  }

  /** Refuses a name that has several values. */
  static Map<String, Double> requireSingleValues(
      String option, Map<String, List<Double>> groups, String remedy) {
    Map<String, Double> single = new LinkedHashMap<>();
    groups.forEach(
        (name, values) -> {
          if (values.size() > 1) {
            throw new InvalidInputException(
                "%s gives \"%s\" the values %s. %s"
                    .formatted(
                        option,
                        name,
                        values.stream()
                            .map(NumberFormatter::formatFullPrecision)
                            .collect(Collectors.joining(", ")),
                        remedy));
          }
          single.put(name, values.get(0));
        });
    return single;
  }

  private static double number(String option, String word) {
    try {
      return new BigDecimal(word.strip()).doubleValue();
    } catch (NumberFormatException notANumber) {
      throw new InvalidInputException(
          "%s takes numbers, and \"%s\" is not one.".formatted(option, word), notANumber);
    }
  }
}
