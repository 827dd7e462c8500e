package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static perceptron.io.Tables.file;

import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.InvalidInputException;

/** A refusal advises only the options that suit the column's values. */
class ColumnAdviceTest {
  private static final int ROW_COUNT = 60;

  /** Each cell is the template with its row's value in place of N. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # template                     | distinct | options
          $N                             | 60       |
          N.5%                           | 60       |
          N/80                           | 60       | --ignore
          $1.NM                          | 60       |
          (0.N) (1.5) (2.5) (3.5)        | 60       | --ignore
          5 Jan 19N 10:30 AM             | 60       | --ignore
          19N-01-05                      | 60       | --ignore
          19N-01-05                      | 3        | --categories --ignore
          CN                             | 60       | --ignore
          customer_N                     | 60       | --ignore
          see you at gate N tonight      | 60       | --text --ignore
          see you at gate N tonight      | 3        | --text --categories --ignore
          ขอบคุณมากครับN                  | 60       | --text --ignore
          """)
  void optionsSuitTheColumn(String template, int distinctCount, String expected) {
    assertThat(getAdvisedOptions(row -> template.replace("N", "" + (10 + row % distinctCount))))
        .isEqualTo(expected == null ? "" : expected);
  }

  @Test
  void aTypoAmongMeasurementsMustBeCorrected() {
    assertThat(getAdvisedOptions(row -> row == 30 ? "oops" : row % 4 + ".5")).isEmpty();
    assertThat(getAdvisedOptions(row -> row == 30 ? "oops" : "" + 7 * row)).isEmpty();
  }

  @Test
  void wordsAmongIntegersMayBeCodesOrIds() {
    assertThat(getAdvisedOptions(row -> row % 4 == 3 ? "more" : "" + row % 4))
        .isEqualTo("--categories");
    assertThat(getAdvisedOptions(row -> (row % 4 == 3 ? "ZQ " : "") + 7 * row))
        .isEqualTo("--ignore");
  }

  private static String getAdvisedOptions(IntFunction<String> cellOfRow) {
    String text =
        IntStream.range(0, ROW_COUNT)
            .mapToObj(row -> "0.5,%s,%s\n".formatted(cellOfRow.apply(row), row % 2))
            .collect(Collectors.joining("", "u,v,y\n", ""));
    Throwable refusal = catchThrowable(file(text)::read);

    assertThat(refusal).isInstanceOf(InvalidInputException.class).hasMessageContaining("(v)");
    return Pattern.compile("--\\w+")
        .matcher(refusal.getMessage())
        .results()
        .map(MatchResult::group)
        .collect(Collectors.joining(" "));
  }
}
