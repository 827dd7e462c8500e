package perceptron.cli;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;
import perceptron.io.DataFile;
import perceptron.io.ModelFile;
import perceptron.io.internal.Failures;
import perceptron.io.internal.Json;
import perceptron.lab.Candidates;
import perceptron.lab.Leaderboard;
import perceptron.report.internal.CommandText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description = {
      "Cross-validate learners, kernels and settings, scaled and unscaled.",
      "--learner, --kernel, --set and --standardize narrow the search. Other training options hold for all of it."
    },
    footer = {
      "%nExamples:",
      "  perceptron tune sample:sonar --test-fraction 0.2 --model m.json",
      "  perceptron tune sample:iris --learner averaged,pa1 --kernel rbf",
      "  perceptron tune sample:sonar --learner pa1 --set C=0.01,C=0.1,C=1"
    })
final class TuneCommand extends TrainingJob {

  @Option(names = "--folds", paramLabel = "K", description = "Default: 5.")
  private @Nullable Integer folds;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Train the winner on all the training rows, and save it.")
  private @Nullable Path modelFile;

  @Option(
      names = "--json",
      description = "Print one JSON object, with every setting, in place of the summary.")
  private boolean json;

  TuneCommand(Terminal terminal, Supplier<Learners> known) {
    super(terminal, known);
  }

  @Override
  List<@Nullable Path> outputs() {
    return Collections.singletonList(modelFile);
  }

  @Override
  String result(Progress progress) {
    boolean named = !learner.learners.isEmpty();
    List<Learner> learners = named ? learner.chosen(known) : known.get().all();
    List<String> kernels = learner.kernels.isEmpty() ? Kernels.NAMES : learner.kernelNames();
    Map<String, List<Double>> grid = learner.parseGrid(learners, kernels);
    Options given = training.applyTo(Options.defaults());

    DataFile file = open(progress);
    Dataset all = ClassCount.readSeveral(file);
    Parts parts = split(file, all, given.seed(), List.of(), progress);
    Dataset rows = parts.train();
    Candidates usual =
        Candidates.among(known.get())
            .withOptions(training.withStart(given, rows.dimension()))
            .withKernels(kernels)
            .withParameterGrid(grid);
    Candidates candidates = named ? usual.withLearners(learners) : usual;
    int foldCount =
        Objects.requireNonNullElse(folds, Math.min(Leaderboard.USUAL_FOLDS, rows.size()));
    Leaderboard board =
        Failures.about(
            file.name(),
            () ->
                Leaderboard.of(
                    rows,
                    candidates,
                    foldCount,
                    training::trainer,
                    share -> progress.show("Tuning", share)));

    Evaluation test = null;
    Model saved = null;
    if (modelFile != null || parts.test().isPresent()) {
      Model model = training.trainer(board.best()).fit(rows, progress.ofTraining()).model();
      test = parts.evaluate(model);
      if (modelFile != null) {
        ModelFile.write(model, modelFile);
        saved = model;
      }
    }
    LeaderboardReport report =
        new LeaderboardReport(board, rows, grid, commandFor(board.best()), test, saved);
    return json ? Json.format(report.toJson()) : report.toString();
  }

  private String commandFor(Options winner) {
    CommandText command = CommandText.train(source);
    data.addTo(command);
    command.option("--plugins", plugins());
    command.training(winner);
    training.addTo(command);
    testing.addTo(command);
    return command.toString();
  }
}
