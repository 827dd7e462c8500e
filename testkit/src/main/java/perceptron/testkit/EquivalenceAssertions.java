package perceptron.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Phaser;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.OnlineRun;
import perceptron.core.Run;
import perceptron.dual.AutoTrainer;
import perceptron.io.ModelFile;

/** Asserts that two code paths produce the same model. */
final class EquivalenceAssertions {
  /** Exact decisions fix the updates, but the last digits of a weight depend on the code path. */
  private static final double RELATIVE_TOLERANCE = 1e-9;

  private static final int RUNS_PER_THREAD = 3;

  private static final String STATE_REMEDY =
      "Keep state in visit.memory(), never in a field, and draw from visit.random().";

  private EquivalenceAssertions() {}

  /** Each scenario is repeated after all the others, which would modify any shared state. */
  static void assertRepeatedRunsEqual(List<TrainingScenario> scenarios) {
    List<Model> first = trainModels(scenarios);
    // A field that keeps a maximum, such as the radius, changes only when that is exceeded.
    for (double value : new double[] {1, 1000}) {
      TrainingScenario withExtremeRow = scenarios.get(0).withConstantRow(value);
      withExtremeRow.isRejected(() -> withExtremeRow.createTrainer().fit(withExtremeRow.data()));
    }
    List<Model> second = trainModels(scenarios);
    for (int k = 0; k < scenarios.size(); k++) {
      scenarios
          .get(k)
          .assertCondition(
              first.get(k).equals(second.get(k)),
              "produced two models for one seed. " + STATE_REMEDY);
    }
  }

  static void assertConcurrentRunsEqual(List<TrainingScenario> scenarios) {
    List<Model> singleThreaded = trainModels(scenarios);
    Phaser startBarrier = new Phaser(scenarios.size());
    CompletableFuture<?>[] threads = new CompletableFuture<?>[scenarios.size()];
    Arrays.setAll(
        threads,
        k ->
            CompletableFuture.runAsync(
                () ->
                    assertConcurrentRunEquals(
                        scenarios.get(k), singleThreaded.get(k), startBarrier),
                task -> new Thread(task).start()));
    try {
      CompletableFuture.allOf(threads).join();
    } catch (CompletionException exception) {
      Throwable cause = Objects.requireNonNullElse(exception.getCause(), exception);
      throw new AssertionError(cause.getMessage(), cause);
    }
  }

  private static void assertConcurrentRunEquals(
      TrainingScenario scenario, Model singleThreaded, Phaser startBarrier) {
    TrainingScenario concurrent =
        scenario.withOptions("concurrently with other threads", options -> options);
    startBarrier.arriveAndAwaitAdvance();
    for (int run = 0; run < RUNS_PER_THREAD; run++) {
      concurrent.assertCondition(
          concurrent.fit().model().equals(singleThreaded),
          "produced a different model than on one thread. " + STATE_REMEDY);
    }
  }

  static void assertSparseEqualsDense(TrainingScenario scenario) {
    TrainingScenario sparse = scenario.withData("on sparse rows", Dataset::sparse);
    assertScoresEqual(
        sparse,
        scenario.fit().model(),
        sparse.fit().model(),
        RELATIVE_TOLERANCE,
        "produced a different model than on dense rows",
        "A dense row stores its zeros and a sparse one does not, so a stored 0 must change nothing,"
            + " and x.value(k) belongs to x.column(k).");
  }

  static void assertLoadedModelEqual(TrainingScenario scenario, Path file) {
    Model model = scenario.fit().model();
    Model loaded = saveAndLoad(model, file);
    scenario.assertCondition(
        loaded.equals(model), "produced a model that changed when it was saved and loaded.");
    assertScoresEqual(
        scenario, model, loaded, 0, "produced a model that has different scores after loading", "");
  }

  /** Changing the name in the file simulates a class path without the learner. */
  static void assertLoadsWithoutLearner(TrainingScenario scenario, Path file) throws IOException {
    Model model = scenario.fit().model();
    ModelFile.write(model, file);
    Files.writeString(file, Files.readString(file).replaceFirst("(\"learner\": *\")", "$1absent-"));
    Model loaded = ModelFile.read(file);
    assertScoresEqual(
        scenario,
        model,
        loaded,
        0,
        "produced a model that has different scores without the learner",
        "");
    scenario.assertCondition(
        scenario.isRejected(
            () -> new AutoTrainer(loaded.options().orElseThrow()).resume(loaded, scenario.data())),
        "produced a model that was resumed without the learner.");
  }

  static void assertResumedRunEqual(TrainingScenario scenario, Path file) {
    Model unbroken = scenario.fit().model();
    Model saved = saveAndLoad(scenario.withMaxEpochs(1).fit().model(), file);
    Run resumed =
        scenario.runOrFail(
            () ->
                scenario
                    .withMaxEpochs(TrainingScenario.EPOCH_COUNT - 1)
                    .createTrainer()
                    .resume(saved, scenario.data()));
    assertScoresEqual(
        scenario,
        unbroken,
        resumed.model(),
        RELATIVE_TOLERANCE,
        "produced a different model when resumed",
        STATE_REMEDY);
  }

  static void assertResumedStreamEqual(TrainingScenario scenario, Path file) {
    Dataset data = scenario.data();
    Dataset before = data.keepRows(row -> row < data.size() / 2);
    Dataset after = data.keepRows(row -> row >= data.size() / 2);
    Model unbroken = learnRows(scenario, startStream(scenario), data);
    Model saved = saveAndLoad(learnRows(scenario, startStream(scenario), before), file);
    Model resumed = learnRows(scenario, scenario.createTrainer().online(saved), after);
    assertScoresEqual(
        scenario,
        unbroken,
        resumed,
        0,
        "produced a different model when a stream was saved half way",
        STATE_REMEDY);
  }

  static OnlineRun startStream(TrainingScenario scenario) {
    Dataset data = scenario.data();
    return scenario.createTrainer().online(data.schema(), data.classes().toArray(String[]::new));
  }

  private static Model learnRows(TrainingScenario scenario, OnlineRun stream, Dataset rows) {
    return scenario.runOrFail(
        () -> {
          stream.learn(rows);
          return stream.model();
        });
  }

  private static List<Model> trainModels(List<TrainingScenario> scenarios) {
    return scenarios.stream().map(scenario -> scenario.fit().model()).toList();
  }

  private static Model saveAndLoad(Model model, Path file) {
    ModelFile.write(model, file);
    return ModelFile.read(file);
  }

  private static void assertScoresEqual(
      TrainingScenario scenario,
      Model expected,
      Model actual,
      double tolerance,
      String fault,
      String remedy) {
    double[][] expectedScores = expected.scores(scenario.data().rows());
    double[][] actualScores = actual.scores(scenario.data().rows());
    double maxDifference =
        tolerance
            * Stream.of(expectedScores)
                .flatMapToDouble(DoubleStream::of)
                .map(Math::abs)
                .max()
                .orElse(0);
    for (int row = 0; row < expectedScores.length; row++) {
      for (int c = 0; c < expectedScores[row].length; c++) {
        if (!(Math.abs(actualScores[row][c] - expectedScores[row][c]) <= maxDifference)) {
          throw scenario.createFailure(
              "%s: row %s scores %s, not %s. %s"
                  .formatted(fault, row + 1, actualScores[row][c], expectedScores[row][c], remedy)
                  .strip(),
              null);
        }
      }
    }
  }
}
