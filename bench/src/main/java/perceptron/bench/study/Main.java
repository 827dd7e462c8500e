package perceptron.bench.study;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import perceptron.bench.FormsBenchmark;
import perceptron.bench.LearnerBenchmark;
import perceptron.bench.study.Timer.Effort;
import perceptron.core.internal.options.Limits;

/**
 * The process that {@code perceptron bench} starts. Its arguments are JMH's, and the command's own
 * options come as the system properties {@code bench.*}.
 */
public final class Main {
  private static final int WEIGHTS_DIFFER = 1;
  private static final int BAD_INPUT = 2;

  private final Path folder = Path.of(System.getProperty("bench.out", "bench-results"));
  private final boolean full = Boolean.getBoolean("bench.full");
  private final String launcher = System.getProperty("bench.launcher", "./perceptron");
  private final CommandLineOptions given;
  private final long seed;
  private final OptionalLong epochs;

  private Main(CommandLineOptions given) {
    this.given = given;
    this.seed = setting(given, "seed").orElse(1);
    this.epochs = setting(given, "epochs");
  }

  /** A value given to JMH with -p, or else to the command. */
  private static OptionalLong setting(CommandLineOptions given, String name) {
    return Stream.concat(
            given.getParameter(name).orElse(List.of()).stream(),
            Stream.ofNullable(System.getProperty("bench." + name)))
        .mapToLong(Long::parseLong)
        .findFirst();
  }

  public static void main(String[] args) throws InterruptedException {
    System.setProperty("java.awt.headless", "true");
    try {
      CommandLineOptions given = new CommandLineOptions(args);
      if (asksForJmhItself(given)) {
        org.openjdk.jmh.Main.main(args);
      } else {
        System.exit(new Main(given).run());
      }
    } catch (NumberFormatException failure) {
      note("A value after -p is not the number that it must be. " + failure.getMessage() + ".");
      System.exit(BAD_INPUT);
    } catch (CommandLineOptionException
        | IllegalArgumentException
        | IOException
        | UncheckedIOException failure) {
      note(String.valueOf(failure.getMessage()));
      System.exit(BAD_INPUT);
    } catch (RunnerException failure) {
      note(
          "JMH stopped: %s. Its log is in %s."
              .formatted(failure.getMessage(), System.getProperty("bench.out")));
      System.exit(BAD_INPUT);
    }
  }

  private static boolean asksForJmhItself(CommandLineOptions given) {
    return !given.getIncludes().isEmpty()
        || given.shouldHelp()
        || given.shouldList()
        || given.shouldListWithParams()
        || given.shouldListProfilers()
        || given.shouldListResultFormats();
  }

  private int run() throws IOException, InterruptedException, RunnerException {
    Files.createDirectories(folder);
    String python = System.getProperty("bench.python");
    String data = System.getProperty("bench.data");
    if (Boolean.getBoolean("bench.jobs") || Boolean.getBoolean("bench.growth")) {
      timeJobs(python);
    } else if (python != null) {
      return comparePeers(python);
    } else if (data != null) {
      compareOn(data);
    } else {
      compareFormsOnGrid();
    }
    return 0;
  }

  private void timeJobs(@Nullable String program)
      throws IOException, InterruptedException, RunnerException {
    // A small job runs much code for a short time, and takes seconds to be compiled.
    try (Timer timer = new Timer(given, new Effort(1, 1_000, 200), folder)) {
      JobsStudy study = new JobsStudy(timer, launcher, folder, Main::note, seed);
      System.out.print(
          Boolean.getBoolean("bench.growth")
              ? study.growth()
              : study.speeds(
                  program == null ? Optional.empty() : Optional.of(new Python(program, folder))));
    }
  }

  private int comparePeers(String program)
      throws IOException, InterruptedException, RunnerException {
    try (Timer timer = new Timer(given, new Effort(2, 800, 600), folder)) {
      Python python = new Python(program, folder);

      ReadingStudy reading = new ReadingStudy(timer, python, launcher, folder, Main::note);
      PeersStudy study = new PeersStudy(timer, python, Main::note);
      if (!Boolean.getBoolean("bench.readingOnly")) {
        System.out.println(study.run(seed));
      }
      System.out.print(reading.run(seed));
      if (study.weightsDiffer()) {
        note("scikit-learn's weights are not ours, so the two did not do the same work.");
        return WEIGHTS_DIFFER;
      }
      return 0;
    }
  }

  private void compareOn(String data) throws IOException, RunnerException {
    try (Timer timer = new Timer(given, new Effort(full ? 3 : 1, 500, 300), folder)) {
      if (timer.values("learner").isEmpty()) {
        compareFormsOn(data, timer);
      }
      String plugins = System.getProperty("bench.plugins", LearnerBenchmark.NONE);
      System.out.print(
          new LearnersStudy(timer, Main::note, plugins)
              .on(data, epochs.orElse(Limits.DEFAULT_EPOCHS), seed));
    }
  }

  private void compareFormsOn(String data, Timer timer) throws IOException, RunnerException {
    if (FormsBenchmark.read(data).classes().size() > 2) {
      note("The forms are compared on two classes. Choose two with --classes to see them.");
      return;
    }
    FormTimings timings = new FormsStudy(timer, Main::note).on(data, epochs);
    System.out.println(FormsTables.of(List.of(timings)));
    Charts.bars(timings, chart("forms.png"));
  }

  private void compareFormsOnGrid() throws IOException, RunnerException {
    Effort effort = full ? new Effort(2, 400, 150) : new Effort(1, 300, 80);
    try (Timer timer = new Timer(given, effort, folder)) {
      FormsStudy study = new FormsStudy(timer, Main::note);
      List<FormTimings> grid =
          study.onGrid(
              full
                  ? timer.values("rows", "50", "200", "800", "3200")
                  : timer.values("rows", "50", "200", "800"),
              full
                  ? timer.values("features", "8", "64", "512")
                  : timer.values("features", "8", "64"),
              full
                  ? timer.values("margin", "0.1", "0.001", "0")
                  : timer.values("margin", "0.001", "0"),
              epochs.orElse(FormsStudy.GRID_EPOCHS),
              seed);
      System.out.print(FormsTables.of(grid));
      Charts.crossover(grid, chart("crossover.png"));
      if (full) {
        System.out.print(
            "\nSonar. " + FormsTables.of(List.of(study.on(FormsBenchmark.SONAR, epochs))));
        System.out.print("\n" + ExactnessStudy.run(timer, Main::note));
      }
    }
  }

  private Path chart(String name) {
    note("Drawing " + folder.resolve(name));
    return folder.resolve(name);
  }

  private static void note(String message) {
    System.err.println("perceptron: " + message);
  }
}
