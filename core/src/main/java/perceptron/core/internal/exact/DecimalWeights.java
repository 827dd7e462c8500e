package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.DecimalConversion;

/**
 * Dense weights in exact arithmetic: the final fallback, which is computed only on request. While
 * the {@link FixedPointAccumulator} is exact it reads the weights from there, and after that it
 * keeps the pending updates.
 */
final class DecimalWeights {
  /** Enough to read rows in long runs, and few enough for the sums to stay in the cache. */
  private static final int COLUMNS_PER_BLOCK = 128;

  private static final int MIN_ROWS_TO_RESET = 256;

  private final BinaryProblem problem;
  private final FixedPointAccumulator sum;
  private final double[] start;
  private final BigDecimal rate;

  /** w and then b, as they were last computed. */
  private final BigDecimal[] weights;

  private boolean isStale = true;
  private @Nullable PendingUpdates pendingUpdates;

  DecimalWeights(BinaryProblem problem, FixedPointAccumulator sum) {
    this.problem = problem;
    this.sum = sum;
    this.start = problem.start;
    this.rate = DecimalConversion.toDecimal(problem.options.rate());
    this.weights = new BigDecimal[start.length];
  }

  /** Takes the weights from the sum for the last time, if its next addition may round. */
  void prepareForDrift() {
    if (pendingUpdates == null && !sum.isExact()) {
      flush();
      pendingUpdates = new PendingUpdates(problem.n);
    }
  }

  void add(int row, long count) {
    if (pendingUpdates != null) {
      pendingUpdates.add(row, count);
    }
    isStale = true;
  }

  /** The updates on this row that are not yet in the weights. */
  long getPendingCount(int row) {
    return pendingUpdates == null ? 0 : pendingUpdates.getCount(row);
  }

  /** The weight of column j, or the bias for j = d, after bringing all of them up to date. */
  BigDecimal flushAndGetWeight(int j) {
    flush();
    return weights[j];
  }

  /** The same weight, computed alone. */
  BigDecimal computeWeight(int j) {
    return pendingUpdates == null || sum.isExact(j)
        ? DecimalConversion.toDecimal(start[j]).add(rate.multiply(sum.getExactValue(j)))
        : addPendingUpdates(pendingUpdates, j, j + 1)[0];
  }

  private void flush() {
    if (!isStale) {
      return;
    }
    if (pendingUpdates == null) {
      Arrays.setAll(weights, this::computeWeight);
    } else {
      for (int from = 0; from < weights.length; from += COLUMNS_PER_BLOCK) {
        BigDecimal[] block =
            addPendingUpdates(
                pendingUpdates, from, Math.min(weights.length, from + COLUMNS_PER_BLOCK));
        System.arraycopy(block, 0, weights, from, block.length);
      }
      if (pendingUpdates.size() >= MIN_ROWS_TO_RESET) {
        resetSum();
      }
      pendingUpdates.clear();
    }
    isStale = false;
  }

  /** Clears the drift that led here, or a long run would come back ever more often. */
  private void resetSum() {
    for (int j = 0; j < weights.length; j++) {
      BigDecimal change = weights[j].subtract(DecimalConversion.toDecimal(start[j]));
      sum.reset(j, change.divide(rate, MathContext.DECIMAL128).doubleValue());
    }
  }

  /** The weights of these columns, with the pending updates added. */
  private BigDecimal[] addPendingUpdates(PendingUpdates pending, int from, int to) {
    ExactSum[] sums = new ExactSum[to - from];
    Arrays.setAll(sums, column -> new ExactSum());
    for (int k = 0; k < pending.size(); k++) {
      int row = pending.getRow(k);
      long count = problem.y[row] > 0 ? pending.getCount(row) : -pending.getCount(row);
      for (int j = from; j < to; j++) {
        sums[j - from].add(count, problem.getEntry(row, j));
      }
    }
    BigDecimal[] result = new BigDecimal[sums.length];
    Arrays.setAll(
        result, column -> weights[from + column].add(rate.multiply(sums[column].getTotal())));
    return result;
  }
}
