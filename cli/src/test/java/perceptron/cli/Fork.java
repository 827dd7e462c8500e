package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOConsumer;

/** The command in a JVM of its own, for tests of its heap and its signals. */
record Fork(Process process, Path folder) {
  /** Runs in the folder, so the command line can name its files directly. */
  static Fork start(Path folder, String heap, String line) throws IOException {
    return start(folder, List.of(), "-Xmx" + heap, line);
  }

  /** Runs a shell script in which {@code "$@"} is the command. */
  static Fork startInShell(Path directory, String script, String line) throws IOException {
    return start(
        directory, List.of("sh", "-c", script, "sh"), "-Djava.io.tmpdir=" + directory, line);
  }

  /** With a progress bar to wait for, and with SIGINT enabled even in a background job. */
  static Fork startInteractive(Path directory, String line) throws IOException {
    return start(
        directory, List.of("env", "--default-signal=INT"), "-Dperceptron.terminal=true", line);
  }

  private static Fork start(Path folder, List<String> wrapper, String jvmOption, String line)
      throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseG1GC",
            "-Xlog:disable",
            jvmOption,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName()));
    command.addAll(List.of(line.strip().split(" +")));
    return new Fork(
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile())
            .start(),
        folder);
  }

  /**
   * Writes to standard input, which stays open, until the writer is done or the command has gone.
   */
  Fork feed(IOConsumer<OutputStream> writer) {
    try {
      writer.accept(process.getOutputStream());
      process.getOutputStream().flush();
    } catch (IOException gone) {
      // Its outcome says why.
    }
    return this;
  }

  /** Waits until the file {@code out} or {@code err} contains the text. */
  Fork awaitText(String fileName, String text) throws IOException, InterruptedException {
    while (process.isAlive() && !Files.readString(folder.resolve(fileName)).contains(text)) {
      Thread.sleep(20);
    }
    return this;
  }

  Fork sendSignal(String name) throws IOException, InterruptedException {
    new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid()).start().waitFor();
    return this;
  }

  Outcome outcome() throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Outcome(
        process.exitValue(),
        Files.readString(folder.resolve("out")),
        Files.readString(folder.resolve("err")));
  }
}
