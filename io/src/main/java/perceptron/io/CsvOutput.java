package perceptron.io;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.io.internal.Csv;

/**
 * Writes data and predictions as CSV, with a header. A name or label that a spreadsheet would take
 * for a formula gets a leading apostrophe. The writer is left open.
 */
public final class CsvOutput {
  private CsvOutput() {}

  /**
   * Writes the features and then the label, but no row weights. Each number reads back as the same
   * value.
   */
  public static void writeData(Dataset data, Writer out) throws IOException {
    Csv.write(
        out,
        csv -> {
          csv.writeRecord(
              Stream.concat(data.schema().features().stream(), Stream.of(data.schema().label()))
                  .map(Csv::text)
                  .toList());
          for (int row = 0; row < data.size(); row++) {
            csv.writeRecord(
                Stream.concat(
                        Arrays.stream(data.row(row)).mapToObj(NumberFormatter::formatFullPrecision),
                        Stream.of(Csv.text(data.label(row))))
                    .toList());
          }
        });
  }

  /**
   * Writes the label that the model predicts for each row of a file, and the score behind it, as
   * the rows are read. An empty record gives an empty record. Nothing is written for a file whose
   * first rows are refused.
   */
  public static void writePredictions(Model model, DataFile rows, Writer out) throws IOException {
    List<String> labels = model.classes().stream().map(Csv::text).toList();
    AtomicBoolean begun = new AtomicBoolean();
    Csv.write(
        out,
        csv -> {
          BiConsumer<String, String> writeRecord =
              (prediction, score) -> {
                if (!begun.getAndSet(true)) {
                  csv.writeRecord("prediction", "score");
                }
                csv.writeRecord(prediction, score);
              };
          rows.score(
              model,
              scores ->
                  writeRecord.accept(
                      labels.get(Model.classOf(scores)),
                      NumberFormatter.format(Model.leading(scores))),
              () -> writeRecord.accept("", ""));
        });
  }
}
