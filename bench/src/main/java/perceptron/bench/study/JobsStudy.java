package perceptron.bench.study;

import static perceptron.bench.study.Table.ratio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import perceptron.bench.GeneratedFiles;
import perceptron.bench.JobBenchmark;
import perceptron.bench.jobs.Job;
import perceptron.bench.jobs.Jobs;
import perceptron.bench.jobs.Size;

/**
 * Times each feature through Java and as a whole process, and how its cost grows.
 *
 * @param folder takes the logs
 */
record JobsStudy(Timer timer, String launcher, Path folder, Consumer<String> notes, long seed) {
  /** One of each kind of work. */
  private static final String[] GROWING =
      ("classic averaged pocket voted second-order rbf worst sparse joint online-batches predict"
              + " predict-row predict-rbf recipe tune-pa1 compare read-csv read-libsvm read-text"
              + " model-read plot-svg report")
          .split(" ");

  /** With a column for the peers, if there is a Python. */
  String speeds(Optional<Python> python) throws IOException, InterruptedException, RunnerException {
    String against = python.isEmpty() ? "" : ", against " + python.get().versions();
    StringBuilder tables =
        new StringBuilder(
            "On Java %s with seed %s%s. Times are in milliseconds.\n"
                .formatted(Runtime.version().feature(), seed, against));
    try (GeneratedFiles files = new GeneratedFiles()) {
      for (String size : timer.values("size", "100x4x2", "50000x50x2")) {
        Table table =
            new Table("job", "size", "Java", "bytes", "peer", "speed", "process", "peer", "speed");
        for (Job job : jobs(Jobs.all().stream().map(Job::name).toArray(String[]::new))) {
          notes.accept(job.name() + ", " + size);
          time(
              job,
              Size.parse(size),
              files.folder(),
              python.filter(it -> !job.peer().isEmpty()),
              table);
        }
        tables.append('\n').append(table);
      }
    }
    return tables
        + "\nA size is rows x features x classes. \"Bytes\" is all that a call allocates. A process reads its file too.\n";
  }

  private List<Job> jobs(String... usual) {
    return timer.values("job", usual).stream().map(Jobs::named).toList();
  }

  private void time(Job job, Size size, Path files, Optional<Python> python, Table table)
      throws IOException, InterruptedException, RunnerException {
    Job.Input input = job.input(files, size, seed);
    Timer.Timing ours = call(job, size, files);
    double peer = python.isEmpty() ? Double.NaN : python.get().jobMillis(job.peer(), input.file());
    List<String> words = input.prepareCommand();
    List<ProcessBuilder> processes = new ArrayList<>();
    if (!words.isEmpty()) {
      processes.add(
          new ProcessBuilder(Stream.concat(Stream.of(launcher), words.stream()).toList()));
      python.ifPresent(it -> processes.add(it.job(job.peer(), input.file())));
    }
    double[] whole = {Double.NaN, Double.NaN};
    double[] medians =
        ProcessRace.inTurns(processes, timer.positive("runs", "3"), folder.resolve("process.log"));
    System.arraycopy(medians, 0, whole, 0, medians.length);
    table.add(
        job.name(),
        job.sizing().apply(size).toString(),
        ours.millis(),
        Math.round(ours.bytesAllocated()),
        peer,
        ratio(peer / ours.millis()),
        whole[0],
        whole[1],
        ratio(whole[1] / whole[0]));
  }

  private Timer.Timing call(Job job, Size size, Path files) throws RunnerException {
    // A size that cannot be made is refused here with its reason, which a fork would only log.
    job.input(files, size, seed);
    return timer.time(
        timer.onReadyHeap(
            JobBenchmark.class,
            "run",
            Map.of("job", job.name(), "size", size, "seed", seed, "folder", files)));
  }

  String growth() throws IOException, RunnerException {
    Size base = Size.parse(timer.values("size", "10000x20x3").get(0));
    Table table =
        new Table(
            "job",
            "size",
            "Java",
            "rows",
            "features",
            "classes",
            "MB",
            "rows",
            "features",
            "classes");
    try (GeneratedFiles files = new GeneratedFiles()) {
      for (Job job : jobs(GROWING)) {
        notes.accept(job.name());
        Timer.Timing first = call(job, base, files.folder());
        List<Object> times =
            new ArrayList<>(
                List.of(job.name(), job.sizing().apply(base).toString(), first.millis()));
        List<Object> memory = new ArrayList<>(List.of(Math.floor(first.bytesAllocated()) / 1e6));
        for (Size larger :
            List.of(base.times(10, 1, 1), base.times(1, 10, 1), base.times(1, 1, 10))) {
          Timer.Timing next = call(job, larger, files.folder());
          times.add(ratio(next.millis() / first.millis()));
          memory.add(
              first.bytesAllocated() < 1
                  ? "-"
                  : ratio(next.bytesAllocated() / first.bytesAllocated()));
        }
        table.add(Stream.concat(times.stream(), memory.stream()).toArray());
      }
    }
    return "A call's time in milliseconds, and the MB that it allocates. Each is followed by its growth with ten times the rows, features and classes.\n\n"
        + table;
  }
}
