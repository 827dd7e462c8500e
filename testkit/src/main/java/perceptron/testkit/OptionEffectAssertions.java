package perceptron.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import perceptron.core.Observer;
import perceptron.core.Run;
import perceptron.core.Ties;
import perceptron.core.Update;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Parameter;

/** Asserts that an option changes a run, unless it is rejected. */
final class OptionEffectAssertions {
  private OptionEffectAssertions() {}

  static void assertOptionAffectsRun(
      TrainingScenario baseline, TrainingScenario changed, String remedy) {
    String hook =
        baseline.options().equals(changed.options()) ? "takesRowWeights()" : "check(options)";
    changed.assertCondition(
        !baseline.isAccepted() || !changed.isAccepted() || haveDifferentResults(baseline, changed),
        ("produced the same run as without that option. " + remedy).strip()
            + " If it has no meaning here, reject it in "
            + hook
            + ".");
  }

  /** One effective value suffices, since a cap may exceed every value that the rows reach. */
  static void assertParameterAffectsRun(List<TrainingScenario> scenarios, Parameter parameter) {
    TrainingScenario baseline = scenarios.get(0);
    for (double choice : parameter.choices()) {
      TrainingScenario baseConfiguration = baseline.withParameter(parameter, choice);
      baseConfiguration.assertCondition(
          baseConfiguration.isAccepted(), "rejected one of the parameter's own choices().");
    }
    List<Double> values = listAlternativeValues(baseline, parameter);
    baseline.assertCondition(
        scenarios.stream()
            .anyMatch(
                scenario ->
                    values.stream().anyMatch(value -> isAffectedBy(scenario, parameter, value))),
        "ignores its parameter %s: none of %s changed a run. Read it with visit.get or options.get."
            .formatted(parameter.name(), values.stream().map(NumberFormatter::format).toList()));
  }

  private static boolean isAffectedBy(
      TrainingScenario scenario, Parameter parameter, double value) {
    TrainingScenario changed = scenario.withParameter(parameter, value);
    return changed.isAccepted() && haveDifferentResults(scenario, changed);
  }

  private static List<Double> listAlternativeValues(
      TrainingScenario scenario, Parameter parameter) {
    double defaultValue = parameter.usual();
    return Stream.concat(
            parameter.choices().stream(),
            Stream.of(defaultValue / 2, defaultValue * 2, 0.01, 0.5, 1.0, 3.0, 100.0))
        .distinct()
        .filter(
            value -> value != defaultValue && !scenario.isRejected(() -> parameter.check(value)))
        .toList();
  }

  /** Only a positive row distinguishes the two rules, so each class is made positive in turn. */
  static void assertTiesAffectRun(TrainingScenario scenario) {
    boolean hasEffect = false;
    for (String label : scenario.data().classes()) {
      TrainingScenario relabelled =
          scenario.withData("with " + label + " positive", data -> data.withPositive(label));
      TrainingScenario strict =
          relabelled.withOptions(
              "with ties as mistakes", options -> options.withTies(Ties.MISTAKE));
      TrainingScenario lenient =
          relabelled.withOptions(
              "with ties as positive", options -> options.withTies(Ties.POSITIVE));
      hasEffect |=
          !strict.isAccepted() || !lenient.isAccepted() || haveDifferentResults(strict, lenient);
    }
    scenario.assertCondition(
        hasEffect,
        "produced the same run under both rules for ties. Leave ties to threshold(options), or reject one rule in check(options).");
  }

  /** Models are never equal here, since they hold their options. So compare what was learned. */
  private static boolean haveDifferentResults(TrainingScenario first, TrainingScenario second) {
    return !collectResults(first).equals(collectResults(second));
  }

  /** A mistake that the learner declines is excluded, since the framework alone counts it. */
  private static List<Object> collectResults(TrainingScenario scenario) {
    List<Boolean> mistakeFlags = new ArrayList<>();
    Observer observer =
        new Observer() {
          @Override
          public void onUpdate(Update update) {
            mistakeFlags.add(update.isMistake());
          }
        };
    Run run = scenario.runOrFail(() -> scenario.createTrainer().fit(scenario.data(), observer));
    return List.of(
        run.model().scorers(), run.updateCounts(), Collections.frequency(mistakeFlags, true));
  }
}
