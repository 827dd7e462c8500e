package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixSparseCSC;
import perceptron.core.Row;
import perceptron.core.internal.util.DecimalConversion;
import perceptron.core.internal.util.Parallel;

/**
 * The vector base + η Σ countᵢyᵢ(xᵢ, 1), for integer counts. A column on a grid comes out exact,
 * and any other right to rounding. Its bits do not depend on the storage or the threads.
 */
public final class WeightReconstruction {
  /**
   * A sum under this fraction of its terms' magnitudes is mostly rounding error, and so is computed
   * exactly.
   */
  private static final double CANCELLATION_RATIO = 1e-7;

  /** An exact sum takes 1.6 KB. */
  private static final int EXACT_SUMS_PER_BLOCK = 4096;

  /** Sparse rows are wide if they store fewer values than this for each column. */
  private static final long MIN_VALUES_PER_COLUMN = 100;

  private final BinaryProblem problem;
  private final ColumnPrecision columns;
  private final long[] counts;

  /** In grid steps, where the column has them. */
  private final double[] steps;

  /** Σ |countᵢxᵢⱼ|. */
  private final double[] magnitudes;

  private WeightReconstruction(BinaryProblem problem, long[] counts) {
    this.problem = problem;
    this.columns = problem.columns;
    this.counts = counts;
    this.steps = new double[problem.d + 1];
    this.magnitudes = new double[problem.d + 1];
  }

  public static double[] of(BinaryProblem problem, double[] base, long[] counts) {
    WeightReconstruction sum = new WeightReconstruction(problem, counts);
    if (problem.rows.isSparse() && problem.rows.stored() < MIN_VALUES_PER_COLUMN * problem.d) {
      // The same ranges, for the same bits. But all share one part, since a part is as wide as w.
      WeightReconstruction part = new WeightReconstruction(problem, counts);
      Parallel.mapRowRanges(
          problem.n, problem.d, 1, (from, to) -> sum.moveColumns(part.addRows(from, to), from, to));
    } else {
      problem
          .mapRowRanges((from, to) -> new WeightReconstruction(problem, counts).addRows(from, to))
          .forEach(sum::moveAllColumns);
    }
    return sum.addToBase(base);
  }

  /** Moves the columns of these sparse rows from a part into this sum. */
  private WeightReconstruction moveColumns(WeightReconstruction part, int from, int to) {
    DMatrixSparseCSC examples = problem.rows.sparseColumns();
    for (int row = from; row < to; row++) {
      for (int k = examples.col_idx[row]; counts[row] != 0 && k < examples.col_idx[row + 1]; k++) {
        moveColumns(part, examples.nz_rows[k]);
      }
    }
    moveColumns(part, problem.d);
    return this;
  }

  private void moveAllColumns(WeightReconstruction part) {
    for (int j = 0; j <= problem.d; j++) {
      moveColumns(part, j);
    }
  }

  private void moveColumns(WeightReconstruction part, int j) {
    steps[j] += part.steps[j];
    magnitudes[j] += part.magnitudes[j];
    part.steps[j] = 0;
    part.magnitudes[j] = 0;
  }

  private WeightReconstruction addRows(int from, int to) {
    int d = problem.d;
    for (int row = from; row < to; row++) {
      if (counts[row] == 0) {
        continue;
      }
      double factor = (double) counts[row] * problem.y[row];
      if (problem.rows.isSparse()) {
        DMatrixSparseCSC examples = problem.rows.sparseColumns();
        for (int k = examples.col_idx[row], end = examples.col_idx[row + 1]; k < end; k++) {
          add(examples.nz_rows[k], factor, examples.nz_values[k]);
        }
      } else {
        problem.rowOps.addSteps(
            factor, problem.x, row * d, d, columns.scale, columns.rounder, steps);
        problem.rowOps.addSizes(factor, problem.x, row * d, d, magnitudes);
      }
      add(d, factor, problem.one);
    }
    return this;
  }

  private void add(int j, double factor, double x) {
    double counted =
        columns.hasDecimals ? x * columns.scale[j] + columns.rounder[j] - columns.rounder[j] : x;
    steps[j] += factor * counted;
    magnitudes[j] += Math.abs(factor * x);
  }

  private double[] addToBase(double[] base) {
    double rate = problem.options.rate();
    double[] result = new double[steps.length];
    List<Integer> cancelled = new ArrayList<>();
    for (int j = 0; j < result.length; j++) {
      result[j] = base[j] + rate * (steps[j] / columns.scale[j]);
      if (magnitudes[j] == 0) {
        continue;
      }
      if (!columns.isOnGrid(j) || magnitudes[j] * columns.scale[j] >= 0x1p52) {
        if (Math.abs(result[j]) < CANCELLATION_RATIO * (rate * magnitudes[j] + Math.abs(base[j]))) {
          cancelled.add(j);
        }
      } else if (base[j] != 0 || rate != 1) {
        result[j] = addExactly(base[j], BigDecimal.valueOf((long) steps[j], columns.places[j]));
      }
    }
    for (int from = 0; from < cancelled.size(); from += EXACT_SUMS_PER_BLOCK) {
      sumExactly(
          cancelled.subList(from, Math.min(cancelled.size(), from + EXACT_SUMS_PER_BLOCK)),
          base,
          result);
    }
    return result;
  }

  private void sumExactly(List<Integer> columnIndices, double[] base, double[] result) {
    ExactSum[] sums = new ExactSum[steps.length];
    columnIndices.forEach(j -> sums[j] = new ExactSum());
    for (int row = 0; row < problem.n; row++) {
      long factor = problem.y[row] > 0 ? counts[row] : -counts[row];
      if (factor == 0) {
        continue;
      }
      Row x = problem.rows.get(row);
      boolean hasFewColumns = columnIndices.size() < x.stored();
      for (int k = 0; k < (hasFewColumns ? columnIndices.size() : x.stored() + 1); k++) {
        int j = hasFewColumns ? columnIndices.get(k) : k < x.stored() ? x.column(k) : problem.d;
        if (sums[j] != null) {
          sums[j].add(factor, j < problem.d ? x.get(j) : problem.one);
        }
      }
    }
    columnIndices.forEach(j -> result[j] = addExactly(base[j], sums[j].getTotal()));
  }

  private double addExactly(double base, BigDecimal sum) {
    return DecimalConversion.toDecimal(base)
        .add(DecimalConversion.toDecimal(problem.options.rate()).multiply(sum))
        .doubleValue();
  }
}
