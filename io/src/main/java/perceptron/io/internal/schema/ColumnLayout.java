package perceptron.io.internal.schema;

import java.util.Arrays;
import perceptron.io.internal.table.TableHeader;

/**
 * The role of each column of one file. Columns count from 0.
 *
 * @param inputs the column of each input, in the schema's order
 * @param label {@link #NONE} if labels are not to be read
 * @param weight the column of row weights, or {@link #NONE}
 */
@SuppressWarnings("ArrayRecordComponent") // There may be millions of columns, and none is compared.
public record ColumnLayout(TableHeader tableHeader, int[] inputs, int label, int weight) {
  public static final int NONE = -1;

  /** For each column, its index among the inputs, or {@link #NONE}. */
  public int[] getInputsByColumn() {
    int[] inputIndices = new int[tableHeader.width()];
    Arrays.fill(inputIndices, NONE);
    for (int input = 0; input < inputs.length; input++) {
      inputIndices[inputs[input]] = input;
    }
    return inputIndices;
  }

  ColumnLayout withInputs(int[] others) {
    return new ColumnLayout(tableHeader, others, label, weight);
  }

  /** The name that a schema gives a column. */
  public String getColumnName(int column) {
    return column == label && !tableHeader.named ? "y" : tableHeader.names.get(column);
  }
}
