package perceptron.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Scaling;
import perceptron.io.CsvOutput;
import perceptron.io.internal.AtomicFile;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Starts the benchmarks' own jar, since JMH forks its JVMs from that class path. */
@Command(
    name = "bench",
    description = "Time the primal form against the dual, in about two minutes.",
    footer = {
      "%nExamples:",
      "  perceptron bench --data sample:sonar",
      "  perceptron bench --jobs -- -p job=predict,report",
      "  perceptron bench -- -p rows=100,1000 -p features=30 -f 3",
      "  perceptron bench -- Gram -rf json"
    })
final class BenchCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final Supplier<List<Path>> plugins;

  @Option(names = "--full", description = "Make the published figures, in about 25 minutes.")
  private boolean full;

  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "Compare the forms and the learners on this.  " + DataOptions.DATA_HELP)
  private @Nullable String source;

  @Option(
      names = "--learner",
      completionCandidates = CompletionCommand.LearnerNames.class,
      paramLabel = "LEARNER",
      split = ",",
      description = "Time only these learners on DATA, and not the forms.")
  private List<String> learners = new ArrayList<>();

  @Option(names = "--standardize", description = "Standardise DATA first.")
  private boolean standardize;

  @Option(
      names = "--max-epochs",
      paramLabel = "N",
      description = "Default: 500. On DATA, 20 for learners and some seconds' worth for forms.")
  private @Nullable Long maxEpochs;

  @Option(
      names = "--peers",
      description = "Compare with scikit-learn, NumPy and pandas instead, in about ten minutes.")
  private boolean peers;

  @Option(names = "--reading", description = "Run only the part of --peers that reads files.")
  private boolean reading;

  @Option(
      names = "--jobs",
      description =
          "Time every feature, in Java and as a process. With --peers, beside scikit-learn.")
  private boolean jobs;

  @Option(
      names = "--growth",
      description = "Time features on ten times the rows, features and classes.")
  private boolean growth;

  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "For --peers and --reading. Default: python3.")
  private @Nullable String python;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the generated data. Default: 1.")
  private long seed = 1;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Takes the chart, and JMH's JSON and log. Default: bench-results.")
  private Path folder = Path.of("bench-results");

  @Parameters(
      paramLabel = "JMH",
      description =
          "After --, JMH's own options. With a benchmark's name or -h, JMH runs by itself.")
  private List<String> jmh = new ArrayList<>();

  @ArgGroup(validate = false, order = 1, heading = DataOptions.HEADING)
  private DataOptions data = new DataOptions();

  BenchCommand(Terminal terminal, Supplier<List<Path>> plugins) {
    this.terminal = terminal;
    this.plugins = plugins;
  }

  @Override
  public Integer call() throws InterruptedException {
    check();
    try {
      List<String> settings = settings();
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      Stream.of(Objects.requireNonNullElse(System.getenv("JAVA_OPTS"), "").split("\\s+", -1))
          .filter(option -> !option.isEmpty())
          .forEach(command::add);
      command.addAll(settings);
      command.addAll(List.of("-cp", jar().toString(), "perceptron.bench.study.Main"));
      if (!learners.isEmpty()) {
        command.addAll(List.of("-p", "learner=" + String.join(",", learners)));
      }
      command.addAll(jmh);
      return run(command);
    } catch (IOException failure) {
      throw new UncheckedIOException(
          "Cannot start the benchmarks: " + failure.getMessage(), failure);
    }
  }

  private boolean needsPython() {
    return peers || reading;
  }

  private void check() {
    if ((needsPython() || jobs || growth) && (source != null || full || maxEpochs != null)) {
      throw new InvalidInputException(
          (peers ? "--peers" : reading ? "--reading" : jobs ? "--jobs" : "--growth")
              + " has its own data and epochs. Leave out --data, --full and --max-epochs.");
    }
    if ((growth && (jobs || needsPython())) || (jobs && reading)) {
      throw new InvalidInputException(
          "Give only one of --jobs, --growth and --reading. --growth has no peers.");
    }
    if (python != null && !needsPython()) {
      throw new InvalidInputException("--python is for --peers and --reading.");
    }
    if ((standardize || !learners.isEmpty()) && source == null) {
      throw new InvalidInputException(
          (standardize ? "--standardize" : "--learner") + " is for --data.");
    }
    if (maxEpochs != null) {
      Options.defaults().withMaxEpochs(maxEpochs); // Refuses a limit that train would refuse.
    }
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InvalidInputException(folder + " is not a folder. Name another with --out.");
    }
  }

  private List<String> settings() throws IOException {
    List<String> settings =
        new ArrayList<>(
            List.of("-Dbench.out=" + folder, "-Dbench.seed=" + seed, "-Dbench.full=" + full));
    if (maxEpochs != null) {
      settings.add("-Dbench.epochs=" + maxEpochs);
    }
    if (needsPython()) {
      settings.add("-Dbench.python=" + Objects.requireNonNullElse(python, "python3"));

      settings.add("-Dbench.readingOnly=" + reading);
    }
    if (needsPython() || jobs) {
      settings.add("-Dbench.launcher=" + launcher());
    }
    settings.addAll(List.of("-Dbench.jobs=" + jobs, "-Dbench.growth=" + growth));
    if (!plugins.get().isEmpty()) {
      settings.add(
          "-Dbench.plugins="
              + plugins.get().stream().map(Path::toString).collect(joining(File.pathSeparator)));
    }
    if (source != null) {
      settings.add("-Dbench.data=" + copyOfChosenRows(source));
    }
    return settings;
  }

  /** Each fork reads this, so none needs the data options or standard input. */
  private Path copyOfChosenRows(String name) throws IOException {
    Dataset rows;
    try (Progress progress = new Progress(terminal)) {
      rows = ClassCount.readSeveral(data.open(name, terminal, progress));
    }
    int[] labels = IntStream.range(0, rows.size()).map(rows::classIndex).toArray();
    Path copy = Files.createTempFile("perceptron", ".csv");
    copy.toFile().deleteOnExit();
    Dataset chosen =
        Dataset.of((standardize ? Scaling.of(rows).apply(rows) : rows).matrix(), labels);
    AtomicFile.write(copy, out -> CsvOutput.writeData(chosen, out));
    return copy;
  }

  private static Path jar() {
    Path jar = Path.of(System.getProperty("perceptron.bench", "bench/target/benchmarks.jar"));
    if (!Files.isRegularFile(jar)) {
      throw new InvalidInputException(
          ("There is no %s. Run ./perceptron bench, which builds it, or give its path as"
                  + " -Dperceptron.bench=PATH.")
              .formatted(jar));
    }
    return jar;
  }

  private static String launcher() {
    String launcher = System.getProperty("perceptron.launcher");
    if (launcher == null) {
      throw new InvalidInputException(
          "This times whole commands, so start it with the perceptron script, and not with java.");
    }
    return launcher;
  }

  private int run(List<String> command) throws IOException, InterruptedException {
    terminal.err().flush();
    Process process = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  process.descendants().forEach(ProcessHandle::destroy);
                  process.destroy();
                }));
    return process.waitFor();
  }
}
