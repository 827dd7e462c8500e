package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;
import perceptron.core.Split;
import perceptron.core.Tokenizer;

class TokenizerTest {
  private static final Path DIRECTORY = Path.of("src/test/resources/perceptron/io");

  /** Saved models depend on these tokens. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Win £5, été!  | win £ 5 été
          안녕 하세요    | 안녕 하세요
          แย่มาก        | แย่ ย่ม มา าก แย่ม ย่มา มาก
          ดี ๑๒         | ดี ๑๒
          ແຊບ           | ແຊ ຊບ ແຊບ
          ល្អណាស់       | ល្អ អណា ណាស់ ល្អណា អណាស់
          ကောင်း        | ကောင်း
          ｹｰｷ           | ケー ーキ ケーキ
          食べる         | 食 食べ べる
          iPhone很好。吃 | iphone 很 好 很好 吃
          """)
  void unspacedScriptsGiveNgrams(String text, String tokens) {
    assertThat(Tokenizer.WORDS_AND_NGRAMS.tokenize(text))
        .containsExactlyInAnyOrder(tokens.split(" ", -1));
  }

  @Test
  void longRunDoesNotOverflowTheStack() {
    assertThat(Tokenizer.WORDS_AND_NGRAMS.tokenize("ดี".repeat(100_000)))
        .containsExactlyInAnyOrder("ดีดี", "ดีดีดี");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void thaiTextGeneralizes(int seed) {
    Dataset data = DataFile.at(DIRECTORY.resolve("inputs/thai.tsv")).withText("text").read();
    Split split = Split.stratified(data, 0.3, seed);

    Model model = new PrimalTrainer().fit(split.train()).model();

    assertThat(Evaluation.of(model, split.test()).accuracy()).isGreaterThan(0.9);
  }

  @Test
  void version1ModelKeepsItsTokenizerWhenSavedAgain(@TempDir Path directory) {
    Path path = directory.resolve("m.json");
    ModelFile.write(readVersion1Model(), path);

    assertThat(
            Tables.scores(file("text,member,floor\nอาหารอร่อยมาก,True,1\n"), ModelFile.read(path)))
        .containsExactly(5.0);
  }

  @Test
  void rowsFromAnotherTokenizerAreRejectedWhereTheWordsWouldDiffer() {
    Model model = readVersion1Model();
    Dataset chinese = readMessage("不好吃 food");
    Dataset thai = readMessage("อาหารอร่อยมาก");

    assertThat(model.scores(chinese.matchedTo(model.schema()).rows().get(0))).containsExactly(3.0);
    assertThatThrownBy(() -> Evaluation.of(model, thai))
        .hasMessageContainingAll("\"text\"", "readFor(model.schema())");
  }

  private static Model readVersion1Model() {
    return ModelFile.read(DIRECTORY.resolve("version1/linear-text.json"));
  }

  private static Dataset readMessage(String text) {
    return file("text,member,floor,mood\n" + text + ",True,1,good\n")
        .withText("text")
        .withCategories("floor")
        .read();
  }
}
