package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs that are large beside the heap either fit it, or are refused with the remedy. */
class SmallHeapTest {
  /** 200 values, which take 1.6 KB as doubles. */
  private static final byte[] TWO_ROWS =
      ("1.25,".repeat(100) + "a\n" + "-3.5,".repeat(100) + "b\n").getBytes(UTF_8);

  @TempDir Path folder;

  private void writeRows(String name, int pairs) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      repeat(out, pairs);
    }
  }

  private static void repeat(OutputStream out, int pairs) throws IOException {
    for (int k = 0; k < pairs; k++) {
      out.write(TWO_ROWS);
    }
  }

  private Outcome run(String heap, String line) throws Exception {
    return Fork.start(folder, heap, line).outcome();
  }

  @ParameterizedTest
  @CsvSource({
    "separable --margin 0.02 --rows 46341, --form dual",
    "circles --rows 70000, --kernel rbf --learner averaged"
  })
  void theDualFormTrainsWhereTheGramMatrixWouldNotFit(String data, String options)
      throws Exception {
    Files.writeString(folder.resolve("rows.csv"), Outcome.of(folder, "generate " + data).text());

    JsonObject json = run("1g", "train rows.csv --json " + options).json();

    assertThat(json.get("form").getAsString()).isEqualTo("dual");
    assertThat(json.get("stop").getAsString()).isEqualTo("converged");
    assertThat(json.get("trainingErrors").getAsInt()).isLessThan(70);
  }

  @Test
  void numbersAreReadInAHeapOneAndAHalfTimesTheirSize() throws Exception {
    writeRows("rows.csv", (80 << 20) / 1600);

    assertThat(run("120m", "train rows.csv --learner pa1 --max-epochs 1").text())
        .contains("104,856 rows, 100 features");
  }

  @Test
  void aFileTenTimesTheHeapIsRefusedButStreams() throws Exception {
    int pairs = (200 << 20) / TWO_ROWS.length;
    writeRows("rows.csv", pairs);

    assertThat(run("20m", "train rows.csv").err()).contains("does not fit", "--stream");
    assertThat(
            run("20m", "train rows.csv --stream --max-epochs 1 --model m --json")
                .json()
                .get("rows")
                .getAsInt())
        .isEqualTo(2 * pairs);
    assertThat(run("20m", "evaluate m rows.csv").text()).startsWith("Accuracy 100.0 %");
    Fork predict =
        Fork.start(folder, "20m", "predict m -")
            .feed(in -> repeat(in, pairs))
            .feed(OutputStream::close);
    assertThat(predict.outcome().text().lines().count()).isEqualTo(2L * pairs + 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 1:1~2 2000000000:1 | 1       | past the limit",
        "1 1:1~2 90000000:1   | 1       | line 2: there is a feature 90000000",
        "1234567890           | 1000000 | 4194304 characters",
        "1,                   | 1000000 | 250000 columns",
        "1,a~2,b~             | 6000000 | does not fit"
      })
  void inputPastALimitIsRefused(String piece, int times, String message) throws Exception {
    Files.writeString(folder.resolve("d"), piece.replace('~', '\n').repeat(times));

    Outcome outcome = run("128m", "train d");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).hasLineCount(1);
  }

  @Test
  void anEndlessPipeIsRefusedOnceItCannotFit() throws Exception {
    Fork train = Fork.start(folder, "32m", "train -").feed(in -> repeat(in, Integer.MAX_VALUE));

    assertThat(train.outcome().err()).contains("standard input does not fit", "--stream");
  }
}
