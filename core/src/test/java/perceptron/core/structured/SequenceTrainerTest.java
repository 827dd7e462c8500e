package perceptron.core.structured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;

class SequenceTrainerTest {
  private static final SequenceTrainer<String> BY_WORD =
      new SequenceTrainer<>((words, t) -> List.of(words.get(t)), Options.defaults());

  private static List<String> splitWords(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }

  private static List<List<String>> splitSentences(String... texts) {
    return Arrays.stream(texts).map(SequenceTrainerTest::splitWords).toList();
  }

  private static StructuredRun<SequenceModel<String>> fitExampleSentences() {
    return BY_WORD.fit(
        splitSentences("they fish", "the fish", "", "they see the fish"),
        splitSentences("PRON VERB", "DET NOUN", "", "PRON VERB DET NOUN"));
  }

  @Test
  void singleUpdateGivesTheExpectedWeights() {
    // From zero it guesses A A, so only the second position and the transitions change.
    StructuredRun<SequenceModel<String>> run =
        BY_WORD.fit(splitSentences("x y"), splitSentences("A B"));
    SequenceModel<String> model = run.model();

    assertThat(run)
        .hasToString(
            "converged after 1 updates in 2 epochs, with 0 training errors: 2 features, 2 labels");
    assertThat(model.weight("y", "B")).isEqualTo(1);
    assertThat(model.weight("y", "A")).isEqualTo(-1);
    assertThat(model.weight("x", "A")).isZero();
    assertThat(model.weight("unseen", "A")).isZero();
    assertThat(model.transitionWeight("A", "B")).isEqualTo(1);
    assertThat(model.transitionWeight("A", "A")).isEqualTo(-1);
    assertThat(model.transitionWeight("B", "A")).isZero();
  }

  @Test
  void adjacentLabelsDisambiguateAWord() {
    StructuredRun<SequenceModel<String>> run = fitExampleSentences();

    assertThat(run.converged()).isTrue();
    assertThat(run.model().labels()).containsExactly("DET", "NOUN", "PRON", "VERB");
    assertThat(run.model().predict(splitWords("they fish the fish")))
        .isEqualTo(splitWords("PRON VERB DET NOUN"));
  }

  @Test
  void anUnseenWordTakesItsLabelFromItsNeighbours() {
    SequenceModel<String> model = fitExampleSentences().model();

    assertThat(model.predict(splitWords("the boat"))).isEqualTo(splitWords("DET NOUN"));
    assertThat(model).hasToString("4 features, 4 labels");
  }

  @Test
  void anEmptySequenceIsNeverAMistake() {
    StructuredRun<SequenceModel<String>> run = fitExampleSentences();

    assertThat(run.updateCounts().get(2)).isZero();
    assertThat(run.model().predict(List.of())).isEmpty();
  }

  @Test
  void transitionsAloneCanLearn() {
    SequenceModel<String> model =
        new SequenceTrainer<String>((words, t) -> List.of(), Options.defaults())
            .fit(splitSentences("x x x x"), splitSentences("B A B A"))
            .model();

    assertThat(model.predict(splitWords("x x x x"))).isEqualTo(splitWords("B A B A"));
  }

  @Test
  void decodesALongSequence() {
    assertThat(fitExampleSentences().model().predict(Collections.nCopies(100_000, "fish")))
        .hasSize(100_000);
  }

  @Test
  void modelIsThreadSafe() {
    SequenceModel<String> model = fitExampleSentences().model();
    List<String> vocabulary = splitWords("they fish the see boat");
    Random random = new Random(1);
    List<List<String>> sentences =
        Stream.generate(
                () -> random.ints(random.nextInt(12), 0, 5).mapToObj(vocabulary::get).toList())
            .limit(5000)
            .toList();

    assertThat(sentences.parallelStream().map(model::predict).toList())
        .isEqualTo(sentences.stream().map(model::predict).toList());
  }

  @Test
  void invalidInputIsRejected() {
    assertThatThrownBy(() -> BY_WORD.fit(splitSentences("a", "b c"), splitSentences("A", "B")))
        .isInstanceOf(InvalidInputException.class)
        .hasMessage("Sequence 2 has length 2, but its labels have length 1.");
    assertThatThrownBy(() -> BY_WORD.fit(splitSentences("a", "b"), splitSentences("A")))
        .hasMessageContaining("inputs (2) is not the number of outputs (1)");
    assertThatThrownBy(() -> BY_WORD.fit(splitSentences(), splitSentences()))
        .hasMessageContaining("no examples");
    assertThatThrownBy(() -> BY_WORD.fit(splitSentences(""), splitSentences("")))
        .hasMessageContaining("no label to learn");
    assertThatThrownBy(() -> fitExampleSentences().model().weight("fish", "ADJ"))
        .hasMessage("The model has no label \"ADJ\". It has DET, NOUN, PRON, VERB.");
  }
}
