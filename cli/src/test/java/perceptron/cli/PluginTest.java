package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example variant, as a real jar that the command knows only through --plugins. */
class PluginTest {
  private static final String JAR = " --plugins ./thermal.jar";
  private static final String TRAIN =
      "train sample:iris --learner thermal --set T=3 --standardize" + JAR;

  @TempDir static Path folder;

  @BeforeAll
  static void buildTheJar() throws IOException {
    PluginJar.write(
        folder.resolve("thermal.jar"),
        PluginJar.compile(PluginJar.EXAMPLE, folder),
        Files.readString(PluginJar.EXAMPLE_SERVICES));
  }

  private static Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  private static JsonObject read(String model) throws IOException {
    return JsonParser.parseString(Files.readString(folder.resolve(model))).getAsJsonObject();
  }

  @Test
  void theCommandLacksItWithoutTheJar() {
    Outcome outcome = run("train sample:book --learner thermal");

    assertThatThrownBy(() -> Class.forName("perceptron.examples.Thermal"))
        .isInstanceOf(ClassNotFoundException.class);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("There is no learner \"thermal\"");
    assertThat(run("--help").text()).doesNotContain("thermal");
  }

  @Test
  void trainRunsItsRule() {
    JsonObject run =
        run("train sample:book --learner thermal --set T=2 --order cyclic --max-epochs 1 --json"
                + JAR)
            .json();

    // Row 1 gives (3, 3, 1), and row 3, which is (1, 1), then scores 7 on the wrong side.
    assertThat(run.get("learner").getAsString()).isEqualTo("thermal");
    assertThat(run.get("bias").getAsDouble()).isCloseTo(1 - Math.exp(-7.0 / 2), within(1e-15));
  }

  @Test
  void helpListsItAndItsParameter() {
    assertThat(run(JAR + " --help").text()).contains("thermal");
    for (String command : List.of("train", "tune", "compare")) {
      assertThat(run(command + " --help" + JAR).text())
          .containsSubsequence("thermal", "badly wrong", "T=10: the temperature");
    }
  }

  @Test
  void tuneTriesItUnasked() {
    assertThat(run("tune sample:iris --kernel linear --max-epochs 2 --folds 2" + JAR).text())
        .contains("thermal T=", "averaged");
  }

  @Test
  void tuneTriesEachChoiceAndNamesTheJar() {
    assertThat(run("tune sample:iris --learner thermal --kernel linear" + JAR).text())
        .contains("thermal T=1\n", "thermal T=10\n", "thermal T=100\n")
        .containsPattern("train sample:iris --plugins \\S*thermal.jar\\S* --learner thermal");
  }

  @Test
  void compareRunsItBesideABuiltInLearner() {
    JsonArray learners =
        run("compare sample:iris --learner classic,thermal --repeat 3 --max-epochs 5 --json" + JAR)
            .json()
            .getAsJsonArray("learners");

    assertThat(learners)
        .map(each -> each.getAsJsonObject().get("learner").getAsString())
        .containsExactly("classic", "thermal");
    assertThat(learners).map(each -> each.getAsJsonObject().get("updates")).doesNotHaveDuplicates();
  }

  @Test
  void itsModelNamesItAndPredictsWithoutTheJar() throws IOException {
    int errors =
        run(TRAIN + " --model ./saved.json --json").json().get("trainingErrors").getAsInt();

    JsonObject options = read("saved.json").getAsJsonObject("options");
    assertThat(options.get("learner").getAsString()).isEqualTo("thermal");
    assertThat(options.getAsJsonObject("parameters").get("T").getAsDouble()).isEqualTo(3);
    assertThat(run("predict ./saved.json sample:iris").text())
        .hasLineCount(151)
        .isEqualTo(run("predict ./saved.json sample:iris" + JAR).text());
    assertThat(run("evaluate ./saved.json sample:iris --json").json().get("accuracy").getAsDouble())
        .isCloseTo(1 - errors / 150.0, within(1e-12));
  }

  @Test
  void resumingNeedsTheJarAndSaysSo() throws IOException {
    run(TRAIN + " --max-epochs 5 --model ./whole.json").text();
    run(TRAIN + " --max-epochs 2 --model ./begun.json").text();
    String resume = "train sample:iris --resume ./begun.json --max-epochs 3 --model ./ended.json";

    Outcome without = run(resume);
    assertThat(without.status()).isEqualTo(2);
    assertThat(without.err()).contains("thermal, is not installed", "give the jar");
    assertThat(folder.resolve("ended.json")).doesNotExist();

    run(resume + JAR).text();
    assertThat(read("ended.json").get("weights"))
        .isEqualTo(read("whole.json").get("weights"))
        .isNotEqualTo(read("begun.json").get("weights"));
  }
}
