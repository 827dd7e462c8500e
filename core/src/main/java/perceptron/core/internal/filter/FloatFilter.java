package perceptron.core.internal.filter;

import java.util.Collections;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.exact.DenseExactWeights;
import perceptron.core.internal.simd.Panels;
import perceptron.core.internal.util.RoundingError;

/**
 * A filter that scores a copy in floats, many rows at a time. It is the fastest on narrow rows, and
 * on data in the cache.
 *
 * <p>Each row of the copy is divided by its magnitude, which changes no sign. One bound then suits
 * all rows, even where a few of them hold 10⁹ and the rest hold 1. An update only widens that bound
 * by the worst case, and it is recomputed when it first leaves a row undecided.
 *
 * <p>Benchmark: 500 epochs on 100,000 × 10 separable rows take 3.6 times as long without it.
 */
public final class FloatFilter implements MarginFilter {
  /** A column counts as at least this large, so that the bound covers underflow. */
  private static final double MIN_COLUMN_MAGNITUDE = 0x1p-60;

  /** Under this bound, and with that minimum magnitude, nothing overflows a float. */
  private static final double MAX_BOUND = 0x1p36;

  private final BinaryProblem problem;
  private final DenseExactWeights weights;
  private final Panels panels;

  /** The largest entry in each column of the copy. */
  private final double[] columnMaxima;

  /** w₀/η in grid steps. */
  private final double[] offset;

  /** The relative error of a dot product in floats. */
  private final double relativeError;

  /** The most that one update adds to the bound. */
  private final double boundGrowth;

  /** Under this bound, no multiple of the grid step lets a candidate's margin be above zero. */
  private final double decisiveBound;

  private final float[] floatWeights;
  private final float[] margins;

  /** The part of the bound that comes from drift and underflow. */
  private double driftErrorBound;

  /** At least the error of any row's margin: relativeError·Σⱼ maxⱼ|wⱼ| + driftErrorBound. */
  private double bound;

  private boolean isTight;

  private long lastDriftVersion;

  // The last candidate, and whether a scan found it.
  private int candidate;
  private boolean isScanned;

  public FloatFilter(BinaryProblem problem, DenseExactWeights weights) {
    int width = problem.d + 1;
    this.problem = problem;
    this.weights = weights;
    this.panels = new Panels(problem.n, width, problem.ops.panelHeight());
    double maxRowMagnitude = Collections.max(problem.mapRowRanges(this::copyRows));
    this.columnMaxima = panels.largestByColumn(MIN_COLUMN_MAGNITUDE);
    this.offset = new double[width];
    double maxStep = 0;
    for (int j = 0; j < width; j++) {
      offset[j] = weights.scaledStart[j] * problem.columns.scale[j];
      maxStep += columnMaxima[j] * problem.columns.maxima[j] * problem.columns.scale[j];
    }

    this.relativeError = RoundingError.boundFloatSum(width);
    this.boundGrowth = relativeError * maxStep;
    this.decisiveBound = weights.decisiveError / (2 * maxRowMagnitude);
    this.floatWeights = new float[width];
    this.margins = new float[panels.height];
    weights.setBatchesUpdates(false);
    computeDriftErrorBound();
    copyWeights();
    tightenBound();
  }

  /** Returns the largest magnitude that a row was divided by. */
  private double copyRows(int from, int to) {
    int d = problem.d;
    double maxRowMagnitude = 1;
    for (int row = from; row < to; row++) {
      double rowMagnitude = problem.computeWeightedMagnitude(row, problem.columns.maxima);
      double factor = problem.y[row] / (rowMagnitude > RoundingError.TINY ? rowMagnitude : 1);
      maxRowMagnitude = Math.max(maxRowMagnitude, rowMagnitude);
      int start = panels.indexOf(row);
      for (int j = 0; j < d; j++) {
        panels.values[start + j * panels.height] =
            (float) (problem.x[row * d + j] * weights.gridSteps[j] * factor);
      }
      panels.values[start + d * panels.height] = (float) (problem.one * factor);
    }
    return maxRowMagnitude;
  }

  @Override
  public void onUpdate(int row) {
    copyWeights();
    bound += boundGrowth;
    isTight = false;
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    // Panels serve file order alone.
    isScanned = order == null && bound < MAX_BOUND;
    candidate =
        isScanned ? problem.ops.scan(panels, floatWeights, from, to, (float) bound, margins) : from;
    return candidate;
  }

  @Override
  public boolean isCertainViolation() {
    return isScanned && (bound < decisiveBound || margins[panels.laneOf(candidate)] < -bound);
  }

  private void copyWeights() {
    // The bias goes apart: it was just stored on its own, and a vector load across it would stall.
    int d = problem.d;
    problem.rowOps.narrow(weights.sum.steps, offset, d, floatWeights);
    floatWeights[d] = (float) (weights.sum.steps[d] + offset[d]);
    if (lastDriftVersion != weights.sum.driftVersion) {
      computeDriftErrorBound();
      bound += driftErrorBound;
    }
  }

  @Override
  public boolean tightenBound() {
    if (isTight) {
      return false;
    }
    double total = 0;
    for (int j = 0; j < columnMaxima.length; j++) {
      total += columnMaxima[j] * Math.abs(floatWeights[j]);
    }
    bound = relativeError * total + driftErrorBound;
    isTight = true;
    return true;
  }

  private void computeDriftErrorBound() {
    double total = 0;
    for (int j = 0; j < columnMaxima.length; j++) {
      double steps = weights.getDriftErrorBound(j) * problem.columns.scale[j];
      total += columnMaxima[j] * (steps + Float.MIN_NORMAL) + Float.MIN_NORMAL;
    }
    driftErrorBound = 2 * total;
    lastDriftVersion = weights.sum.driftVersion;
  }
}
