package perceptron.testkit;

import java.util.stream.DoubleStream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.learners.Parameter;

/** Asserts that invalid input is rejected with a message, and extreme input causes no crash. */
final class InvalidInputAssertions {
  private InvalidInputAssertions() {}

  static void assertInvalidInputRejected(TrainingScenario scenario) {
    Dataset data = scenario.data();
    TrainingScenario oneClass =
        scenario.withData("filtered to one class", rows -> rows.keepClasses(rows.label(0)));
    oneClass.assertCondition(!oneClass.isAccepted(), "trained on one class.");

    Model model = scenario.fit().model();
    double[] wide = new double[data.dimension() + 1];
    scenario.assertCondition(
        scenario.isRejected(() -> model.predict(wide)), "scored a row with too many features.");
    Dataset wider = Dataset.of(new double[][] {wide, wide}, data.classes().subList(0, 2));
    scenario.assertCondition(
        scenario.isRejected(() -> scenario.createTrainer().resume(model, wider)),
        "was resumed on rows with too many features.");

    double[] missing = data.row(0);
    missing[0] = Double.NaN;
    scenario.assertCondition(
        scenario.isRejected(() -> model.predict(missing)), "scored a row that contains NaN.");
    for (Parameter parameter : scenario.options().learner().parameters()) {
      scenario.assertCondition(
          scenario.isRejected(() -> scenario.options().withParameter(parameter.name(), Double.NaN)),
          "accepted NaN for " + parameter.name() + ".");
    }
  }

  /** Extreme values may be rejected or overflow, but must not cause a crash or a NaN score. */
  static void assertExtremeValuesHandled(TrainingScenario scenario) {
    for (double value : new double[] {-1, 0.5, 1e-300, 1e300}) {
      assertNoCrashOrNaN(scenario.withConstantRow(value));
    }
    assertNoCrashOrNaN(
        scenario.withOptions("at a rate of 1e300", options -> options.withRate(1e300)));
    for (Parameter parameter : scenario.options().learner().parameters()) {
      for (double value : new double[] {-1, 0, 1e-300, 1, 1e300}) {
        if (!scenario.isRejected(() -> parameter.check(value))) {
          assertNoCrashOrNaN(scenario.withParameter(parameter, value));
        }
      }
    }
  }

  /** Without a bias such a row has norm 0, and a step that divides by the norm is infinite. */
  static void assertZeroRowHandled(TrainingScenario scenario) {
    TrainingScenario zeros = scenario.withConstantRow(0).withoutBias();
    zeros.assertCondition(
        !zeros.isAccepted() || !zeros.isRejected(() -> zeros.createTrainer().fit(zeros.data())),
        "aborted. If it divides by visit.squaredLength(), have triggers(visit) skip a row where that is 0.");
  }

  private static void assertNoCrashOrNaN(TrainingScenario scenario) {
    if (!scenario.isRejected(() -> scenario.createTrainer().fit(scenario.data()))) {
      double[] scores = scenario.fit().model().scores(scenario.data().rows().get(0));
      scenario.assertCondition(
          DoubleStream.of(scores).noneMatch(Double::isNaN), "produced a model that scores NaN.");
    }
  }
}
