package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PipedWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;
import perceptron.core.Schema;

class CsvOutputTest {
  @Test
  void dataReadsBackAsTheSameValues() throws IOException {
    double[] values = {
      0.1, 1 / 3.0, -1e-300, 123_456_789_012_345.0, Double.MIN_VALUE, Double.MAX_VALUE, 0
    };
    StringWriter csv = new StringWriter();

    CsvOutput.writeData(Dataset.of(new double[][] {values}, List.of("a,b")), csv);

    Dataset read =
        DataFile.from(new ByteArrayInputStream(csv.toString().getBytes(UTF_8)), "csv").read();
    assertThat(read.row(0)).containsExactly(values);
    assertThat(read.label(0)).isEqualTo("a,b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          yes     | yes
          -1      | -1
          +1      | +1
          -       | -
          a,b     | "a,b"
          =1+1    | '=1+1
          -1+A1   | '-1+A1
          +A1     | '+A1
          @SUM(1) | '@SUM(1)
          """)
  void aLabelStaysTextInASpreadsheetAndANumberStaysANumber(String label, String cell)
      throws IOException {
    LinearModel model =
        new LinearModel(
            Schema.unnamed(1), List.of("other", label), new Hyperplane(new double[] {1}, 0.2));
    StringWriter csv = new StringWriter();

    CsvOutput.writePredictions(
        model,
        DataFile.from(
            new ByteArrayInputStream("0.1\n-2.2\n".getBytes(StandardCharsets.UTF_8)), "rows"),
        csv);

    assertThat(csv).hasToString("prediction,score\n" + cell + ",0.3\nother,-2\n");
  }

  @Test
  void aFailureToWriteIsNotBlamedOnTheData() {
    Model model = new PrimalTrainer().fit(DataFile.sample("book").read()).model();
    DataFile many = Tables.file("1,2\n".repeat(20_000));

    assertThatThrownBy(() -> CsvOutput.writePredictions(model, many, new PipedWriter()))
        .isInstanceOf(IOException.class);
  }
}
