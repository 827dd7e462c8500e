package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What one run of the command gave. */
record Outcome(int status, String out, String err) {
  /**
   * Runs a command line, in which a word that starts with {@code ./} names a file in the folder,
   * and one that starts with {@code public:} a public file.
   */
  static Outcome of(Path folder, String line, String standardInput) {
    return runCommand(folder, line, standardInput, false);
  }

  /** The same, with a terminal as standard output. */
  static Outcome runOnTerminal(Path directory, String line) {
    return runCommand(directory, line, "", true);
  }

  private static Outcome runCommand(
      Path folder, String line, String standardInput, boolean outIsTerminal) {
    String[] args =
        Arrays.stream(line.strip().split(" +"))
            .map(
                word -> word.startsWith("./") ? folder.resolve(word.substring(2)).toString() : word)
            .map(word -> word.startsWith("public:") ? publicFile(word).toString() : word)
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(standardInput.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            outIsTerminal,
            false);
    int status = Main.run(terminal, args);
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Skips the test if the file is not at hand. */
  static Path publicFile(String word) {
    Path file =
        Path.of(System.getProperty("public.data", "absent"), word.substring("public:".length()));
    assumeTrue(Files.exists(file), "The public file " + file.getFileName() + " is not at hand.");
    return file;
  }

  static Outcome of(Path folder, String line) {
    return of(folder, line, "");
  }

  /** The output of a run that must have gone through without a word on standard error. */
  String text() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out;
  }

  JsonObject json() {
    return JsonParser.parseString(text()).getAsJsonObject();
  }
}
