package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A name that {@code --set} or {@code --class-weights} gives more than once. */
class RepeatedNamesTest {
  @TempDir Path directory;

  @Test
  void tuneTriesEveryCombinationOnce() {
    String line =
        "tune sample:iris --learner pa1 --kernel rbf --standardize --json"
            + " --set C=0.1,C=1,width=3 --set c=1.0,width=5";

    assertThat(Outcome.of(directory, line).json().getAsJsonArray("leaderboard"))
        .map(JsonElement::getAsJsonObject)
        .map(
            entry ->
                entry.get("parameters") + " " + entry.getAsJsonObject("kernel").get("parameters"))
        .containsExactlyInAnyOrder(
            "{\"C\":0.1} {\"width\":3}",
            "{\"C\":0.1} {\"width\":5}",
            "{\"C\":1} {\"width\":3}",
            "{\"C\":1} {\"width\":5}");
  }

  @Test
  void tuneReportsAValueThatItCouldNotTry() {
    String line = "tune sample:iris --learner averaged --kernel poly --set degree=2,degree=999";

    assertThat(Outcome.of(directory, line).text())
        .contains("Left out: averaged with poly degree=999");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          train sample:book --learner pa1 --set C=0.1,C=1              | --set gives "C" the values 0.1, 1
          compare sample:book --learner pa1 --set c=2 --set C=3        | --set gives "C" the values 2, 3
          certify sample:xor --kernel poly --set degree=2,degree=3     | --set gives "degree" the values 2, 3
          train sample:book --class-weights 1=2,+1.0=5                 | --class-weights gives "1" the values 2, 5
          tune sample:xor --class-weights 0=2 --class-weights 0=5      | --class-weights gives "0" the values 2, 5
          """)
  void differentValuesAreRefused(String line, String message) {
    Outcome outcome = Outcome.of(directory, line);

    assertThat(outcome.err()).contains(message);
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void equalValuesAreAccepted() {
    assertThat(Outcome.of(directory, "train sample:book --learner pa1 --set C=2,c=2.0").text())
        .contains("C=2");
  }
}
