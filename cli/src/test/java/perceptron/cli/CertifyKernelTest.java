package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CertifyKernelTest {
  private static final String IRIS = "sample:iris --classes Iris-versicolor,Iris-virginica ";

  @TempDir Path folder;

  private Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  private String prose(String line, String input) {
    return Outcome.of(folder, line, input).text().replaceAll("\\s+", " ");
  }

  @Test
  void jsonHasCoefficientsAndTheKernelInPlaceOfWeights() {
    JsonObject json = run("certify sample:xor --kernel poly --standardize --json").json();

    assertThat(json.keySet())
        .containsExactlyInAnyOrder(
            "separable",
            "radius",
            "marginLower",
            "marginUpper",
            "bound",
            "standardize",
            "coefficients",
            "support",
            "kernel",
            "rows",
            "features",
            "label",
            "classes");
    assertThat(json.get("coefficients")).hasToString("[0.125,0.125,0.125,0.125]");
    assertThat(json.get("bound").getAsDouble()).isEqualTo(5);
  }

  @Test
  void noBiasDropsTheOne() {
    JsonObject json = run("certify sample:xor --kernel poly --standardize --no-bias --json").json();

    assertThat(json.get("radius").getAsDouble()).isEqualTo(3);
    assertThat(json.get("bound").getAsDouble()).isEqualTo(4.5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rbf",
        "rbf --standardize",
        "RBF --set Width=0.5 --no-bias",
        "poly --set degree=3,gamma=0.5 --standardize"
      })
  void trainUsesTheSameKernelAndKeepsWithinTheBound(String kernel) {
    JsonObject proof = run("certify --json " + IRIS + "--kernel " + kernel).json();
    JsonObject run = run("train --json " + IRIS + "--kernel " + kernel).json();

    assertThat(proof.get("kernel")).isNotNull().isEqualTo(run.get("kernel"));
    assertThat(run.get("stop").getAsString()).isEqualTo("converged");
    assertThat(run.get("updates").getAsDouble()).isLessThan(proof.get("bound").getAsDouble());
  }

  @Test
  void degreeOneFindsSonarsKnownMargin() {
    JsonObject json =
        run("certify sample:sonar --kernel poly --set degree=1,offset=0 --json").json();

    assertThat(json.get("marginLower").getAsDouble())
        .isCloseTo(1.0793133869e-3, withinPercentage(1e-5));
    assertThat(json.getAsJsonArray("support")).hasSize(59);
  }

  @Test
  void theLinearKernelChangesNothing() {
    assertThat(run("certify sample:book --kernel linear --json").text())
        .isEqualTo(run("certify sample:book --json").text());
  }

  @Test
  void standardisingDoesNotRoundAWitnessAway() {
    String line = "0.1,0.3,a\n0.2,0.6,b\n0.7,2.1,a\n5,1,a\n";

    assertThat(prose("certify - --kernel poly --set degree=1 --standardize", line))
        .startsWith("Not separable.")
        .contains(
            "poly kernel (degree=1, gamma=1, offset=1)",
            "1 a 5/12 2 b 1/2 3 a 1/12",
            "A higher degree");
  }

  @Test
  void theSummarySaysWhatStandsInTheWay() {
    assertThat(prose("certify - --kernel rbf", "1,a\n2,b\n1,b\n"))
        .contains("1 a 1/2 3 b 1/2", "one point with both labels");
    assertThat(prose("certify - --kernel rbf", "1,a\n2,b\n1.0000000001,b\n"))
        .startsWith("Separable.")
        .contains("doubles, which may be too coarse", "proven bound on the error");
    assertThat(prose("certify sample:xor --kernel rbf", "")).doesNotContain("too coarse");
    assertThat(prose("certify - --kernel rbf", run("generate circles --rows 20000").text()))
        .startsWith("Undecided. 20000 rows of 2 features are too many. Try fewer rows");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --kernel cubic                      | The kernels are linear, poly, rbf
          --set degree=2                      | there is no parameter "degree"
          --kernel poly --set degree=0.5      | degree must be an integer
          --kernel poly --set degree          | --set takes NAME=VALUE
          --kernel rbf --set width=1,gamma=1  | Give one or the other
          --kernel poly --set degree=5000     | Overflow
          """)
  void badInputIsNamed(String options, String message) {
    Outcome outcome = run("certify sample:xor " + options);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
  }
}
