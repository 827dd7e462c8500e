package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code train --resume} on rows with features that the model lacks. */
class ResumeTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"", "--stream"})
  void learnsNewWordsAndCategories(String option) throws IOException {
    String newRows = "t,c,y\ncrypto,red,spam\nlunch,red,ham\nhi,green,spam\nhi,amber,ham\n";
    Files.writeString(directory.resolve("new.csv"), newRows);
    String oldRows = "t,c,y\nwin,red,spam\nsee you,blue,ham\nwin 5550100,red,spam\n";
    Outcome.of(directory, "train - --text t --model ./m.json", oldRows).text();

    Outcome resumed =
        Outcome.of(directory, "train ./new.csv --resume ./m.json --model ./m.json " + option);

    assertThat(resumed.out()).startsWith("Converged");
    assertThat(resumed.err()).contains("adds 5 features to the model");
    assertThat(directory.resolve("m.json")).content().doesNotContain("5550100");
    assertThat(Outcome.of(directory, "evaluate ./m.json ./new.csv").text()).contains("4 of 4");
  }

  @Test
  void streamThatOnlyItsNewIndicesSeparateIsNotCutShort() throws IOException {
    Outcome.of(directory, "train - --model ./m.json", "1 1:1\n-1 2:1\n").text();
    Files.writeString(directory.resolve("new.svm"), "1 3:11\n-1 3:10\n");

    assertThat(Outcome.of(directory, "train ./new.svm --resume ./m.json --stream").out())
        .startsWith("Converged");
  }
}
