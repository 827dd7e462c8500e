package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that rest on the theory module. */
class CertifyTest {
  private static final String OVERLAPPING = "sample:iris --classes Iris-versicolor,Iris-virginica";
  private static final String WDBC = "public:wdbc.data --label 2 --ignore 1";

  @TempDir Path folder;

  private Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  /** The text with its line breaks undone. */
  private String prose(String line) {
    return run(line).text().replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sample:book                                                       | 5.0990195 | 0.47140452      | 117        |  2
          sample:iris --classes Iris-setosa,Iris-versicolor --features 1,2  | 7.761443  | 0.05216926      | 22133.8    |  3
          sample:iris --classes Iris-setosa,Iris-versicolor                 | 9.191300  | 0.7491173       | 150.541    |  3
          sample:sonar                                                      | 4.05347   | 1.0793133869e-3 | 1.41045e7  | 59
          public:wdbc.data --label 2 --ignore 1                             | 4974.70   | 4.1370730109e-5 | 1.44593e16 | 31
          """)
  void knownMarginsAndBounds(String data, double radius, double margin, double bound, int support) {
    JsonObject json = run("certify --json " + data).json();

    assertThat(json.get("separable").getAsBoolean()).isTrue();
    assertThat(json.get("radius").getAsDouble()).isCloseTo(radius, withinPercentage(1e-4));
    assertThat(json.get("marginLower").getAsDouble()).isCloseTo(margin, withinPercentage(1e-5));
    assertThat(json.get("marginUpper").getAsDouble()).isCloseTo(margin, withinPercentage(1e-5));
    assertThat(json.get("bound").getAsDouble()).isCloseTo(bound, withinPercentage(4e-4));
    assertThat(json.getAsJsonArray("support")).hasSize(support);
  }

  @Test
  void aWitnessHasExactWeightsAndTheFilesRowNumbers() {
    assertThat(run("certify sample:xor --json").json().get("witness"))
        .hasToString(
            "[{'row':1,'weight':'1/4'},{'row':2,'weight':'1/4'},{'row':3,'weight':'1/4'},{'row':4,'weight':'1/4'}]"
                .replace('\'', '"'));
    assertThat(run("certify --json " + OVERLAPPING).json().getAsJsonArray("witness"))
        .hasSize(6)
        .allMatch(each -> each.getAsJsonObject().get("row").getAsInt() > 50);
    assertThat(run("certify public:spambase.data --json").json().get("separable").getAsBoolean())
        .isFalse();
  }

  @Test
  void theVerdictIsExplainedInWords() {
    assertThat(prose("certify sample:xor"))
        .contains("Not separable.", "the same point, (0.5, 0.5)");
    assertThat(prose("certify sample:book --no-bias"))
        .contains("No hyperplane through the origin", "leave out --no-bias");
    assertThat(prose("certify sample:book --standardize"))
        .contains("in standardised units")
        .doesNotContain("With --standardize");
  }

  @Test
  void dataPastTheLimitIsUndecided() {
    String wide = run("generate --rows 600 --features 600").text();

    assertThat(Outcome.of(folder, "certify - --json", wide).json().get("separable").isJsonNull())
        .isTrue();
    assertThat(Outcome.of(folder, "certify -", wide).text())
        .startsWith("Undecided. 600 rows of 600 features are too many.");
    assertThat(Outcome.of(folder, "train -", wide).text())
        .startsWith("Converged")
        .doesNotContain("Novikoff");
  }

  @Test
  void aConvergedRunStandsBesideItsBound() {
    assertThat(prose("train sample:book"))
        .contains("Novikoff's bound 117 updates; this run made 7");
    assertThat(run("train sample:book --json").json().get("bound").getAsDouble()).isEqualTo(117);
  }

  @Test
  void withNoLimitARunThatCannotConvergeStopsEarlyAndNamesTheRows() {
    JsonObject json = run("train --learner classic --json " + OVERLAPPING).json();

    assertThat(json.get("stop").getAsString()).isEqualTo("not-separable");
    assertThat(json.get("epochs").getAsInt()).isEqualTo(20);
    assertThat(json.getAsJsonObject("certificate").getAsJsonArray("witness")).hasSize(6);
    assertThat(prose("train sample:xor --learner classic"))
        .startsWith("Not separable: stopped")
        .contains("No hyperplane separates rows 1, 2, 3, 4");
  }

  @Test
  void aLimitThatWasMerelyLowIsNamedAsSuch() {
    assertThat(prose("train sample:book --max-epochs 1"))
        .contains("a higher limit would let the run converge");
  }

  @Test
  void aThinMarginIsNamedWithWhatHelps() {
    assertThat(prose("train --learner classic " + WDBC))
        .contains(
            "epoch limit",
            "separable, but the margin is too thin",
            "With --standardize, the bound falls to");
  }

  @ParameterizedTest
  @CsvSource({
    "exponential --rows 6, '', converged, 1365",
    "hadamard --rows 32, '', converged, 32",
    "unit-vectors, --no-bias, converged, 8",
    "xor, '', not-separable, ",
    "circles, '', not-separable, ",
    "exam-marks, --standardize, converged, ",
    "--noise 0.2, '', not-separable, "
  })
  void generatedDataTrainsAsPromised(String request, String options, String stop, Integer updates) {
    JsonObject json =
        Outcome.of(
                folder,
                "train - --learner classic --json " + options,
                run("generate " + request).text())
            .json();

    assertThat(json.get("stop").getAsString()).isEqualTo(stop);
    if (updates != null) {
      assertThat(json.get("updates").getAsInt()).isEqualTo(updates);
    }
  }

  @Test
  void aChosenMarginSurvivesTheFile() {
    String csv = run("generate --rows 50 --features 7 --margin 1e-9 --seed 3").text();

    assertThat(Outcome.of(folder, "certify - --json", csv).json().get("marginLower").getAsDouble())
        .isBetween(1e-9, 1.001e-9);
    assertThat(run("generate --rows 50 --features 7 --margin 1e-9 --seed 4").text())
        .isNotEqualTo(csv);
  }
}
