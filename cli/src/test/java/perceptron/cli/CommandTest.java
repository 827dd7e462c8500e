package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest {
  private static final String FLOWERS = "sample:iris --classes Iris-versicolor,Iris-virginica";

  @TempDir Path folder;

  private Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  private Outcome run(String line, String standardInput) {
    return Outcome.of(folder, line, standardInput);
  }

  @Test
  void theSummaryGivesTheEquationInTheUsersNames() {
    assertThat(run("train -", "高度,width,ok\n3,3,yes\n4,3,yes\n1,1,no\n").text())
        .startsWith("Converged after 7 updates in 6 epochs.\n\n  高度 + width - 3 = 0\n")
        .contains("yes where w.x + b >= 0, otherwise no", "row 3 (5), row 1 (2)");
  }

  @Test
  void anUnfinishedRunSaysSoAndStillExitsWithZero() {
    assertThat(run("train sample:book --max-epochs 1").text())
        .contains(
            "Stopped at the epoch limit, after 2 updates in 1 epoch.",
            "Training errors   1 (accuracy 66.7 %)");
  }

  @Test
  void jsonHasTheDocumentedKeys() {
    JsonObject json =
        run("train " + FLOWERS + " --max-epochs 5 --test-fraction 0.2 --standardize --json --trace")
            .json();

    assertThat(json.keySet())
        .containsExactly(
            "rows",
            "features",
            "label",
            "classes",
            "missingValues",
            "learner",
            "parameters",
            "kernel",
            "order",
            "standardize",
            "form",
            "arithmetic",
            "stop",
            "epochs",
            "updates",
            "mistakes",
            "trainingErrors",
            "loss",
            "trainSeconds",
            "weights",
            "bias",
            "standardized",
            "updateCounts",
            "rowNumbers",
            "bound",
            "certificate",
            "test",
            "trace",
            "traceStepsLeftOut");
    assertThat(json.get("rows").getAsInt()).isEqualTo(80);
    assertThat(json.getAsJsonObject("test").get("rows").getAsInt()).isEqualTo(20);
    assertThat(json.getAsJsonArray("rowNumbers").get(0).getAsInt()).isGreaterThan(50);
    assertThat(json.getAsJsonArray("trace")).hasSize(json.get("updates").getAsInt());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--order cyclic", "--order shuffled-once", "--order random", "--order worst", "--rate 2",
            "--start random",
        "--start -1,0,0,0,2", "--no-bias", "--no-bias --start 1,0,0,0", "--standardize",
            "--max-updates 3", "--seed 2",
        "--positive Iris-versicolor", "--ignore 1", "--features 4,3,2,1", "--test-last 5",
            "--test-fraction 0.5"
      })
  void eachOptionChangesTheWeights(String option) {
    String base = "train " + FLOWERS + " --json --max-epochs 3 ";
    String shuffled = "--order shuffled ";

    assertThat(
            run(base + (option.startsWith("--order") ? "" : shuffled) + option)
                .json()
                .get("weights"))
        .isNotEqualTo(run(base + shuffled).json().get("weights"));
  }

  @Test
  void aSavedModelPredictsAndEvaluatesFilesInOtherLayouts() {
    run("train - --model ./m.json", "u,v,y\n0,0,no\n0,1,no\n1,0,no\n1,1,yes\n").text();

    assertThat(run("predict ./m.json -", "v,u\n2,0\n0,1\n").text())
        .isEqualTo("prediction,score\nyes,0\nno,-1\n");
    assertThat(run("predict ./m.json - --json", "1,1\n").json())
        .hasToString(
            "{\"classes\":[\"no\",\"yes\"],\"predictions\":[{\"prediction\":\"yes\",\"score\":1}],\"rows\":1}");
    assertThat(run("evaluate ./m.json -", "y,v,u\nyes,1,1\nyes,0,1\nno,0,0\n").text())
        .isEqualTo(
            """
            Accuracy 66.7 % (2 of 3 rows)

            actual  as no  as yes  precision   recall      F1
                no      1       0     50.0 %  100.0 %  66.7 %
               yes      1       1    100.0 %   50.0 %  66.7 %
            """);
  }

  @Test
  void aLoadedModelScoresAsTheTrainedOneDid() {
    JsonObject trained =
        run("train "
                + FLOWERS
                + " --standardize --max-epochs 9 --test sample:iris --model ./m.json --json")
            .json();

    assertThat(run("evaluate ./m.json " + FLOWERS + " --json").json())
        .isEqualTo(trained.get("test"));
    assertThat(run("predict ./m.json " + FLOWERS).text()).hasLineCount(101);
  }

  @Test
  void aHandMadeAnswerCanBeMarked() {
    assertThat(
            run("evaluate --weights 1,1,-3 sample:book --json")
                .json()
                .get("accuracy")
                .getAsDouble())
        .isEqualTo(1);
    assertThat(run("evaluate sample:book --weights -1,0,3 --json").json().get("confusion"))
        .hasToString("[[0,1],[1,1]]");
  }

  @Test
  void theTraceTakesAFormatOrNoneOnEitherSideOfTheData() {
    assertThat(run("train --trace sample:book").text()).startsWith("step  epoch");
    assertThat(run("train sample:book --trace markdown").text()).startsWith("| step |");
    assertThat(run("train --trace=latex --form dual sample:book").text())
        .startsWith("\\begin{tabular}{rrrr}\n\\hline\nGram");
    assertThat(run("train sample:book --trace-steps 2").text()).contains("first 2 of 7");
  }

  @Test
  void theTraceAndTheHistoryGoToFiles() throws IOException {
    assertThat(run("train sample:book --trace-file ./t.tex --history ./h.csv").text())
        .startsWith("Converged");

    assertThat(Files.readString(folder.resolve("t.tex")))
        .startsWith("\\begin")
        .endsWith("\\end{tabular}\\medskip\n");
    assertThat(Files.readString(folder.resolve("h.csv"))).hasLineCount(7);
  }

  @Test
  void theTourShowsWhatItsStoriesClaim() {
    assertThat(run("demo --report ./tour.html").text())
        .containsSubsequence(
            "w(x1)",
            "Gram",
            "1,518 updates",
            "1,562 updates",
            "Test accuracy",
            "Not separable",
            "2,729,231 updates",
            folder.resolve("tour.html").toString());
    assertThat(folder.resolve("tour.html")).content(UTF_8).contains("Update 1,518 of 1,518");
    assertThat(
            run("demo --json --report ./tour.html")
                .json()
                .getAsJsonObject("exact")
                .get("updates")
                .getAsInt())
        .isEqualTo(1518);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "demo", "train", "predict", "evaluate", "certify", "generate", "playground"})
  void helpFitsATerminal(String command) {
    String help = run(command + " --help").text();

    assertThat(help).startsWith("Usage: perceptron " + command);
    assertThat(help.lines()).allMatch(line -> line.length() <= 80);
  }
}
