package perceptron.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Schema;
import perceptron.core.Split;
import perceptron.core.internal.data.Labels;
import perceptron.core.learners.Learners;
import perceptron.io.DataFile;
import perceptron.io.internal.Failures;
import perceptron.report.internal.CommandText;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code train}, {@code tune} and {@code compare} share: their options, and reading rows. */
abstract class TrainingJob implements Runnable {
  final Terminal terminal;
  final Supplier<Learners> known;

  @Parameters(paramLabel = "DATA", description = DataOptions.DATA_HELP)
  String source = "";

  @ArgGroup(validate = false, order = 1, heading = DataOptions.HEADING)
  DataOptions data = new DataOptions();

  @ArgGroup(validate = false, order = 2, heading = "%nLearner:%n")
  LearnerOptions learner = new LearnerOptions();

  @ArgGroup(validate = false, order = 3, heading = "%nTraining:%n")
  TrainingOptions training = new TrainingOptions();

  @ArgGroup(validate = false, order = 4, heading = "%nTesting:%n")
  TestOptions testing = new TestOptions();

  @Spec private @Nullable CommandSpec spec;

  TrainingJob(Terminal terminal, Supplier<Learners> known) {
    this.terminal = terminal;
    this.known = known;
  }

  /** The files that it would write; null for one that was not asked for. */
  abstract List<@Nullable Path> outputs();

  /** Does the job, and returns what to print. */
  abstract String result(Progress progress);

  @Override
  public final void run() {
    testing.check();
    if (source.equals("-") && "-".equals(testing.data)) {
      throw new InvalidInputException("Standard input can be only one of DATA and --test.");
    }
    OutputFiles.check(inputs(), outputs());
    String result;
    try (Progress progress = new Progress(terminal)) {
      result = result(progress);
    }
    terminal.out().print(result);
  }

  /** Every file that it reads, the one that standard input may come from included. */
  private List<Path> inputs() {
    Stream<Path> tables =
        Stream.of(source, testing.data)
            .filter(Objects::nonNull)
            .flatMap(name -> DataOptions.pathOf(name.equals("-") ? "/dev/stdin" : name).stream());
    Stream<Path> others = Stream.of(data.labels, testing.labels).filter(Objects::nonNull);
    return Stream.of(tables, others, Main.paths(plugins()).stream())
        .flatMap(paths -> paths)
        .toList();
  }

  /** This command, as it was given. */
  final CommandText asTyped() {
    List<String> words =
        Objects.requireNonNull(spec).root().commandLine().getParseResult().originalArgs();
    return new CommandText(
        Stream.concat(Stream.of(CommandText.PROGRAM), words.stream()).toArray(String[]::new));
  }

  final List<String> plugins() {
    return Objects.requireNonNull(spec).findOption("--plugins").getValue();
  }

  /** The training file, with its weights if a column holds some. */
  final DataFile open(Progress progress) {
    DataFile file = withThreads(data.open(source, terminal, progress));
    return training.rowWeights == null ? file : file.withRowWeights(training.rowWeights);
  }

  final Optional<DataFile> openTestFile(Progress progress) {
    return Optional.ofNullable(testing.data)
        .map(name -> withThreads(data.open(name, testing.labels, terminal, progress)));
  }

  private DataFile withThreads(DataFile file) {
    return training.threads == null ? file : file.withThreads(training.threads);
  }

  /**
   * The rows of {@code --test}. A label that is not among these classes is refused before training.
   */
  final Optional<Dataset> readTestFile(Schema schema, List<String> classes, Progress progress) {
    return openTestFile(progress)
        .map(
            file -> {
              Dataset rows = file.readFor(schema);
              return Failures.about(file.name(), () -> Labels.requireKnown(classes, rows));
            });
  }

  /** The rows to train on, and those to test on if there are any. */
  record Parts(Dataset train, Optional<Dataset> test, String testName) {
    @Nullable Evaluation evaluate(Model model) {
      return test.map(rows -> Failures.about(testName, () -> Evaluation.of(model, rows)))
          .orElse(null);
    }
  }

  /** The test rows may have the classes of an earlier model too. */
  final Parts split(
      DataFile file, Dataset all, long seed, List<String> earlierClasses, Progress progress) {
    Optional<Split> split = testing.split(all, seed);
    if (split.isPresent()) {
      return new Parts(split.get().train(), split.map(Split::test), file.name());
    }
    List<String> classes =
        Stream.concat(earlierClasses.stream(), all.classes().stream()).distinct().toList();
    return new Parts(
        all,
        readTestFile(all.schema(), classes, progress),
        openTestFile(progress).orElse(file).name());
  }
}
