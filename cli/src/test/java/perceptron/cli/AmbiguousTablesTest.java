package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command reads a table that is easy to misread, or advises the option that does. */
class AmbiguousTablesTest {
  @TempDir Path directory;

  /** In the data, a slash ends a line. With an option, the table is refused without it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # data                                                  | option          | classes
          x,y/1,+/2,+/-1,-/-2,-                                   |                 | - +
          id,a,b,y/#101,1,2,n/102,2,1,n/103,5,6,p/#104,6,5,p      |                 | n p
          0,1,2/1.5,2.5,0/2.5,1.5,0/5.5,6.5,1/6.5,5.5,1           |                 | 0 1
          1 cost:2 1:3 2:3/-1 sid:1 1:1 2:1/1 1:4/-1 2:1          |                 | -1 1
          3,5 a/1,5 b/4,5 a/0,5 b                                 | --decimal comma | a b
          2019,2020,foo/1,2,a/2,1,a/5,6,b/6,5,b                   | --header        | a b
          day,u,y/1.2.2024,1,a/2.2.2024,2,a/3.2.2024,5,b/4.2.2024,6,b | --ignore day | a b
          """)
  void allFourRowsAreRead(String data, String option, String classes) {
    String text = data.replace('/', '\n');
    Outcome outcome = Outcome.of(directory, "train - --json", text);
    if (option != null) {
      assertThat(outcome.status()).isEqualTo(2);
      assertThat(outcome.err()).contains(option);
      outcome = Outcome.of(directory, "train - --json " + option, text);
    }

    JsonObject json = JsonParser.parseString(outcome.out()).getAsJsonObject();
    assertThat(json.get("rows").getAsInt()).isEqualTo(4);
    assertThat(json.getAsJsonArray("classes"))
        .map(JsonElement::getAsString)
        .containsExactly(classes.split(" "));
  }
}
