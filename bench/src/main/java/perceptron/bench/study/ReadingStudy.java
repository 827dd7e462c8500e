package perceptron.bench.study;

import static perceptron.bench.study.Table.ratio;
import static perceptron.bench.study.Table.verdict;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import perceptron.bench.GeneratedFiles;
import perceptron.bench.ReadingBenchmark;
import perceptron.core.Dataset;
import perceptron.io.DataFile;

/** Runs pandas and scikit-learn beside us, on the same files. */
final class ReadingStudy {
  private static final double GOAL_FOR_PROCESS = 2;
  private static final double GOAL_FOR_LIBSVM = 3;
  private static final String EPOCHS = "20";

  private final Timer timer;
  private final Python python;
  private final String launcher;
  private final Path log;
  private final Consumer<String> notes;
  private final int rows;
  private final int runs;
  private final Table table =
      new Table("work", "MB", "rows", "features", "epochs", "peer", "ours", "speed", "goal");

  ReadingStudy(Timer timer, Python python, String launcher, Path folder, Consumer<String> notes) {
    this.timer = timer;
    this.python = python;
    this.launcher = launcher;
    this.log = folder.resolve("process.log");
    this.notes = notes;
    this.rows = timer.positive("fileRows", GeneratedFiles.ROWS);
    this.runs = timer.positive("runs", "7");
  }

  String run(long seed) throws IOException, InterruptedException, RunnerException {
    String versions = python.versions();
    try (GeneratedFiles files = new GeneratedFiles()) {
      notes.accept("The whole process, on a CSV file");
      Path csv = files.separableCsv(rows, seed);
      raceProcesses(
          "whole process, CSV",
          csv,
          new ProcessBuilder(launcher, "train", csv.toString(), "--max-epochs", EPOCHS));
      notes.accept("The whole process, on Iris");
      Path iris = files.iris();
      raceProcesses(
          "whole process, Iris", iris, new ProcessBuilder(launcher, "train", iris.toString()));
      notes.accept("Reading a LIBSVM file");
      raceReaders(files.libsvm(rows, seed), seed);
    }
    return """
        Reading, against %s, on Java %s with seed %s. Times are in milliseconds.

        %s
        A whole process starts, reads and trains, and its time is the median of %s. On Iris, ours
        also goes on to train the averaged perceptron. The LIBSVM times are warm means.
        """
        .formatted(versions, Runtime.version().feature(), seed, table, runs);
  }

  private void raceProcesses(String title, Path file, ProcessBuilder ours)
      throws IOException, InterruptedException {
    ProcessRace race = ProcessRace.run(ours, python.trainOnCsv(file, EPOCHS), runs, log);
    add(title, file, race.work(), race.peerMillis(), race.ourMillis(), GOAL_FOR_PROCESS);
  }

  private void raceReaders(Path file, long seed)
      throws IOException, InterruptedException, RunnerException {
    Dataset data = DataFile.at(file).read();
    Work work = new Work(data.size(), data.dimension(), 0);
    Python.Read peer = python.readLibsvm(file);
    work.requireSameAs(peer.work());
    Map<String, ?> parameters = Map.of("file", file, "fileRows", rows, "seed", seed);
    double ours = timer.time(ReadingBenchmark.class, "read", parameters).millis();
    add("read LIBSVM", file, work, peer.millis(), ours, GOAL_FOR_LIBSVM);
  }

  private void add(String title, Path file, Work work, double peer, double ours, double goal)
      throws IOException {
    table.add(
        title,
        Files.size(file) / 1e6,
        work.rows(),
        work.features(),
        work.epochs() == 0 ? "-" : work.epochs(),
        peer,
        ours,
        ratio(peer / ours),
        verdict(peer / ours, goal));
  }
}
