package perceptron.core.internal.filter;

import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.DenseExactWeights;
import perceptron.core.internal.util.RoundingError;

/**
 * A filter for rows that come from memory, where cache misses dominate the time. It runs the
 * perceptron on {@link ShortRows} alone, which are a quarter of the size. Its weights drift from
 * the true ones, so once that leaves a row undecided, they are reset.
 *
 * <p>Let s be the smallest scale. Weight j is (vⱼ + δⱼ)·scaleⱼ/s², where vⱼ is a float and δⱼ its
 * drift. A margin times s² is then Σ qv + Σ ev + Σ (q + e)δ: the first sum is computed, and the
 * other two are bounded.
 *
 * <p>Benchmark: 20 epochs on 60,000 × 100 separable rows take twice as long without it.
 */
public final class ShortFilter implements MarginFilter {
  /** Under this bound, no score overflows a float. */
  private static final double MAX_BOUND = 0x1p90;

  /** Enough rows to keep memory busy, and few enough to stay in the first-level cache. */
  private static final int PREFETCHED_ROWS = 64;

  private final BinaryProblem problem;
  private final DenseExactWeights weights;
  private final ShortRows rows;
  private final Prefetcher prefetcher;
  private final double minScale;

  /** s/scaleⱼ. */
  private final double[] steps;

  // These two are padded with zeros to whole vectors.
  private final float[] v;

  /** What an update adds to vⱼ for each unit of q. */
  private final float[] gains;

  /** What each unit of |vⱼ| may add to a score's error, through e and through float arithmetic. */
  private final double[] errorPerUnit;

  /** The most that underflow adds to the error, each time that v is written. */
  private final double underflow;

  private final GrowingErrorBound bound;
  private final double decisiveBound;
  private final float[] lastMargin = new float[1];

  public ShortFilter(BinaryProblem problem, DenseExactWeights weights) {
    this.problem = problem;
    this.weights = weights;
    this.rows = new ShortRows(problem);
    this.prefetcher = new Prefetcher(rows::readCacheLines, problem.n, PREFETCHED_ROWS);
    this.minScale = Arrays.stream(rows.scale).min().orElseThrow();
    int width = problem.d + 1;
    int lanes = problem.ops.panelHeight();
    int vectors = (width + lanes - 1) / lanes;
    this.v = new float[vectors * lanes];
    this.gains = new float[vectors * lanes];
    this.steps = new double[width];
    this.errorPerUnit = new double[width];

    double relativeError = RoundingError.boundFloatSum(vectors + lanes);
    double[] growthPerUnit = new double[width];
    double growth = 0;
    for (int j = 0; j < width; j++) {
      steps[j] = minScale / rows.scale[j];
      gains[j] = (float) (steps[j] * steps[j]);
      errorPerUnit[j] = rows.roundingErrors[j] + relativeError * rows.columnMaxima[j];
      // Each step of an update's row adds to the magnitude of v, and to its drift. So does the
      // row's e.
      double drift = rows.roundingErrors[j] + 0x1p-22 * rows.columnMaxima[j];
      growthPerUnit[j] = 1.01 * rows.scale[j] * gains[j] * (errorPerUnit[j] + drift);
      growth += gains[j] * errorPerUnit[j] * rows.roundingErrors[j];
    }
    growth +=
        Collections.max(problem.mapRowRanges((from, to) -> rows.copyRows(from, to, growthPerUnit)));

    this.underflow = 4 * Float.MIN_NORMAL * Arrays.stream(rows.columnMaxima).sum();
    this.bound = new GrowingErrorBound(growth + underflow, 0x1p-23 / relativeError, MAX_BOUND);
    this.decisiveBound = weights.decisiveError * minScale * minScale;
    weights.setBatchesUpdates(true); // This filter never brings a true row into the cache.
    tightenBound();
  }

  @Override
  public void onUpdate(int row) {
    problem.ops.addProducts(rows.matrix.values, rows.matrix.indexOf(row), gains, v);
    bound.widen();
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    for (int index = from; index < to; ) {
      int end = prefetcher.prefetch(order, index, to);
      index = problem.ops.scan(rows.matrix, order, index, end, v, (float) bound.value, lastMargin);
      if (index < end) {
        return index;
      }
    }
    return to;
  }

  @Override
  public boolean isCertainViolation() {
    return lastMargin[0] < -bound.value || bound.value < decisiveBound;
  }

  @Override
  public boolean tightenBound() {
    if (bound.isTight()) {
      return false;
    }
    double weightError = toFloats(weights.getRoundedWeights(), v);
    double driftErrorBound = 0;
    for (int j = 0; j < steps.length; j++) {
      driftErrorBound +=
          rows.columnMaxima[j] * (weights.getDriftErrorBound(j) * steps[j] * minScale);
    }
    bound.reset(weightError, 2 * driftErrorBound + underflow);
    return true;
  }

  @Override
  public FixedWeightFilter forFixedWeights(double[] fixedWeights) {
    float[] floatWeights = new float[v.length];
    float limit = (float) bound.computeValue(toFloats(fixedWeights, floatWeights), underflow);
    return (from, to) ->
        problem.ops.scan(rows.matrix, null, from, to, floatWeights, limit, new float[1]);
  }

  /** Writes the v of these weights, and returns Σ costⱼ|vⱼ|. */
  private double toFloats(double[] w, float[] out) {
    double weightError = 0;
    for (int j = 0; j < steps.length; j++) {
      out[j] = (float) (w[j] * steps[j] * minScale);
      weightError += errorPerUnit[j] * Math.abs(out[j]);
    }
    return weightError;
  }
}
