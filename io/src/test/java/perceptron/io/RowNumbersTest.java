package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.io.Tables.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;

/** A column that numbers the rows is no feature, since it gives the class of a sorted file away. */
class RowNumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # header | row template | first | rows   | feature
          ''       | N,0.5        | 1     | 18     | x2
          ''       | N,0.5        | 0     | 50000  | x2
          ''       | 0.5,N        | 101   | 10     | x1
          Obs,u,y  | N,0.5        | 1     | 18     | u
          V1,V2,V3 | N,0.5        | 1     | 18     | V2
          """)
  void rowNumbersAreExcludedWithANote(
      String header, String template, int first, int rowCount, String feature) {
    List<String> notes = new ArrayList<>();
    String text =
        header + "\n" + createRows(rowCount, row -> template.replace("N", "" + (first + row)));

    assertThat(file(text).withNotes(notes::add).read().schema().features())
        .containsExactly(feature);
    assertThat(notes).singleElement().asString().contains("taken for an id", "--features");
  }

  @Test
  void theModelReadsItsTrainingFileAgain() {
    String text = createRows(18, row -> row + "," + (row < 9 ? -0.5 : 0.5));
    Model model = new PrimalTrainer().fit(file(text).read()).model();

    assertThat(Tables.scores(file(text), model))
        .hasSize(18)
        .startsWith(model.score(-0.5))
        .endsWith(model.score(0.5));
  }

  @Test
  void consecutiveIntegersCanBeAFeature() {
    String numbered = createRows(18, row -> row + ",0.5");

    assertThat(file(numbered).withFeatures("1", "2").read().dimension()).isEqualTo(2);
    assertThat(file("hours,u,y\n" + numbered).read().dimension()).isEqualTo(2);
    assertThat(file(createRows(18, row -> "" + row)).read().dimension()).isEqualTo(1);
    assertThat(file(createRows(6, row -> row + ",0.5")).read().dimension()).isEqualTo(2);
    assertThat(file(createRows(900, row -> row % 300 + "," + row / 300)).read().dimension())
        .isEqualTo(2);
  }

  /** Rows with these feature cells, sorted by class. */
  private static String createRows(int rowCount, IntFunction<String> cellsOfRow) {
    return IntStream.range(0, rowCount)
        .mapToObj(row -> cellsOfRow.apply(row) + (2 * row < rowCount ? ",a\n" : ",b\n"))
        .collect(Collectors.joining());
  }
}
