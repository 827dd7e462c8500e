package perceptron.core.internal.data;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import perceptron.core.Input;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.Schema;
import perceptron.core.internal.simd.VectorOps;

/**
 * Accumulates the statistics that a schema is fitted to: each column's fill value, and the
 * categories and words that occur. Sums run in row order, so the result does not depend on the
 * batch size.
 */
public final class ColumnStatistics {
  /**
   * Scaling by this power of two preserves the significand, and prevents the sums from overflowing.
   */
  private static final double SUM_SCALE = 0x1p-64;

  private final Schema schema;
  private final double[] sums;
  private final long[] missingCounts;
  private long rowCount;

  public ColumnStatistics(Schema schema) {
    this.schema = schema;
    this.sums = new double[schema.isPlain() ? 0 : schema.features().size()];
    this.missingCounts = new long[schema.isPlain() ? 0 : schema.inputs().size()];
  }

  /** Adds {@code rows}, excluding the imputed values that {@code missingMask} marks. */
  public ColumnStatistics add(Rows rows, MissingValueMask missingMask) {
    for (int i = 0; i < rows.size() && !schema.isPlain(); i++) {
      Row row = rows.get(i);
      if (missingMask.hasMissingValue(i)) {
        missingMask.forEachMissing(i, input -> missingCounts[input]++);
        missingMask.forEachPresent(i, row, (feature, value) -> sums[feature] += SUM_SCALE * value);
      } else if (rows.isSparse()) {
        row.addTo(sums, SUM_SCALE);
      } else {
        VectorOps.plain()
            .addScaled(SUM_SCALE, rows.dense().data, i * sums.length, sums.length, sums);
      }
    }
    rowCount += rows.size();
    return this;
  }

  public Schema buildSchema() {
    return schema.isPlain()
        ? schema
        : schema.withInputs(
            IntStream.range(0, missingCounts.length).mapToObj(this::fitInput).toList());
  }

  private Input fitInput(int j) {
    Input input = schema.inputs().get(j);
    int offset = schema.offset(j);
    if (input instanceof Input.Text text) {
      return text.withWords(filterOccurring(text.words(), offset));
    }
    if (input instanceof Input.Category category) {
      String mode = "";
      double maxCount = 0;
      for (int k = 0; k < input.width(); k++) {
        if (sums[offset + k] > maxCount) {
          maxCount = sums[offset + k];
          mode = category.values().get(k);
        }
      }
      return new Input.Category(input.column(), filterOccurring(category.values(), offset), mode);
    }
    double mean = sums[offset] / (double) Math.max(1, rowCount - missingCounts[j]) / SUM_SCALE;
    return new Input.Numeric(input.column(), OptionalDouble.of(mean));
  }

  private List<String> filterOccurring(List<String> values, int offset) {
    return IntStream.range(0, values.size())
        .filter(k -> sums[offset + k] > 0)
        .mapToObj(values::get)
        .toList();
  }
}
