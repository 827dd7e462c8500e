package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.io.Tables.file;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;

/** An empty record does not shift the later predictions. In the tables, a slash ends a line. */
class EmptyRecordsTest {
  private static final Model TWO_COLUMNS = train(file("a,b,y\n1,2,n\n2,1,n\n5,6,p\n6,5,p\n"));
  private static final Model MESSAGES = train(file("text,y\nsee you,n\nwin,p\n").withText("text"));

  private static Model train(DataFile file) {
    return new PrimalTrainer().fit(file.read()).model();
  }

  /** The label of each record, or an underscore for an empty one. */
  static String predict(Model model, DataFile file) {
    StringBuilder labels = new StringBuilder();
    file.score(model, scores -> labels.append(model.labelOf(scores)), () -> labels.append('_'));
    return labels.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a,b/1,2/,/6,5              | n_p
          a,b/,/1,2/6,5/,/,          | _np__
          a;b/1;2/ ; /6;5            | n_p
          a\tb/1\t2/\t/6\t5          | n_p
          a,b/1,2/"",""//6,5         | n_p
          ,/1,2/6,5                  | _np
          Title,/,/a,b/1,2/6,5       | np
          a,b//1,2//# note/6,5//     | np
          """)
  void aLineOfSeparatorsIsARecord(String lines, String expected) {
    assertThat(predict(TWO_COLUMNS, file(lines.replace('/', '\n')))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"x/1//6//, n_p", "x/1/\"\"/6, n_p", "/1/6, _np", "x\r\r/1\r\r/6, np"})
  void aBlankLineOfOneColumnIsARecord(String lines, String expected) {
    Model model = train(file("x,y\n1,n\n6,p\n"));

    assertThat(predict(model, file(lines.replace('/', '\n')))).isEqualTo(expected);
  }

  @Test
  void aBlankLineAmongMessagesIsARecord() {
    assertThat(predict(MESSAGES, file("see you\n\nwin\n\n"))).isEqualTo("n_p");
    assertThat(predict(MESSAGES, file("text\n\"see\n\nyou\"\n\nwin\n"))).isEqualTo("n_p");
  }

  @Test
  void wholeBlocksMayBeEmpty() {
    DataFile file = file("a,b\n1,2\n" + ",\n".repeat(200_000) + "6,5\n").withThreads(3);

    assertThat(predict(TWO_COLUMNS, file)).isEqualTo("n" + "_".repeat(200_000) + "p");
  }

  @Test
  void withoutAHandlerItIsScoredAsMissingValues() {
    List<String> notes = new ArrayList<>();

    assertThat(Tables.scores(file("a,b\n1,2\n,\n6,5\n").withNotes(notes::add), TWO_COLUMNS))
        .containsExactly(
            TWO_COLUMNS.score(1, 2), TWO_COLUMNS.score(3.5, 3.5), TWO_COLUMNS.score(6, 5));
    assertThat(notes).singleElement().asString().contains("1 record is empty", "line 3");
  }
}
