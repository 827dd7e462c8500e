package perceptron.bench.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The median times of two processes that train, from start to exit, and the work that both did. */
record ProcessRace(Work work, double ourMillis, double peerMillis) {
  private record Finish(String printed, double millis) {}

  /** First checks that they say that they did the same. */
  static ProcessRace run(ProcessBuilder ours, ProcessBuilder peer, int runs, Path log)
      throws IOException, InterruptedException {
    // These two also warm the system's caches.
    Work work = Work.ofTraining(finish(ours, log).printed);
    work.requireSameAs(Work.ofTraining(finish(peer, log).printed));
    double[] medians = inTurns(List.of(ours, peer), runs, log);
    return new ProcessRace(work, medians[0], medians[1]);
  }

  /** The median time of each. They take turns, so that a busy spell of the machine slows all. */
  static double[] inTurns(List<ProcessBuilder> commands, int runs, Path log)
      throws IOException, InterruptedException {
    double[][] millis = new double[commands.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int k = 0; k < commands.size(); k++) {
        millis[k][run] = finish(commands.get(k), log).millis;
      }
    }
    return Stream.of(millis).mapToDouble(ProcessRace::median).toArray();
  }

  private static Finish finish(ProcessBuilder command, Path log)
      throws IOException, InterruptedException {
    command.redirectError(log.toFile());
    long began = System.nanoTime();
    Process process = command.start();
    process.getOutputStream().close();
    byte[] printed = process.getInputStream().readAllBytes();
    int exitCode = process.waitFor();
    double millis = (System.nanoTime() - began) / 1e6;
    if (exitCode != 0) {
      throw new IOException(
          "%s failed with exit code %s. See %s."
              .formatted(command.command().get(0), exitCode, log));
    }
    return new Finish(new String(printed, UTF_8), millis);
  }

  static double median(double... values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
