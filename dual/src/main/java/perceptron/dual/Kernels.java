package perceptron.dual;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.learners.Parameter;

/** The built-in kernels, by the names that the command line and model files give them. */
public final class Kernels {
  public static final List<String> NAMES = List.of("linear", "poly", "rbf");

  private Kernels() {}

  public static List<Parameter> parametersOf(String name) {
    return switch (name) {
      case "linear" -> List.of();
      case "poly" -> List.of(Polynomial.DEGREE, Polynomial.GAMMA, Polynomial.OFFSET);
      case "rbf" -> List.of(Rbf.WIDTH, Rbf.GAMMA);
      default ->
          throw new InvalidInputException(
              "There is no kernel \"%s\". The kernels are %s."
                  .formatted(name, String.join(", ", NAMES)));
    };
  }

  /**
   * Creates the kernel {@code name} with the parameters in {@code values}. The others have their
   * defaults.
   */
  public static Kernel named(String name, Map<String, Double> values) {
    List<String> known = parametersOf(name).stream().map(Parameter::name).toList();
    for (String given : values.keySet()) {
      if (!known.contains(given)) {
        throw new InvalidInputException(
            "The %s kernel has no parameter \"%s\". It has %s."
                .formatted(name, given, known.isEmpty() ? "none" : String.join(", ", known)));
      }
    }
    ToDoubleFunction<Parameter> value =
        parameter -> parameter.check(values.getOrDefault(parameter.name(), parameter.usual()));
    if (name.equals("poly")) {
      return new Polynomial(
          (int) value.applyAsDouble(Polynomial.DEGREE),
          value.applyAsDouble(Polynomial.GAMMA),
          value.applyAsDouble(Polynomial.OFFSET));
    }
    if (values.size() > 1) {
      throw new InvalidInputException(
          "The rbf kernel's width (%s) and gamma (%s) are mutually exclusive. Give one or the other."
              .formatted(values.get(Rbf.WIDTH.name()), values.get(Rbf.GAMMA.name())));
    }
    if (name.equals("rbf")) {
      return values.containsKey(Rbf.GAMMA.name())
          ? Rbf.ofGamma(value.applyAsDouble(Rbf.GAMMA))
          : Rbf.ofWidth(value.applyAsDouble(Rbf.WIDTH));
    }
    return Kernel.linear();
  }
}
