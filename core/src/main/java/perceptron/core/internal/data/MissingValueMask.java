package perceptron.core.internal.data;

import java.util.BitSet;
import java.util.function.IntConsumer;
import perceptron.core.Row;
import perceptron.core.Schema;
import perceptron.core.internal.util.Validation;

/**
 * Marks the cells that were missing and have been imputed.
 *
 * @param cells for m inputs, bit i·m + j stands for input j of row i
 */
public record MissingValueMask(Schema schema, BitSet cells) {
  /** Receives one stored value of a row. */
  public interface FeatureConsumer {
    void accept(int feature, double value);
  }

  public static MissingValueMask none(Schema schema) {
    return new MissingValueMask(schema, new BitSet(0));
  }

  /** The index in {@link #cells} of the given cell. */
  public int getBitIndex(int row, int input) {
    return Validation.toArrayLength((long) row * schema.inputs().size() + input);
  }

  public boolean isMissing(int row, int input) {
    long bit = (long) row * schema.inputs().size() + input;
    return bit < cells.length() && cells.get((int) bit);
  }

  public boolean hasMissingValue(int row) {
    return !cells.isEmpty() && !getMissingInputs(row).isEmpty();
  }

  /** The inputs that are missing from a row. */
  private BitSet getMissingInputs(int row) {
    long from = Math.min((long) row * schema.inputs().size(), cells.length());
    return cells.get((int) from, (int) Math.min(from + schema.inputs().size(), cells.length()));
  }

  public void forEachMissing(int row, IntConsumer missingInput) {
    if (!cells.isEmpty()) {
      getMissingInputs(row).stream().forEach(missingInput);
    }
  }

  /** Visits the row's stored values, except the imputed ones. */
  public void forEachPresent(int index, Row row, FeatureConsumer consumer) {
    boolean hasMissing = hasMissingValue(index);
    int input = 0;
    for (int k = 0; k < row.stored(); k++) {
      while (hasMissing && schema.offset(input + 1) <= row.column(k)) {
        input++;
      }
      if (!(hasMissing && isMissing(index, input))) {
        consumer.accept(row.column(k), row.value(k));
      }
    }
  }

  /** Returns the mask of {@code rows}, in that order. */
  public MissingValueMask select(int[] rows) {
    MissingValueMask selected = none(schema);
    for (int i = 0; i < rows.length && !cells.isEmpty(); i++) {
      int targetRow = i;
      forEachMissing(rows[i], input -> selected.cells.set(getBitIndex(targetRow, input)));
    }
    return selected;
  }
}
