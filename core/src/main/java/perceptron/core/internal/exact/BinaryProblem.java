package perceptron.core.internal.exact;

import java.util.List;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Parallel;

/**
 * A two-class problem in the textbook's symbols: rows xᵢ, labels yᵢ = ±1, and a start (w₀, b₀).
 *
 * <p>The bias is the weight of an extra column, number d, whose every entry is {@link #one}. The
 * <em>margin</em> of row i is yᵢ(w·xᵢ + b).
 */
public final class BinaryProblem {
  public final Rows rows;

  /** Dense rows one after another: xᵢⱼ is at i·d + j. Empty if the rows are sparse. */
  public final double[] x;

  /** Empty until {@link #withLabels} gives them. */
  public final double[] y;

  public final int n;
  public final int d;

  /** 1, or 0 in a run without a bias. */
  public final double one;

  /** A row violates the rule when its margin is at most this, θ. */
  public final double threshold;

  /** w₀ and then b₀. */
  public final double[] start;

  /** Whether other classes' problems run beside this one, on the same rows. */
  public final boolean sharesRows;

  public final Options options;
  public final VectorOps ops;
  public final VectorOps rowOps;
  public final ColumnPrecision columns;
  public final Limits limits;

  /** What the problems of all classes have in common. */
  public BinaryProblem(Rows rows, Options options, VectorOps ops, boolean sharesRows) {
    this(
        rows,
        options,
        ops,
        sharesRows,
        new ColumnPrecision(rows, options.threads(), ops),
        Limits.of(rows, options),
        new double[0],
        new double[0]);
  }

  private BinaryProblem(
      Rows rows,
      Options options,
      VectorOps ops,
      boolean sharesRows,
      ColumnPrecision columns,
      Limits limits,
      double[] y,
      double[] start) {
    this.rows = rows;
    this.x = rows.isSparse() ? new double[0] : rows.dense().data;
    this.y = y;
    this.n = rows.size();
    this.d = rows.dimension();
    this.one = options.bias() ? 1 : 0;
    this.threshold = options.learner().threshold(options);
    this.start = start;
    this.sharesRows = sharesRows;
    this.options = options;
    this.ops = ops;
    this.rowOps = ops.alongRowsOf(d);
    this.columns = columns;
    this.limits = limits;
  }

  public BinaryProblem withLabels(double[] y, double[] start) {
    return new BinaryProblem(rows, options, ops, sharesRows, columns, limits, y, start);
  }

  /** Runs a task on each range of rows, on several threads if there are many. */
  public <T> List<T> mapRowRanges(Parallel.RowRangeTask<T> job) {
    return Parallel.mapRowRanges(n, d, options.threads(), job);
  }

  /** Whether the order looks for its mistakes by scanning the rows as they are stored. */
  public boolean scansInFileOrder() {
    return switch (options.order()) {
      case CYCLIC, REPEAT, RESTART, RANDOM -> true;
      case SHUFFLED, SHUFFLED_ONCE, WORST -> false;
    };
  }

  /** The entry of dense row i in column j, for j up to and including d. */
  public double getEntry(int i, int j) {
    return j < d ? x[i * d + j] : one;
  }

  /**
   * Whether a row violates the rule, given how far its margin is above the threshold, or the sign
   * of that.
   */
  public boolean isViolation(int row, double excess) {
    return options.ties().isMistake(excess, y[row]);
  }

  /** Σⱼ |xᵢⱼ|·factorsⱼ over all d + 1 columns. */
  public double computeWeightedMagnitude(int row, double[] factors) {
    if (x.length > 0) {
      return rowOps.absDot(x, row * d, factors, d) + one * factors[d];
    }
    Row sparse = rows.get(row);
    double magnitude = one * factors[d];
    for (int k = 0; k < sparse.stored(); k++) {
      magnitude += Math.abs(sparse.value(k)) * factors[sparse.column(k)];
    }
    return magnitude;
  }

  /** xᵢ·weights over all d + 1 columns, summed in any order. */
  public double estimateScore(int row, double[] weights) {
    double sum = x.length > 0 ? rowOps.dot(x, row * d, weights, d) : rows.get(row).dot(weights);
    return sum + one * weights[d];
  }
}
