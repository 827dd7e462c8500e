package perceptron.core.internal.training;

import org.jspecify.annotations.Nullable;
import perceptron.core.Row;
import perceptron.core.Rows;

/**
 * The rows that a session is learning now, after any scaling: a whole data set, one batch of a
 * stream, or a single row.
 */
public final class TrainingBatch {
  /** Differs from every {@link #getRowId}. */
  static final long NO_ROW_ID = -1;

  private @Nullable LabeledRows labeled;
  private @Nullable Rows rows;
  private boolean hasWeights;

  // Used while there is a single row, for which a data set would cost more than learning it.
  private Row singleRow = Row.of();
  private int singleClassIndex;
  private double singleWeight;

  private int size;
  private long firstRowId;

  void load(LabeledRows newLabeled, Rows scaledRows) {
    firstRowId += size;
    size = scaledRows.size();
    labeled = newLabeled;
    rows = scaledRows;
    hasWeights = newLabeled.hasWeights();
  }

  void load(Row scaledRow, int classIndex, double weight) {
    firstRowId += size;
    size = 1;
    labeled = null;
    rows = null;
    hasWeights = true;
    singleRow = scaledRow;
    singleClassIndex = classIndex;
    singleWeight = weight;
  }

  public int size() {
    return size;
  }

  public Row getRow(int i) {
    return rows == null ? singleRow : rows.get(i);
  }

  int getClassIndex(int i) {
    return labeled == null ? singleClassIndex : labeled.getClassIndex(i);
  }

  /** The weight of row i times that of its class. */
  double getWeight(int i) {
    if (!hasWeights) {
      return 1;
    }
    return labeled == null ? singleWeight : labeled.getWeight(i);
  }

  /** A cache key for row i, which no row of another batch has. */
  long getRowId(int i) {
    return firstRowId + i;
  }
}
