package perceptron.io.internal.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Rows;
import perceptron.core.Schema;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.data.MissingValueMask;
import perceptron.core.internal.data.RowBuffer;
import perceptron.core.internal.data.Tokens;
import perceptron.io.internal.schema.ColumnAdvice;
import perceptron.io.internal.schema.ColumnLayout;
import perceptron.io.internal.schema.LabelReader;
import perceptron.io.internal.schema.ReadPlan;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TableHeader;

/**
 * Turns the lines of one block into rows of features: the same for training, testing and streams.
 */
final class RowEncoder implements Consumer<ParsedLine> {
  /** An empty record, and the number of the block's rows that precede it. */
  record EmptyRecord(long line, int rowIndex) {}

  final List<EmptyRecord> emptyRecords = new ArrayList<>();
  final LabelReader labelReader;
  final MissingValueMask missingValues;
  final ReadWarnings warnings = new ReadWarnings();

  private final ReadPlan plan;
  private final Schema schema;
  private final int[] inputs;
  private final boolean[] nonNumeric;
  private final char decimalMark;
  private final RowBuffer buffer;
  private final Map<Long, List<List<String>>> embeddedRows = new LinkedHashMap<>();

  // For each row kept: its label, its index among the block's rows, and its weight.
  private final int[] labels;
  private final int[] rowIndices;
  private double @Nullable [] weights;

  /** The rows read, kept or not. */
  private int readRowCount;

  /** What the encoders of one pass share. */
  static final class RowEncoderFactory implements Function<RowBlock, RowEncoder> {
    private final ReadPlan plan;
    private final Schema schema;
    private final int[] inputs;
    private final boolean[] nonNumeric;
    private final boolean sparse;

    RowEncoderFactory(ReadPlan plan, Schema schema) {
      this.plan = plan;
      this.schema = schema;
      this.inputs = plan.layout().getInputsByColumn();
      this.nonNumeric = new boolean[plan.kinds().size()];
      this.sparse = plan.isSparse();
      for (int input = 0; input < nonNumeric.length; input++) {
        nonNumeric[input] = plan.kinds().get(input) != TableHeader.ColumnKind.NUMBERS;
      }
    }

    @Override
    public RowEncoder apply(RowBlock block) {
      return new RowEncoder(this, block.maxRows());
    }
  }

  private RowEncoder(RowEncoderFactory shared, int maxRows) {
    this.plan = shared.plan;
    this.schema = shared.schema;
    this.inputs = shared.inputs;
    this.nonNumeric = shared.nonNumeric;
    this.decimalMark = plan.numberParser().getDecimalCharacter();
    this.labelReader = new LabelReader(plan);
    this.missingValues = MissingValueMask.none(schema);
    int featureCount = schema.features().size();
    // Short lines under a wide header must not allocate memory before they are rejected.
    int rows = Math.min(maxRows, 1 + (1 << 17) / featureCount);
    this.buffer =
        new RowBuffer(featureCount, shared.sparse, rows, (int) Math.min(1 << 14, 16L * maxRows));
    this.labels = new int[maxRows];
    this.rowIndices = new int[maxRows];
  }

  @Override
  public void accept(ParsedLine line) {
    if (line.isEmpty()) {
      emptyRecords.add(new EmptyRecord(line.number(), size()));
      return;
    }
    plan.tableHeader().checkWidth(line);
    int rowIndex = readRowCount++;
    int label = labelReader.readLabelIndex(line);
    if (label == LabelReader.SKIP) {
      return;
    }
    putCells(line);
    labels[size()] = label;
    rowIndices[size()] = rowIndex;
    readWeight(line);
    warnings.unseenValues += line.unseenValueCount();
    if (!line.embeddedRows().isEmpty()) {
      embeddedRows.put(line.number(), line.embeddedRows());
    }
    buffer.endRow();
  }

  private void putCells(ParsedLine line) {
    for (int k = 0, size = Math.min(line.size(), inputs.length); k < size; k++) {
      int input = inputs[line.column(k)];
      if (input == ColumnLayout.NONE) {
        continue;
      }
      double value = nonNumeric[input] ? Double.NaN : line.value(k, decimalMark);
      if (Double.isFinite(value)) {
        buffer.put(schema.offset(input), value);
      } else {
        putNonPlainCell(line, line.column(k), line.text(k), input);
      }
    }
  }

