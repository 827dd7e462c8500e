package perceptron.io.internal.reading;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.core.Model;
import perceptron.core.Schema;
import perceptron.core.internal.data.RowBuffer;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Source;

/** Gives one result for each record of a file, in order, so that the two stay aligned. */
public final class RecordScorer {
  private final DatasetReader reader;
  private final Model model;
  private final Consumer<double[]> consumer;
  private final @Nullable Runnable onEmptyRecord;

  /** The empty records since the last row. */
  private long pendingCount;

  private long emptyCount;
  private long firstEmptyLine;

  private RecordScorer(
      DatasetReader reader,
      Model model,
      Consumer<double[]> consumer,
      @Nullable Runnable onEmptyRecord) {
    this.reader = reader;
    this.model = model;
    this.consumer = consumer;
    this.onEmptyRecord = onEmptyRecord;
  }

  /** If onEmptyRecord is null, an empty record is scored as a row of missing values. */
  public static void scoreRecords(
      Source source,
      ReadOptions options,
      Model model,
      Consumer<double[]> consumer,
      @Nullable Runnable onEmptyRecord) {
    ExpectedSchema target =
        new ExpectedSchema(model.schema(), model.classes(), !options.classes.isEmpty());
    new RecordScorer(
            DatasetReader.forModel(source, options, target), model, consumer, onEmptyRecord)
        .run();
  }

  private void run() {
    reader.encodeBatches(model.schema(), true, (batch, rowOffset) -> scoreBatch(batch));
    // Blank lines at the end of a one-column file are no records.
    if (reader.plan.tableHeader().width() > 1) {
      emitEmptyRecords();
    }
    if (emptyCount > 0) {
      reader
          .plan
          .options()
          .notes
          .accept(
              "%s: %s empty, and %s. The first is on line %s."
                  .formatted(
                      reader.plan.tableHeader().fileName,
                      emptyCount == 1 ? "1 record is" : emptyCount + " records are",
                      onEmptyRecord == null ? "scored as missing values" : "not predicted",
                      firstEmptyLine));
    }
  }

  private boolean scoreBatch(RowEncoder batch) {
    double[][] scores =
        reader.plan.tableHeader().runWithFileContext(() -> model.scores(batch.rows()));
    int row = 0;
    for (RowEncoder.EmptyRecord empty : batch.emptyRecords) {
      emitRows(scores, row, empty.rowIndex());
      row = empty.rowIndex();
      firstEmptyLine = firstEmptyLine == 0 ? empty.line() : firstEmptyLine;
      pendingCount++;
    }
    emitRows(scores, row, scores.length);
    return true;
  }

  private void emitRows(double[][] scores, int fromIndex, int toIndex) {
    for (int row = fromIndex; row < toIndex; row++) {
      emitEmptyRecords();
      consumer.accept(scores[row]);
    }
  }

  private void emitEmptyRecords() {
    for (; pendingCount > 0; pendingCount--, emptyCount++) {
      if (onEmptyRecord == null) {
        consumer.accept(reader.plan.tableHeader().runWithFileContext(this::scoreMissingValues));
      } else {
        onEmptyRecord.run();
      }
    }
  }

  private double[] scoreMissingValues() {
    Schema schema = model.schema();
    RowBuffer row = new RowBuffer(schema.features().size(), true, 1, schema.inputs().size());
    for (int input = 0; input < schema.inputs().size(); input++) {
      row.putFill(schema.offset(input), schema.inputs().get(input));
    }
    row.endRow();
    return model.scores(row.toRows().get(0));
  }
}
