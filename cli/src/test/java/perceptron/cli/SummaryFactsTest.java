package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryFactsTest {
  private static final String ROWS = "1,a,1\n2,a,1\n7,b,3\n8,b,2\n";

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train",
        "train --stream",
        "certify",
        "tune --learner pa --kernel linear --folds 2",
        "evaluate --weights 1,0,-4"
      })
  void summaryNamesTheLabelColumn(String command) {
    assertThat(Outcome.of(directory, command + " - --label 2", "u,kind,v\n" + ROWS).text())
        .contains("\nLabel             column \"kind\"\n");
    assertThat(Outcome.of(directory, command + " - --label 2", ROWS).text())
        .contains("\nLabel             column 2\n");
  }

  @Test
  void libsvmLabelHasNoColumnNumber() {
    assertThat(Outcome.of(directory, "train -", "+1 1:3 2:3\n-1 1:1 2:1\n").text())
        .contains("\nLabel             as the file format defines it\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train sample:xor --kernel poly",
        "train sample:book --learner voted",
        "train sample:book --learner pa --form dual",
        "tune sample:iris --learner averaged --kernel rbf"
      })
  void summaryCountsTheRowsInTheModelFile(String line) throws IOException {
    String summary = Outcome.of(directory, line + " --model ./m.json").text();
    JsonObject model =
        JsonParser.parseString(Files.readString(directory.resolve("m.json"))).getAsJsonObject();

    assertThat(summary)
        .contains("the model holds " + model.getAsJsonArray("support").size() + " training rows");
  }

  @Test
  void primalModelHoldsNoRows() {
    assertThat(Outcome.of(directory, "train sample:book --form primal").text())
        .doesNotContain("Stored rows");
  }
}
