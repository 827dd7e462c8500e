package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outputs that are file descriptors, pipes and devices. */
@EnabledOnOs(OS.LINUX)
class OutputStreamsTest {
  private static final String HISTORY_HEADER = "epoch,updates,errors,accuracy,loss\n";

  @TempDir Path directory;

  private Outcome runInShell(String script, String line) throws Exception {
    return Fork.startInShell(directory, script, line).outcome();
  }

  @ParameterizedTest
  @CsvSource({"/dev/stdout, >>log", "/dev/stderr, 2>>log", "/dev/fd/7, 7>>log", "log, >>log"})
  void redirectedOutputIsAppended(String output, String redirection) throws Exception {
    Path log = Files.writeString(directory.resolve("log"), "earlier\n");

    runInShell("\"$@\" " + redirection, "train sample:book --history " + output).text();

    assertThat(log).content().startsWith("earlier\n" + HISTORY_HEADER);
  }

  @Test
  void outputsThatShareStandardOutputFollowEachOther() throws Exception {
    String line =
        "train sample:book --model /dev/stdout --history /dev/fd/7 --trace-file /dev/fd/1";

    assertThat(runInShell("echo earlier; \"$@\" 7>&1; echo later", line).text())
        .containsSubsequence("earlier", "perceptron-model", HISTORY_HEADER, "step", "Converged")
        .endsWith("later\n");
  }

  @Test
  void namedPipeIsWrittenAndNotReplaced() throws Exception {
    String script = "mkfifo pipe; \"$@\" >/dev/null & cat pipe; wait $! && test -p pipe";

    assertThat(runInShell(script, "train sample:book --history pipe").text())
        .startsWith(HISTORY_HEADER)
        .hasLineCount(7);
  }

  @ParameterizedTest
  @CsvSource({
    "/dev/fd/7, 7<data.csv, not open for writing",
    "/dev/stdout, >>data.csv, also reads or writes"
  })
  void descriptorOfAnInputIsRefused(String output, String redirection, String message)
      throws Exception {
    Path data = Files.writeString(directory.resolve("data.csv"), "1,a\n2,b\n");

    Outcome outcome = runInShell("\"$@\" " + redirection, "train data.csv --history " + output);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(output, message);
    assertThat(data).hasContent("1,a\n2,b\n");
  }

  @Test
  void danglingLinkToAnotherOutputIsRefused() throws IOException {
    Files.createSymbolicLink(directory.resolve("link"), Path.of("m.json"));

    assertThat(Outcome.of(directory, "train sample:book --model ./m.json --history ./link").err())
        .contains("also reads or writes");
  }

  @ParameterizedTest
  @CsvSource({
    "train sample:book --model, m.json",
    "train sample:book --stream --model, m.json",
    "train sample:book --history, h.csv",
    "train sample:book --trace-file, t.md",
    "train sample:book --plot, p.svg",
    "train sample:book --plot, p.png",
    "train sample:book --plot, p.gif",
    "train sample:book --report, r.html",
    "tune sample:iris --learner pa --kernel linear --model, m.json",
    "compare sample:book --curves, c.csv",
    "compare sample:book --plot, c.png",
    "demo --report, r.html"
  })
  void fullDiskErrorNamesThePathAndTheCause(String line, String name) throws IOException {
    Path output = Files.createSymbolicLink(directory.resolve(name), Path.of("/dev/full"));

    Outcome outcome = Outcome.of(directory, line + " ./" + name);

    assertThat(outcome.err())
        .isEqualTo("perceptron: Cannot write " + output + ": No space left on device.\n");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void fullStandardOutputEndsAnEndlessPrediction() throws Exception {
    Outcome.of(directory, "train sample:book --model ./m.json").text();

    Outcome outcome = runInShell("yes 1,1 2>/dev/null | \"$@\" >/dev/full", "predict m.json -");

    assertThat(outcome.err())
        .isEqualTo("perceptron: Cannot write standard output: No space left on device.\n");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void spoolFailureNamesTheDirectoryAndTheCause() throws Exception {
    String script = "ulimit -f 1000; yes 1,2,a 2>/dev/null | head -n 3000000 2>/dev/null | \"$@\"";

    Outcome outcome = runInShell(script, "train -");

    assertThat(outcome.err()).hasLineCount(1).contains("copy in " + directory, "File too large");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void closedReaderEndsTheCommandWithoutAMessage() throws Exception {
    Outcome outcome = runInShell("{ \"$@\"; echo $? >&2; } | head -n 1", "generate --rows 100000");

    assertThat(outcome.err()).isEqualTo("141\n");
  }
}
