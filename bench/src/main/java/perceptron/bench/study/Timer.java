package perceptron.bench.study;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import perceptron.core.InvalidInputException;

/**
 * Times one benchmark at a time with JMH, so that rivals run back to back. JMH options that the
 * user gave come before those of the study.
 */
final class Timer implements AutoCloseable {
  /** Three iterations of this length each, in each fork. */
  record Effort(int forks, long warmUpMillis, long measureMillis) {}

  /** The mean of one call. */
  record Timing(double millis, double bytesAllocated) {}

  private static final int ITERATIONS = 3;
  private static final String ALLOCATION = "gc.alloc.rate.norm";

  private final Options given;
  private final Effort effort;
  private final Path folder;

  private final List<RunResult> results = new ArrayList<>();

  Timer(Options given, Effort effort, Path folder) {
    this.given = given;
    this.effort = effort;
    this.folder = folder;
  }

  /** The values that the user gave for this parameter with -p, or else these. */
  List<String> values(String parameter, String... usual) {
    return List.copyOf(given.getParameter(parameter).orElse(List.of(usual)));
  }

  /** The same for a count. */
  int positive(String parameter, String usual) {
    int value = Integer.parseInt(values(parameter, usual).get(0));
    if (value < 1) {
      throw new InvalidInputException("-p " + parameter + " must be at least 1.");
    }
    return value;
  }

  /** With a heap that is ready, or the system's first touch of each page would be timed too. */
  ChainedOptionsBuilder onReadyHeap(Class<?> benchmark, String method, Map<String, ?> parameters) {
    return options(benchmark, method, parameters).jvmArgsAppend("-Xms1g", "-XX:+AlwaysPreTouch");
  }

  /** Options for one benchmark method, with one value for each parameter. */
  ChainedOptionsBuilder options(Class<?> benchmark, String method, Map<String, ?> parameters) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .parent(given)
            .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MILLISECONDS)
            .shouldFailOnError(true)
            .forks(given.getForkCount().orElse(effort.forks))
            .warmupIterations(given.getWarmupIterations().orElse(ITERATIONS))
            .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(effort.warmUpMillis)))
            .measurementIterations(given.getMeasurementIterations().orElse(ITERATIONS))
            .measurementTime(
                given.getMeasurementTime().orElse(TimeValue.milliseconds(effort.measureMillis)));
    if (given.getProfilers().stream().noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
      options.addProfiler(GCProfiler.class);
    }
    parameters.forEach((name, value) -> options.param(name, value.toString()));
    return options;
  }

  Timing time(Class<?> benchmark, String method, Map<String, ?> parameters) throws RunnerException {
    return time(options(benchmark, method, parameters));
  }

  Timing time(ChainedOptionsBuilder options) throws RunnerException {
    RunResult result;
    // The first benchmark starts the log afresh, so a study that fails before it loses nothing.
    try (PrintStream log =
        new PrintStream(
            new FileOutputStream(folder.resolve("jmh.log").toFile(), !results.isEmpty()),
            true,
            StandardCharsets.UTF_8)) {
      result =
          new Runner(
                  options.build(),
                  OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
              .runSingle();
    } catch (IOException failure) {
      throw new RunnerException(failure.getMessage(), failure);
    }
    results.add(result);
    return new Timing(
        result.getPrimaryResult().getScore(),
        result.getSecondaryResults().containsKey(ALLOCATION)
            ? result.getSecondaryResults().get(ALLOCATION).getScore()
            : Double.NaN);
  }

  /** Saves every result so far in JMH's own format. */
  @Override
  public void close() {
    if (results.isEmpty()) {
      return;
    }
    ResultFormatFactory.getInstance(
            given.getResultFormat().orElse(ResultFormatType.JSON),
            given.getResult().orElse(folder.resolve("jmh.json").toString()))
        .writeOut(results);
  }
}
