package perceptron.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.WeightLearner;
import perceptron.dual.Kernels;
import perceptron.dual.Rbf;
import perceptron.dual.SupportLearner;

/**
 * The settings that {@link Leaderboard} tries: each learner with each choice of its parameters,
 * scaled and unscaled, and some of them with each kernel. Immutable.
 */
public final class Candidates {
  final Options sharedOptions;

  /** Whether the learners were specified explicitly, so that each is tried with every kernel. */
  final boolean hasExplicitLearners;

  private final List<Learner> learners;
  private final List<String> kernels;
  private final Map<String, List<Double>> grid;

  private Candidates(
      Options sharedOptions,
      List<Learner> learners,
      boolean hasExplicitLearners,
      List<String> kernels,
      Map<String, List<Double>> grid) {
    this.sharedOptions = sharedOptions;
    this.learners = List.copyOf(learners);
    this.hasExplicitLearners = hasExplicitLearners;
    this.kernels = List.copyOf(kernels);
    this.grid = Map.copyOf(grid);
  }

  /** Every installed learner, and every built-in kernel. */
  public static Candidates usual() {
    return among(Learners.installed());
  }

  /** The same for these learners, such as those of some plug-ins. */
  public static Candidates among(Learners registry) {
    return new Candidates(Options.defaults(), registry.all(), false, Kernels.NAMES, Map.of());
  }

  /**
   * With the options that all settings have in common. Without a limit, each gets 20 epochs. If
   * they standardise, no setting is tried unscaled.
   */
  public Candidates withOptions(Options options) {
    return new Candidates(options, learners, hasExplicitLearners, kernels, grid);
  }

  /** Only these learners, each with every kernel, regardless of the estimated cost. */
  public Candidates withLearners(List<? extends Learner> selected) {
    return new Candidates(sharedOptions, List.copyOf(selected), true, kernels, grid);
  }

  /** Only the built-in kernels with these names. */
  public Candidates withKernels(List<String> names) {
    return new Candidates(sharedOptions, learners, hasExplicitLearners, names, grid);
  }

  /** With parameters, of any learner or kernel, that are fixed at one value. */
  public Candidates withParameters(Map<String, Double> values) {
    Map<String, List<Double>> singletons = new HashMap<>();
    values.forEach((name, value) -> singletons.put(name, List.of(value)));
    return withParameterGrid(singletons);
  }

  /**
   * With the values to try for some parameters, of any learner or kernel, in every combination.
   * This replaces the values of an earlier call, and those of {@link #withParameters}.
   */
  public Candidates withParameterGrid(Map<String, List<Double>> values) {
    Map<String, List<Double>> distinct = new HashMap<>();
    values.forEach(
        (name, list) -> {
          if (list.isEmpty()) {
            throw new InvalidInputException("The grid has no value for \"%s\".".formatted(name));
          }
          distinct.put(name, list.stream().distinct().toList());
        });
    return new Candidates(sharedOptions, learners, hasExplicitLearners, kernels, distinct);
  }

  /** Linear settings come first, so that of equally good ones the simpler wins. */
  List<Options> enumerateSettings() {
    requireKnownParameters();
    List<Options> settings = new ArrayList<>();
    for (String kernel : kernels) {
      for (Learner learner : learners) {
        for (Kernel selected : selectKernels(learner, kernel)) {
          for (Map<String, Double> values : enumerateCombinations(learner.parameters())) {
            Options options =
                sharedOptions.withLearner(learner).withKernel(selected).withParameters(values);
            boolean unbounded = OptionTraits.aimsToConverge(options) && !Limits.areGiven(options);
            Options bounded = unbounded ? options.withMaxEpochs(Limits.DEFAULT_EPOCHS) : options;
            settings.add(bounded);
            if (!sharedOptions.standardize()) {
              settings.add(bounded.withStandardize(true));
            }
          }
        }
      }
    }
    return settings;
  }

  private void requireKnownParameters() {
    Set<String> unknown = new TreeSet<>(grid.keySet());
    Stream.concat(
            learners.stream().map(Learner::parameters), kernels.stream().map(Kernels::parametersOf))
        .flatMap(List::stream)
        .forEach(parameter -> unknown.remove(parameter.name()));
    if (!unknown.isEmpty()) {
      throw new InvalidInputException(
          "None of these learners and kernels has a parameter \"%s\"."
              .formatted(unknown.iterator().next()));
    }
  }

  private List<Kernel> selectKernels(Learner learner, String name) {
    List<Parameter> parameters =
        Kernels.parametersOf(name).stream()
            // An rbf kernel takes a width or a gamma, and only the width has default choices.
            .filter(
                parameter ->
                    grid.containsKey(parameter.name())
                        || !parameter.equals(grid.containsKey("gamma") ? Rbf.WIDTH : Rbf.GAMMA))
            .toList();
    List<Kernel> all =
        enumerateCombinations(parameters).stream()
            .map(values -> Kernels.named(name, values))
            .toList();
    if (learner instanceof WeightLearner) {
      return name.equals("linear") || !kernels.contains("linear") ? all : List.of();
    }
    if (hasExplicitLearners) {
      return all;
    }
    if (learner instanceof SupportLearner) {
      boolean hasGrid = parameters.stream().map(Parameter::name).anyMatch(grid::containsKey);
      return !name.equals("rbf") ? List.of() : hasGrid ? all : all.subList(0, 1);
    }
    return name.equals("linear") || learner instanceof Averaged ? all : List.of();
  }

  /** The Cartesian product of the values of {@code parameters}. */
  private List<Map<String, Double>> enumerateCombinations(List<Parameter> parameters) {
    List<Map<String, Double>> combinations = List.of(Map.of());
    for (Parameter parameter : parameters) {
      List<Map<String, Double>> extended = new ArrayList<>();
      for (Map<String, Double> combination : combinations) {
        for (double value : grid.getOrDefault(parameter.name(), parameter.choices())) {
          Map<String, Double> next = new HashMap<>(combination);
          next.put(parameter.name(), value);
          extended.add(next);
        }
      }
      combinations = extended;
    }
    return combinations;
  }
}
