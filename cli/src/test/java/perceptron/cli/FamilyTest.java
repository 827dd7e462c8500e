package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.report.internal.CommandText;

/** The learners, kernels and experiments, as the command gives them. */
class FamilyTest {
  @TempDir Path folder;

  private Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  private String prose(String line) {
    return run(line).text().replaceAll("\\s+", " ");
  }

  private static double accuracy(JsonObject json) {
    return json.getAsJsonObject("test").get("accuracy").getAsDouble();
  }

  @Test
  void withNoTrainingOptionBothRunsAreReported() {
    JsonObject json = run("train sample:xor --json --trace --seed 2 --form primal").json();

    JsonObject first = json.getAsJsonObject("textbook");
    assertThat(json.get("learner").getAsString()).isEqualTo("averaged");
    assertThat(json.get("standardize").getAsBoolean()).isTrue();
    assertThat(first.get("learner").getAsString()).isEqualTo("classic");
    assertThat(first.get("stop").getAsString()).isEqualTo("not-separable");
    assertThat(first.getAsJsonArray("trace")).hasSize(80);
    assertThat(prose("train sample:xor"))
        .contains("textbook rule did not converge", "this model is the averaged perceptron");
    assertThat(
            run("train sample:book --json")
                .json()
                .getAsJsonObject("textbook")
                .get("stop")
                .getAsString())
        .isEqualTo("converged");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--learner classic",
        "--kernel linear",
        "--order cyclic",
        "--ties mistake",
        "--rate 1",
        "--start random",
        "--no-bias",
        "--arithmetic exact",
        "--max-epochs 3",
        "--max-updates 3",
        "--standardize"
      })
  void anyTrainingOptionMeansWhatItSays(String option) {
    JsonObject json = run("train sample:xor --json " + option).json();

    assertThat(json.get("learner").getAsString()).isEqualTo("classic");
    assertThat(json.has("textbook")).isFalse();
  }

  @Test
  void aPoorRunNamesWhatWouldHelp() {
    assertThat(prose("train sample:sonar --max-epochs 2"))
        .contains("try --learner averaged --order shuffled --standardize");
    assertThat(prose("train sample:sonar --max-epochs 2 --standardize --order shuffled"))
        .contains("try --learner averaged, or");
  }

  @Test
  void spambaseAveragesAtLeast92PercentWithNoTrainingOption() {
    assertThat(
            IntStream.rangeClosed(1, 20)
                .mapToDouble(
                    seed ->
                        accuracy(
                            run("train public:spambase.data --test-fraction 0.2 --json --seed "
                                    + seed)
                                .json()))
                .average()
                .orElseThrow())
        .isGreaterThanOrEqualTo(0.92);
  }

  @Test
  void theHomeworkAveragesAbout40Updates() throws IOException {
    JsonObject json =
        run("compare public:hw1_15_train.dat --order shuffled-once --repeat 2000 --json --curves ./c.csv")
            .json();

    JsonObject updates =
        json.getAsJsonArray("learners").get(0).getAsJsonObject().getAsJsonObject("updates");
    assertThat(updates.get("mean").getAsDouble()).isBetween(39.0, 41.0);
    assertThat(Files.readString(folder.resolve("c.csv")))
        .startsWith("visits,classic\n0,0\n")
        .endsWith("," + updates.get("mean") + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "--learner voted",
        "--learner pa1 --kernel rbf --multiclass joint",
        "--learner projectron --kernel rbf"
      })
  void aSavedModelOfThreeClassesPredictsAsItTested(String options) {
    JsonObject trained =
        run("train sample:iris --test sample:iris --model ./m.json --json " + options).json();

    assertThat(accuracy(trained))
        .isGreaterThan(0.85)
        .isEqualTo(1 - trained.get("trainingErrors").getAsInt() / 150.0, within(1e-12));
    assertThat(run("evaluate ./m.json sample:iris --json").json()).isEqualTo(trained.get("test"));
    assertThat(run("predict ./m.json sample:iris").text())
        .startsWith("prediction,score\nIris-setosa,")
        .hasLineCount(151);
  }

  @Test
  void threeEpochsSavedAndThreeMoreAreSix() {
    run("train sample:book --learner averaged --order cyclic --max-epochs 3 --model ./m.json")
        .text();

    JsonObject resumed =
        run("train sample:book --resume ./m.json --max-epochs 3 --model ./m.json --json").json();

    assertThat(resumed.get("weights")).hasToString("[" + 31 / 18.0 + "," + 31 / 18.0 + "]");
    assertThat(resumed.get("bias").getAsDouble()).isEqualTo(-23 / 18.0);
    assertThat(run("train sample:book --resume ./m.json --learner voted").err())
        .contains("must keep the model's learner");
    assertThat(run("train sample:book --resume ./m.json --trace").err())
        .contains("cannot follow a resumed");
  }

  @Test
  void aColumnOfWeightsIsNoFeature() throws IOException {
    Files.writeString(folder.resolve("d"), "w,u,y\n2,1,a\n3,-1,b\n");

    for (String column : List.of("w", "1", "w --features u")) {
      assertThat(prose("train ./d --model ./m.json --row-weights " + column))
          .contains("-5*u + 1 = 0");
    }
    assertThat(prose("train ./d --resume ./m.json --row-weights w")).contains("-5*u + 1 = 0");
    assertThat(Outcome.of(folder, "predict ./m.json -", "u\n1\n").text()).endsWith("a,-4\n");
  }

  @Test
  void theCommandThatTunePrintsTrainsTheModelThatItSaves() throws IOException {
    JsonObject json =
        run("tune sample:iris --ignore 1 --learner margin,pa1 --kernel linear,rbf --seed 4 --test-fraction 0.2 --model ./tuned.json --json")
            .json();

    JsonObject again =
        run(json.get("command").getAsString().replace("./perceptron ", "")
                + " --model ./again.json --json")
            .json();

    assertThat(folder.resolve("again.json")).hasSameTextualContentAs(folder.resolve("tuned.json"));
    assertThat(again.get("test")).isEqualTo(json.get("test"));
    assertThat(json.getAsJsonArray("leaderboard")).hasSize(2 * 3 * 5 * 2);
  }

  @Test
  void tuneLeavesOutWhatAnOptionRulesOut() {
    JsonObject json = run("tune sample:iris --arithmetic exact --model ./m.json --json").json();

    assertThat(
            json.getAsJsonArray("leaderboard").asList().stream()
                .map(each -> each.getAsJsonObject().get("learner").getAsString())
                .distinct())
        .containsExactlyInAnyOrder("classic", "margin", "pocket", "averaged", "voted");
  }

  @Test
  void aNameInAPrintedCommandStaysText() {
    assertThat(
            new CommandText("train", "my $(data)'s.csv")
                .option("--label", "-y;z")
                .option("--rate", 0.1))
        .hasToString("train 'my $(data)'\\''s.csv' '--label=-y;z' --rate 0.1");
  }

  @Test
  void aColumnOfMeasurementsIsNotTakenForClasses() {
    String rows =
        IntStream.range(0, 50).mapToObj(i -> i + "," + i + ".5\n").collect(Collectors.joining());

    assertThat(Outcome.of(folder, "train -", rows).err())
        .contains("50 different labels in 50 rows");
  }

  @Test
  void aResumedKernelMayRepeatItsParametersButTakesNoWidth() {
    run("train sample:xor --kernel poly --set degree=3,offset=5 --model ./p.json").text();
    run("train sample:xor --kernel rbf --model ./r.json").text();

    assertThat(run("train sample:xor --resume ./p.json --set degree=3").text())
        .contains("Converged");
    assertThat(run("train sample:xor --resume ./r.json --set width=9").err()).contains("width");
  }

  @Test
  void aPipeRefusesAWeightForAClassThatNeverCame() {
    assertThat(
            Outcome.of(folder, "train - --stream --class-weights typo=5", "a,y\n1,p\n-1,n\n").err())
        .contains("There is no class \"typo\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"train sample:book --test -", "predict ./m.json -", "evaluate ./m.json -"})
  void anOverflowNamesTheFileThatHoldsTheRow(String line) {
    run("train sample:book --model ./m.json").text();

    assertThat(Outcome.of(folder, line, "x1,x2,y\n1e308,1e308,1\n1,1,-1\n").err())
        .startsWith("perceptron: standard input: Overflow");
  }

  @Test
  void compareSaysWhenOnlySomeLearnersWereCutShort() {
    String line =
        "compare sample:iris --classes Iris-setosa,Iris-versicolor --features 1,2 --repeat 5 --learner classic,averaged";

    assertThat(prose(line)).contains("runs of averaged stopped after 20 epochs");
    assertThat(prose(line + " --max-epochs 30")).doesNotContain("limits differ");
  }
}
