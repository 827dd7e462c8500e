package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;

/** Which labels are classes, and in which order. */
class LabelsTest {
  @ParameterizedTest
  @CsvSource({"-, +", "−, +", "–, +", "ER-, ER+", "-ve, +ve", "-1, +1"})
  void plusIsThePositiveClass(String negative, String positive) {
    Dataset fromFile = file("x,y\n1,%s\n-1,%s\n".formatted(positive, negative)).read();
    Dataset fromArrays = Dataset.of(new double[][] {{1}, {-1}}, List.of(positive, negative));

    assertThat(fromFile.classes()).containsExactly(negative, positive);
    assertThat(fromArrays.classes()).containsExactly(negative, positive);
  }

  @ParameterizedTest
  @CsvSource({
    "1.0 -1.0 -1.0 1.0 ???, 6, ???",
    "1 1 ?? 1, 4, ??",
    "yes no ??? no ???, 4, ???",
    "0 1 - 1 -, 4, -",
    "0 unknown 1 unknown, 3, unknown",
    "0 1 1 l O, 5, l"
  })
  void aPlaceholderOrTypoIsRejectedByItsLine(String labels, int line, String stray) {
    assertThatThrownBy(createFile(labels)::read)
        .hasMessageContainingAll("line " + line + ", column 2", '"' + stray + '"', "--classes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2 X 1 2 X", "1 2 + - 1 2 + -", "yes no unknown yes", "1 2 more"})
  void wordsAndNumbersMayBothBeClasses(String labels) {
    assertThat(Tables.labels(createFile(labels).read())).containsExactly(labels.split(" "));
  }

  @Test
  void mergedSpellingsThatMayBeDifferentCodesAreNoted() {
    List<String> notes = new ArrayList<>();

    Dataset data = createFile("1.1 1.10 7 007 +7 7.0").withNotes(notes::add).read();

    assertThat(data.classes()).containsExactly("1.1", "7");
    assertThat(notes).singleElement().asString().endsWith("one class: 1.10 = 1.1, 007 = 7.");
  }

  private static DataFile createFile(String labels) {
    return file("x,y\n0.5," + labels.replace(" ", "\n0.5,"));
  }
}
