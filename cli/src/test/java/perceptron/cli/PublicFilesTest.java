package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real files train with no more options than these, and their saved models read them again. */
class PublicFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # file and options                                  | rows  | features | classes | missing | note
          iris.data                                           | 150   | 4     | 3  | 0    |
          iris.arff                                           | 150   | 4     | 3  | 0    |
          iris_decimal_comma.csv                              | 150   | 4     | 3  | 0    |
          iris_R_quoted_rownames.csv                          | 150   | 4     | 3  | 0    | row names
          sonar.all-data                                      | 208   | 60    | 2  | 0    |
          wdbc.data --label 2 --ignore 1                      | 569   | 30    | 2  | 0    |
          wine.data --label 1                                 | 178   | 13    | 3  | 0    |
          spambase.data                                       | 4601  | 57    | 2  | 0    |
          breast-cancer-wisconsin.data --ignore 1             | 699   | 9     | 2  | 16   |
          agaricus-lepiota.data --label 1                     | 8124  | 116   | 2  | 2480 |
          winequality-red.csv                                 | 1599  | 11    | 6  | 0    |
          penguins.csv --label species                        | 344   | 10    | 3  | 19   |
          penguins.csv                                        | 344   | 12    | 3  | 19   | --label species
          heart_scale                                         | 270   | 13    | 2  | 0    |
          a1a                                                 | 1605  | 119   | 2  | 0    |
          a1a.t                                               | 30956 | 123   | 2  | 0    |
          news20.t.dat                                        | 3993  | 62060 | 20 | 0    |
          svmlight_classification.txt                         | 3     | 20    | 3  | 0    |
          vote.arff                                           | 435   | 32    | 2  | 392  |
          credit-g.arff                                       | 1000  | 61    | 2  | 0    |
          sparse.arff                                         | 2     | 7     | 2  | 0    |
          hw1_15_train.dat                                    | 400   | 4     | 2  | 0    |
          watermelon3_utf8.csv                                | 17    | 19    | 2  | 0    | 编号
          watermelon3a_gbk_crlf.csv --encoding GBK            | 17    | 2     | 2  | 0    | 编号
          t10k-images-idx3-ubyte.gz --labels public:t10k-labels-idx1-ubyte.gz | 10000 | 784 | 10 | 0 |
          """)
  void trains(String data, int rows, int features, int classes, int missing, String note) {
    Outcome training =
        Outcome.of(folder, "train public:" + data + " --max-epochs 2 --json --model ./m");
    Outcome again = Outcome.of(folder, "evaluate ./m public:" + data + " --json");

    assertThat(training.status()).as(training.err()).isZero();
    assertThat(training.err())
        .contains(note == null ? "" : note)
        .hasLineCount(note == null ? 0 : 1);
    JsonObject json = JsonParser.parseString(training.out()).getAsJsonObject();
    assertThat(json.get("rows").getAsInt()).isEqualTo(rows);
    assertThat(json.getAsJsonArray("features").size()).isEqualTo(features);
    assertThat(json.getAsJsonArray("classes").size()).isEqualTo(classes);
    assertThat(json.get("missingValues").getAsInt()).isEqualTo(missing);
    assertThat(JsonParser.parseString(again.out()).getAsJsonObject().get("accuracy").getAsDouble())
        .isCloseTo(1 - json.get("trainingErrors").getAsDouble() / rows, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "wine.data, try --label 1",
    "wdbc.data, try --label 2",
    "watermelon3a_gbk_crlf.csv, --encoding GBK",
    "t10k-images-idx3-ubyte.gz, --labels FILE",
    "en_ewt-ud-dev.conllu, tagger"
  })
  void isRefusedWithTheOptionThatItNeeds(String file, String remedy) {
    Outcome outcome = Outcome.of(folder, "train public:" + file);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(remedy);
  }

  @Test
  void aWiderTestFileIsScoredAndItsUnseenValuesAreCounted() {
    Outcome outcome = Outcome.of(folder, "train public:a1a --test public:a1a.t");

    assertThat(outcome.out()).containsPattern("Test accuracy 8\\d\\.\\d % \\(\\S+ of 30,956 rows");
    assertThat(outcome.err()).contains("71 values are in features that training never saw");
  }

  @Test
  void decimalCommasGiveTheWeightsOfRsExport() {
    Function<String, JsonElement> weights =
        file ->
            JsonParser.parseString(Outcome.of(folder, "train public:" + file + " --json").out())
                .getAsJsonObject()
                .get("weights");

    assertThat(weights.apply("iris_decimal_comma.csv")).isEqualTo(weights.apply("iris.data"));
  }
}
