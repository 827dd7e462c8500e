package perceptron.bench.jobs;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.learners.Learners;
import perceptron.dual.Rbf;

/** Every feature that is timed. */
public final class Jobs {
  /** {@code jobs.py} has these three numbers too. */
  static final int EPOCHS = 10;

  static final int BATCH_ROWS = 100;
  static final int REPEATS = 20;

  static final Options CLASSIC = Options.defaults().withMaxEpochs(EPOCHS);
  static final Options STANDARDIZED = CLASSIC.withStandardize(true);
  static final Options GAUSSIAN = CLASSIC.withKernel(new Rbf());

  private Jobs() {}

  public static List<Job> all() {
    return Stream.of(TrainingJobs.all(), PredictionJobs.all(), LabJobs.all(), FileJobs.all())
        .flatMap(jobs -> jobs)
        .toList();
  }

  public static Job named(String name) {
    return all().stream()
        .filter(job -> job.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "There is no job \"%s\". The jobs are %s."
                        .formatted(name, all().stream().map(Job::name).collect(joining(", ")))));
  }

  static Options learner(String name) {
    return CLASSIC.withLearner(Learners.installed().named(name));
  }

  /** Each call takes the next of the first few rows. */
  static Supplier<Object> rowByRow(Dataset data, BiFunction<double[], String, Object> job) {
    double[][] rows =
        IntStream.range(0, Math.min(data.size(), BATCH_ROWS))
            .mapToObj(data::row)
            .toArray(double[][]::new);
    int[] next = {0};
    return () -> {
      next[0] = next[0] + 1 == rows.length ? 0 : next[0] + 1;
      return job.apply(rows[next[0]], data.label(next[0]));
    };
  }
}
