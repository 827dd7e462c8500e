package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.InvalidInputException;

class TreebankTest {
  private static final String TEXT =
      "# text = Don't go\n"
          + line("1-2", "Don't", "_")
          + line("1", "Do", "AUX")
          + line("2", "n't", "PART")
          + line("2.1", "you", "PRON")
          + line("3", "go", "VERB")
          + "\n# a second sentence\n"
          + line("1", "#", "SYM")
          + line("2", "10 000", "NUM")
          + line("3", "_", "PUNCT")
          + line("4", "cafés", "NOUN")
          + "\n";

  @TempDir Path folder;

  private static String line(String id, String word, String tag) {
    return String.join("\t", id, word, "lemma", tag, "xpos", "_", "0", "root", "_", "_") + "\n";
  }

  private Treebank read(String text) throws IOException {
    return Treebank.read(Files.writeString(folder.resolve("a.conllu"), text));
  }

  static Stream<String> readsWordsAndTags() {
    return Stream.of(
        TEXT,
        TEXT.replace("\n", "\r\n"),
        "\uFEFF" + TEXT,
        TEXT.stripTrailing(),
        "\n" + TEXT.replace("\n\n", "\n \n\n"));
  }

  @ParameterizedTest
  @MethodSource
  void readsWordsAndTags(String text) throws IOException {
    Treebank treebank = read(text);

    assertThat(treebank.sentences())
        .containsExactly(List.of("Do", "n't", "go"), List.of("#", "10 000", "_", "cafés"));
    assertThat(treebank.tags())
        .containsExactly(List.of("AUX", "PART", "VERB"), List.of("SYM", "NUM", "PUNCT", "NOUN"));
  }

  private void assertRefused(String text, String why) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("a.conllu" + why);
  }

  @Test
  void namesABadLine() {
    assertRefused(
        TEXT + "1 go go VERB\n",
        ", line 14: CoNLL-U has 10 columns with tabs between them, not 1.");
    assertRefused(TEXT + "1-2\tDon't\n", ", line 14: CoNLL-U has 10 columns");
    assertRefused(TEXT.replace("\n\n", "\n"), ", line 8: the ID must be 4, not \"1\".");
    assertRefused(line("one", "go", "VERB"), ", line 1: the ID must be 1, not \"one\".");
    assertRefused(line("1", "", "VERB"), ", line 1: column 2 (FORM) holds no word.");
    assertRefused(TEXT.replace("PART", "_"), ", line 4: column 4 (UPOS) holds no tag.");
  }

  @Test
  void rejectsAFileWithNothingToRead() {
    assertRefused("# a comment\n\n", " holds no sentence.");
    assertThatThrownBy(() -> Treebank.read(folder.resolve("absent.conllu")))
        .hasMessageContaining("absent.conllu: there is no such file");
  }
}
