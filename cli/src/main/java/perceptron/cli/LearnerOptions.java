package perceptron.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Parameter;
import perceptron.dual.Kernels;
import picocli.CommandLine.Option;

/** The options that choose learners, kernels and their parameters. */
final class LearnerOptions {
  @Option(
      names = "--learner",
      completionCandidates = CompletionCommand.LearnerNames.class,
      paramLabel = "LEARNER",
      split = ",",
      description = "The update rule, from the list below. tune and compare take several.")
  List<String> learners = new ArrayList<>();

  @Option(
      names = "--kernel",
      completionCandidates = CompletionCommand.KernelNames.class,
      paramLabel = "KERNEL",
      split = ",",
      description = "linear (default), poly or rbf. tune takes several.")
  List<String> kernels = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      split = ",",
      description =
          "A parameter of the learner or the kernel, from the lists below. tune tries each value of a repeated name.")
  private List<String> settings = new ArrayList<>();

  boolean anyGiven() {
    return !learners.isEmpty() || !kernels.isEmpty() || !settings.isEmpty();
  }

  boolean sets(Parameter parameter) {
    return NumberList.groupByName("--set", settings, UnaryOperator.identity()).keySet().stream()
        .anyMatch(parameter.name()::equalsIgnoreCase);
  }

  List<Learner> chosen(Supplier<Learners> known) {
    return learners.stream().map(name -> known.get().named(name.strip())).distinct().toList();
  }

  List<String> kernelNames() {
    return kernels.stream().map(name -> name.strip().toLowerCase(Locale.ROOT)).distinct().toList();
  }

  /** The options once for each learner named, or once with their own learner if none is. */
  List<Options> applyTo(Options base, Supplier<Learners> known) {
    if (kernels.size() > 1) {
      throw new InvalidInputException("Give one kernel. 'perceptron tune' tries several.");
    }
    List<Learner> rules = learners.isEmpty() ? List.of(base.learner()) : chosen(known);
    String name = kernels.isEmpty() ? base.kernel().name() : kernelNames().get(0);
    Map<String, Double> values = parseValues(settings, rules, List.of(name));

    Map<String, Double> ofKernel = only(values, Kernels.parametersOf(name));
    boolean keepsKernel =
        name.equals(base.kernel().name())
            && base.kernel().parameters().entrySet().containsAll(ofKernel.entrySet());
    Options shared = keepsKernel ? base : base.withKernel(Kernels.named(name, ofKernel));
    return rules.stream()
        .map(
            rule ->
                (rule.name().equals(base.learner().name()) ? shared : shared.withLearner(rule))
                    .withParameters(only(values, rule.parameters())))
        .toList();
  }

  /** The values of {@code --set}, each name spelt as one of these learners or kernels spells it. */
  Map<String, List<Double>> parseGrid(List<Learner> rules, List<String> kernelNames) {
    return parseGrid(settings, rules, kernelNames);
  }

  /** As {@link #parseGrid}, for a command that takes one value for each name. */
  static Map<String, Double> parseValues(
      List<String> settings, List<Learner> rules, List<String> kernelNames) {
    return NumberList.requireSingleValues(
        "--set",
        parseGrid(settings, rules, kernelNames),
        "Give one. 'perceptron tune' tries several.");
  }

  private static Map<String, List<Double>> parseGrid(
      List<String> settings, List<Learner> rules, List<String> kernelNames) {
    List<String> names =
        Stream.concat(
                rules.stream().flatMap(rule -> rule.parameters().stream()),
                kernelNames.stream().flatMap(name -> Kernels.parametersOf(name).stream()))
            .map(Parameter::name)
            .distinct()
            .toList();
    return NumberList.groupByName(
        "--set",
        settings,
        typed ->
            names.contains(typed)
                ? typed
                : names.stream()
                    .filter(typed::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> unknown(typed, names)));
  }

  private static InvalidInputException unknown(String typed, List<String> names) {
    return new InvalidInputException(
        "--set: there is no parameter \"%s\" here. With this learner and kernel there %s. --help lists them all."
            .formatted(
                typed,
                names.isEmpty()
                    ? "is none"
                    : (names.size() == 1 ? "is " : "are ") + String.join(", ", names)));
  }

  private static Map<String, Double> only(Map<String, Double> values, List<Parameter> parameters) {
    Map<String, Double> kept = new HashMap<>(values);
    kept.keySet().retainAll(parameters.stream().map(Parameter::name).toList());
    return kept;
  }
}
