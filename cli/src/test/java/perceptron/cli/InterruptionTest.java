package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.io.ModelFile;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
class InterruptionTest {
  private static final String ENDLESS_TRAINING =
      "train sample:xor --max-epochs 9000000000000 --json ";

  @TempDir Path directory;

  private Outcome interruptTraining(String options, String signal) throws Exception {
    return Fork.startInteractive(directory, ENDLESS_TRAINING + options)
        .awaitText("err", "epoch")
        .sendSignal(signal)
        .outcome();
  }

  private void assertPartialModel(Outcome outcome, int expectedStatus, String modelName) {
    assertThat(outcome.status()).isEqualTo(expectedStatus);
    JsonObject json = JsonParser.parseString(outcome.out()).getAsJsonObject();
    assertThat(json.get("stop").getAsString()).isEqualTo("interrupted");
    assertThat(json.get("updates").getAsLong()).isPositive();
    assertThat(countEpochs(modelName)).isGreaterThanOrEqualTo(json.get("epochs").getAsLong() - 1);
  }

  private long countEpochs(String modelName) {
    return ModelFile.read(directory.resolve(modelName)).provenance().checkpoints().get(0).epochs();
  }

  @Test
  void newFilesAreWrittenUnderTheRequestedNames() throws Exception {
    Outcome outcome = interruptTraining("--model m --plot p.svg --report r.html", "INT");

    assertPartialModel(outcome, 130, "m");
    assertThat(outcome.err()).contains("cannot be replayed");
    assertThat(directory.resolve("p.svg")).content().contains("Interrupted after");
    assertThat(directory.toFile().list()).containsOnly("out", "err", "m", "p.svg");
  }

  @Test
  void existingFilesAreKeptAndPartialResultsAreSavedBesideThem() throws Exception {
    List<String> existing =
        List.of("m.json", "m.interrupted.json", "h.csv", "t.md", "p.svg", "p.gif", "r.html");
    for (String name : existing) {
      Files.writeString(directory.resolve(name), "old");
    }

    Outcome outcome =
        interruptTraining(
            "--model m.json --history h.csv --trace-file t.md --plot p.svg --plot p.gif --report r.html",
            "TERM");

    assertPartialModel(outcome, 143, "m.interrupted-2.json");
    assertThat(existing).allSatisfy(name -> assertThat(directory.resolve(name)).hasContent("old"));
    for (String name :
        List.of(
            "m.interrupted-2.json", "h.interrupted.csv", "t.interrupted.md", "p.interrupted.svg")) {
      assertThat(directory.resolve(name)).isNotEmptyFile();
      assertThat(outcome.err()).contains("The partial result is in " + name);
    }
  }

  @Test
  void resumedModelIsReplaced() throws Exception {
    Outcome.of(directory, "train sample:xor --max-epochs 1 --model ./m.json").text();

    Outcome outcome = interruptTraining("--resume m.json --model ./m.json", "TERM");

    assertPartialModel(outcome, 143, "m.json");
    assertThat(countEpochs("m.json")).isGreaterThan(1);
    assertThat(directory.toFile().list()).containsOnly("out", "err", "m.json");
  }

  @Test
  void streamThatWaitsForInputKeepsTheExistingModel() throws Exception {
    Files.writeString(directory.resolve("m"), "old");
    byte[] rows = "1,2,a\n2,1,b\n".repeat(2_000_000).getBytes(UTF_8);

    // Once the pipe has taken all this, the first million values are long past.
    Outcome outcome =
        Fork.start(directory, "256m", "train - --stream --model m --json")
            .feed(in -> in.write(rows))
            .sendSignal("TERM")
            .outcome();

    assertPartialModel(outcome, 143, "m.interrupted");
    assertThat(directory.resolve("m")).hasContent("old");
    assertThat(outcome.err()).hasLineCount(1).contains("m.interrupted");
  }

  @ParameterizedTest
  @CsvSource({
    "playground, out, http, INT, 130",
    "certify -, err, Reading, TERM, 143",
    "compare sample:xor --max-epochs 2000 --repeat 1000000, err, Comparing, INT, 130"
  })
  void otherCommandsExitWithTheSignalStatus(
      String line, String fileName, String text, String signal, int expectedStatus)
      throws Exception {
    Outcome outcome =
        Fork.startInteractive(directory, line)
            .awaitText(fileName, text)
            .sendSignal(signal)
            .outcome();

    assertThat(outcome.status()).isEqualTo(expectedStatus);
    assertThat(outcome.err()).doesNotContain("Exception");
  }
}