  /** Text, a category, a missing value, or a number that is not written plainly. */
  private void putNonPlainCell(ParsedLine line, int column, String cell, int index) {
    Input input = schema.inputs().get(index);
    int offset = schema.offset(index);
    if (input instanceof Input.Text) {
      buffer.putText(offset, input, cell);
    } else if (plan.tableHeader().isMissing(cell)
        && !(input instanceof Input.Category known && known.indexOf(cell) >= 0)) {
      try {
        buffer.putFill(offset, input);
      } catch (InvalidInputException noFill) {
        throw plan.tableHeader()
            .createCellError(line.number(), column, "the value is missing. " + noFill.getMessage());
      }
      missingValues.cells().set(missingValues.getBitIndex(size(), index));
    } else if (input instanceof Input.Numeric) {
      buffer.put(offset, parseNumber(line, column, cell));
    } else if (!buffer.putText(offset, input, cell)
        && !buffer.putText(offset, input, Tokens.composeUnicode(cell))) {
      warnings.addUnseenCategory(
          () ->
              "%s on line %s, %s"
                  .formatted(
                      CellText.quote(cell),
                      line.number(),
                      plan.tableHeader().describeColumn(column)));
    }
  }

  private double parseNumber(ParsedLine line, int column, String cell) {
    double value = plan.numberParser().parseNumber(cell);
    if (!Double.isFinite(value)) {
      TableHeader tableHeader = plan.tableHeader();
      throw tableHeader.style == TableHeader.CellSyntax.INDEXED
          ? new InvalidInputException(
              "%s, line %s: the value %s is not a finite number. Correct it."
                  .formatted(tableHeader.fileName, line.number(), CellText.quote(cell)))
          : tableHeader.createCellError(
              line.number(),
              column,
              plan.numberParser()
                  .describeParseError(cell, ColumnAdvice.fromSample(plan.table(), column)));
    }
    return value;
  }

  private void readWeight(ParsedLine line) {
    int column = plan.layout().weight();
    double weight =
        line.weight()
            * (column == ColumnLayout.NONE
                ? 1
                : plan.numberParser().parseNumber(line.getColumnText(column)));
    if (!(weight >= 0 && Double.isFinite(weight))) {
      throw plan.tableHeader()
          .createCellError(
              line.number(),
              column,
              "the weight is %s. A weight must be a finite number of at least 0."
                  .formatted(CellText.quote(line.getColumnText(column))));
    }
    if (weights == null && (weight != 1 || column != ColumnLayout.NONE)) {
      weights = new double[labels.length];
      Arrays.fill(weights, 1);
    }
    if (weights != null) {
      weights[size()] = weight;
    }
  }

  /** Makes the checks that need the whole block. */
  void finish() {
    embeddedRows.forEach(labelReader::checkEmbeddedRows);
  }

  /** The number of rows kept. */
  int size() {
    return buffer.size();
  }

  int readRowCount() {
    return readRowCount;
  }

  Rows rows() {
    return buffer.toRows();
  }

  int getLabelIndex(int row) {
    return labels[row];
  }

  /** A row's number in the file's data, from 1, given the rows of the blocks before. */
  int getRowNumber(int row, long rowOffset) {
    return (int) Math.min(Integer.MAX_VALUE, rowOffset + rowIndices[row] + 1);
  }

  /** Null if the rows have none. */
  double @Nullable [] weights() {
    return weights == null ? null : Arrays.copyOf(weights, size());
  }

  Dataset toDataset(long rowOffset) {
    List<String> classes = plan.toClasses(labelReader.labels);
    int[] classOf =
        labelReader.labels.stream().mapToInt(label -> Labels.search(classes, label)).toArray();
    int[] indices = new int[size()];
    int[] numbers = new int[size()];
    Arrays.setAll(indices, row -> classOf[labels[row]]);
    Arrays.setAll(numbers, row -> getRowNumber(row, rowOffset));
    Dataset data =
        Dataset.of(rows(), classes, indices)
            .withSchema(schema, missingValues.cells())
            .withRowNumbers(numbers);
    double[] rowWeights = weights();
    return rowWeights == null ? data : data.withRowWeights(rowWeights);
  }
}
