package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;

/** A header never becomes a row, nor a row a header. In the tables here, a slash ends a line. */
class HeaderTest {
  private static final String CATEGORY_ROWS = "red,big,yes/blue,small,no/red,small,no/".repeat(70);

  private static DataFile createFile(String lines) {
    return file(lines.replace('/', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,1,2/1.5,2.5,0/2.5,1.5,0/5.5,6.5,1/6.5,5.5,1",
        "0;1;2/1,5;2,5;0/2,5;1,5;0/5,5;6,5;1/6,5;5,5;1",
        "0,1,2/1.0,2.0,a/2.0,1.0,a/5.0,6.0,b/6.0,5.0,b",
        "0,1,target/1,2,0/2,1,0/5,6,1/6,5,1",
        ",0,1,2/0,1,2,0/1,2,1,0/2,5,6,1/3,6,5,1",
        "0,1,2,3/1,0,1,0/0,0,1,0/1,1,0,1/1,1,1,1"
      })
  void columnNumbersFromZeroAreAHeader(String lines) {
    Dataset data = createFile(lines).read();

    assertThat(data.size()).isEqualTo(4);
    assertThat(data.classes()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2019,2020,foo/1,2,a/2,1,a/5,6,b/6,5,b",
        "2020,2019,foo/1500,2900,a/2100,1000,a/5000,6100,b/6000,5300,b",
        "2019,2020,2021/1,2,0/2,1,0/5,6,1/6,5,1",
        "400,410,420,kind/.1,.2,.3,a/.2,.1,.1,a/.5,.6,.9,b/.6,.5,.1,b",
        "0,1,2/1,0,0/1,1,1/0,0,1/0,1,0",
        "1,2,3/1.5,2.5,0/2.5,1.5,0/5.5,6.5,1/6.5,5.5,1"
      })
  void otherNumericNamesNeedTheOption(String lines) {
    assertThatThrownBy(createFile(lines)::read)
        .hasMessageContainingAll("line 1", "--header or --no-header");
    assertThat(createFile(lines).withHeader(true).read().size()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,0,0/0,1,1/1,0,1/1,1,1",
        "0,1,1/0,0,0/1,0,1/1,1,0",
        "0,1,yes/2,3,no/3,5,no/4,4,no",
        "1,2,c/3,3,a/4,3,a/1,1,b",
        "1,2,3,0/4,5,6,0/7,8,9,1/10,11,12,1",
        "2019,2020,a/2001,2002,b/2005,2006,b/2010,2011,b"
      })
  void aRowOfAscendingNumbersIsARow(String lines) {
    assertThat(createFile(lines).read().size()).isEqualTo(4);
  }

  @Test
  void randomRowsAreNotDetectedAsNumericHeaders() {
    Random random = new Random(1958);
    for (int table = 0; table < 1_000; table++) {
      int rowCount = 4 + random.nextInt(30);
      int featureCount = 1 + random.nextInt(4);
      String format = List.of("%.0f,", "%.1f,", "%.3f,").get(random.nextInt(3));
      StringBuilder text = new StringBuilder();
      for (int row = 0; row < rowCount; row++) {
        random
            .doubles(featureCount, 0, 10)
            .forEach(value -> text.append(String.format(Locale.ROOT, format, value)));
        text.append(random.nextInt(2)).append('\n');
      }

      assertThat(file(text.toString()).read().size()).as("%s", text).isEqualTo(rowCount);
    }
  }

  @Test
  void aHeaderAboveCategoriesIsNoted() {
    List<String> notes = new ArrayList<>();

    Dataset data = createFile("colour,size,ripe/" + CATEGORY_ROWS).withNotes(notes::add).read();

    assertThat(data.schema().columns()).containsExactly("colour", "size", "ripe");
    assertThat(notes).singleElement().asString().contains("line 1", "--no-header");
  }

  @Test
  void aRowOfUniqueCategoriesIsNotDroppedIfItsLabelRecurs() {
    assertThatThrownBy(createFile("green,tiny,yes/" + CATEGORY_ROWS)::read)
        .hasMessageContainingAll("line 1", "--no-header");
    assertThatThrownBy(createFile("green,tiny,maybe/" + CATEGORY_ROWS + "red,big,maybe")::read)
        .hasMessageContainingAll("line 212", "--no-header");
  }

  @Test
  void aRowOfUnseenCategoriesDoesNotLoseItsPrediction() {
    Model model = new PrimalTrainer().fit(createFile(CATEGORY_ROWS).read()).model();
    DataFile later = createFile("green,tiny/" + "red,big/".repeat(9));

    assertThatThrownBy(() -> Tables.scores(later, model)).hasMessageContaining("--no-header");
  }
}
