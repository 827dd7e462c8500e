package perceptron.io.internal.reading;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Rows;
import perceptron.core.Schema;
import perceptron.core.internal.data.ColumnStatistics;
import perceptron.core.internal.data.MissingValueMask;
import perceptron.core.internal.data.RowBuffer;
import perceptron.core.internal.util.Validation;
import perceptron.io.internal.Room;
import perceptron.io.internal.table.DataTable;

/** Collects a file's rows in one matrix, whose size is counted first so that it is never copied. */
final class DatasetCollector {
  /** Up to here, dense rows are worth their zeros, since they train faster. */
  private static final double MAX_PREFERRED_DENSE_BYTES = 32 << 20;

  private final DatasetReader datasetReader;
  private final Schema schema;
  private final RowBuffer buffer;
  private final ColumnStatistics statistics;
  private final ClassCollector classes;
  private final MissingValueMask missingValues;
  private final int[] labels;
  private final int @Nullable [] rowNumbers;
  private double @Nullable [] weights;

  DatasetCollector(DatasetReader datasetReader) {
    this.datasetReader = datasetReader;
    this.schema = datasetReader.schema;
    this.statistics = new ColumnStatistics(schema);
    this.classes = new ClassCollector(datasetReader.plan, datasetReader.training);
    this.missingValues = MissingValueMask.none(schema);
    DataTable.TableSize size = datasetReader.size();
    int featureCount = schema.features().size();
    double denseBytes = Room.denseBytes(size.rows(), featureCount);
    double sparseBytes = Room.sparseBytes(size.rows(), size.cells());
    boolean sparse =
        denseBytes > sparseBytes
            && (denseBytes > MAX_PREFERRED_DENSE_BYTES
                || RowBuffer.isMostlyZeros(size.cells(), size.rows(), featureCount));
    Room.requireMemoryForRows(
        fileName(),
        size.rows(),
        sparse ? size.cells() : size.rows() * featureCount,
        sparse ? sparseBytes : denseBytes);
    int rows = Validation.toArrayLength(size.rows());
    this.buffer = new RowBuffer(featureCount, sparse, rows, (int) size.cells());
    this.labels = new int[rows];
    this.rowNumbers = datasetReader.plan.options().classes.isEmpty() ? null : new int[rows];
  }

  private String fileName() {
    return datasetReader.plan.tableHeader().fileName;
  }

  Dataset toDataset() {
    datasetReader.encodeBatches(schema, true, this::addBatch);
    int rowCount = buffer.size();
    List<String> ordered = classes.finish();
    int[] classOf = classes.getClassIndices(ordered);
    int[] indices = labels.length == rowCount ? labels : Arrays.copyOf(labels, rowCount);
    Arrays.setAll(indices, row -> classOf[indices[row]]);
    Schema fitted = datasetReader.training ? imputeMissingValues(statistics.buildSchema()) : schema;
    Dataset data =
        Dataset.of(buffer.toRows(), ordered, indices).withSchema(fitted, missingValues.cells());
    data = rowNumbers == null ? data : data.withRowNumbers(Arrays.copyOf(rowNumbers, rowCount));
    return weights == null ? data : data.withRowWeights(Arrays.copyOf(weights, rowCount));
  }

  private boolean addBatch(RowEncoder batch, long rowOffset) {
    int startRow = buffer.size();
    if (batch.size() > labels.length - startRow) {
      throw new InvalidInputException(
          fileName() + " grew while it was being read. Try again once it is complete.");
    }
    Rows rows = batch.rows();
    buffer.addAll(rows);
    if (datasetReader.training) {
      statistics.add(rows, batch.missingValues);
    }
    int[] ids = classes.addBatch(batch);
    for (int row = 0; row < rows.size(); row++) {
      labels[startRow + row] = ids[batch.getLabelIndex(row)];
      if (rowNumbers != null) {
        rowNumbers[startRow + row] = batch.getRowNumber(row, rowOffset);
      }
    }
    batch.missingValues.cells().stream()
        .forEach(bit -> missingValues.cells().set(missingValues.getBitIndex(startRow, bit)));
    addWeights(batch.weights(), startRow);
    return true;
  }

  private void addWeights(double @Nullable [] batchWeights, int startRow) {
    if (batchWeights == null) {
      return;
    }
    if (weights == null) {
      weights = new double[labels.length];
      Arrays.fill(weights, 1);
    }
    System.arraycopy(batchWeights, 0, weights, startRow, batchWeights.length);
  }

  /**
   * Replaces the placeholders with the fitted fill values. They are in each input's first feature.
   */
  private Schema imputeMissingValues(Schema fitted) {
    int inputCount = fitted.inputs().size();
    missingValues.cells().stream()
        .forEach(
            bit -> {
              Input input = fitted.inputs().get(bit % inputCount);
              int offset = fitted.offset(bit % inputCount);
              if (input instanceof Input.Numeric numeric) {
                buffer.replace(bit / inputCount, offset, offset, numeric.fill().orElseThrow());
              } else if (input instanceof Input.Category category && category.width() > 0) {
                buffer.replace(
                    bit / inputCount, offset, offset + category.indexOf(category.fill()), 1);
              }
            });
    return fitted;
  }
}
