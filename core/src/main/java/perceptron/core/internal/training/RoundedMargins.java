package perceptron.core.internal.training;

import java.math.BigDecimal;

/** Margins that are computed in doubles and taken as they are. The latest one is cached. */
public abstract class RoundedMargins implements Margins {
  protected final Subproblem subproblem;

  private long cachedRowId = TrainingBatch.NO_ROW_ID;
  private double cachedMargin;

  protected RoundedMargins(Subproblem subproblem) {
    this.subproblem = subproblem;
  }

  protected abstract double computeMargin(int i);

  /** Must be called after each change to the weights. */
  protected final void invalidateMargin() {
    cachedRowId = TrainingBatch.NO_ROW_ID;
  }

  @Override
  public final double estimateMargin(int i) {
    long rowId = subproblem.batch.getRowId(i);
    if (rowId != cachedRowId) {
      cachedMargin = computeMargin(i);
      cachedRowId = rowId;
    }
    return cachedMargin;
  }

  @Override
  public final int compareMargin(int i, double threshold) {
    double margin = estimateMargin(i);
    return margin < threshold ? -1 : margin > threshold ? 1 : 0;
  }

  @Override
  public final int compareMargins(int i, int j) {
    return compareMargin(i, estimateMargin(j));
  }

  @Override
  public final double getErrorBound(int i) {
    return 0;
  }

  @Override
  public final BigDecimal computeExactMargin(int i) {
    return new BigDecimal(estimateMargin(i));
  }

  /** An update reads its row's margin first, so that is still the last one computed. */
  @Override
  public final double getScoreBeforeUpdate(int i) {
    return subproblem.y(i) * cachedMargin + 0.0;
  }
}
