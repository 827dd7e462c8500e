package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command's options for untidy files, text and streams. */
class FileOptionsTest {
  @TempDir Path folder;

  private Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  @Test
  void aSpamFilterIsOneCommandAndShowsItsHeaviestWords() throws IOException {
    Files.writeString(
        folder.resolve("sms"),
        "spam\tWin cash now\nham\tSee you now\nspam\t\"Win a prize\nham\tsee you soon\n");

    assertThat(run("train ./sms --text 2 --model ./m").text())
        .contains(
            "The heaviest weights",
            "for spam        x2:cash (1), x2:win (1)",
            "for ham         x2:see (-1), x2:you (-1)")
        .contains("Text              8 words from x2");
    assertThat(Outcome.of(folder, "predict ./m -", "Well, you win cash\n").text())
        .isEqualTo("prediction,score\nspam,1\n");
  }

  @Test
  void missingValuesAreCountedInTheTrainingRows() {
    assertThat(
            Outcome.of(
                    folder, "train - --test-last 1", "u,c,y\n1,?,a\nNA,red,b\n5,blue,b\n,red,a\n")
                .text())
        .contains("Missing values    2, filled", "Categories        2 one-hot features from c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sample:book",
        "sample:xor",
        "sample:iris --classes Iris-setosa,Iris-versicolor --features 1,2 --positive Iris-setosa",
        "sample:iris --learner averaged --standardize",
        "sample:iris --row-weights 1 --max-updates 50 --start random"
      })
  void aStreamGivesTheResultOfDoublesInMemory(String job) {
    JsonObject streamed = run("train " + job + " --json --stream --model ./streamed").json();
    JsonObject whole =
        run("train " + job + " --json --arithmetic float --order cyclic --model ./whole").json();

    streamed.remove("trainSeconds");
    streamed
        .keySet()
        .forEach(key -> assertThat(streamed.get(key)).as(key).isEqualTo(whole.get(key)));
    assertThat(streamed.keySet())
        .contains("weights", "stop", "epochs", "updates", "trainingErrors");
    assertThat(folder.resolve("streamed")).hasSameTextualContentAs(folder.resolve("whole"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sample:and --kernel poly      | runs the primal form
      sample:and --order shuffled   | file order
      sample:and --arithmetic exact | works in doubles
      sample:and --test-last 1      | cannot set rows aside
      sample:and --trace            | no trace
      sample:and --learner pocket   | a stream keeps none
      sample:and --test ./absent    | Cannot read
      sample:and --classes 1        | only one class
      - --max-epochs 2              | only once
      """)
  void aStreamRefusesWhatItCannotDo(String job, String message) {
    Outcome outcome = run("train --stream " + job);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "./d",
        "sample:and --test ./d",
        "sample:and --labels ./d",
        "./d --stream",
        "./link",
        "sample:and --test sample:or --test-labels ./d"
      })
  void anOutputThatNamesAnInputIsRefused(String inputs) throws IOException {
    Path file = Files.writeString(folder.resolve("d"), "1,a\n2,b\n");
    Files.createLink(folder.resolve("link"), file);

    assertThat(run("train " + inputs + " --model ./d").err()).contains("also reads or writes");
    assertThat(file).hasContent("1,a\n2,b\n");
  }

  @Test
  void standardInputStreamsOnceAndCanBeTested() {
    assertThat(
            Outcome.of(folder, "train - --stream --test sample:book", "3,3,+1\n4,3,+1\n1,1,-1\n")
                .text())
        .contains(
            "after 2 updates in 1 epoch", "2*x1 + 2*x2 = 0", "not counted", "Test accuracy 66.7 %");
  }

  @Test
  void predictionsBeforeABadRowAreKeptAndTheRowIsNamed() {
    run("train sample:book --model ./m").text();

    Outcome outcome = Outcome.of(folder, "predict ./m -", "3,3\n".repeat(400_000) + "3,x\n");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("line 400001, column 2");
    assertThat(outcome.out()).startsWith("prediction,score\n+1,3\n").endsWith("\n");
  }

  @Test
  void anEmptyRecordGivesAnEmptyPrediction() {
    String records = "3,3\n,\n1,1\n";
    run("train sample:book --model ./m").text();

    Outcome csv = Outcome.of(folder, "predict ./m -", records);
    Outcome json = Outcome.of(folder, "predict ./m - --json", records);

    assertThat(csv.out()).isEqualTo("prediction,score\n+1,3\n,\n-1,-1\n");
    assertThat(csv.err()).contains("1 record is empty", "line 2");
    assertThat(json.out())
        .containsSubsequence(
            "\"+1\"", "{\"prediction\":null,\"score\":null}", "\"-1\"", "\"rows\": 3");
  }

  @Test
  void tunePrintsTheOptionsThatItsFileNeeded() throws IOException {
    Files.writeString(folder.resolve("d"), "u;c;y\n" + "1,234;1;a\n5,678;2;b\n".repeat(5));

    assertThat(
            run("tune ./d --learner classic --kernel linear --decimal comma --categories c --encoding latin1")
                .text())
        .contains("--categories c --encoding latin1 --decimal comma");
  }
}
