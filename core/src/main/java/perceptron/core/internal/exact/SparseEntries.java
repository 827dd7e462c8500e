package perceptron.core.internal.exact;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixSparseCSC;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.RoundingError;

/** The stored values of sparse rows, row after row. A pass over them is bound by memory. */
public sealed interface SparseEntries {
  /** Fewer entries than this stay in the cache as they are. */
  int MAX_CACHED_ENTRIES = 500_000;

  /** Making a copy costs about what it saves in this many epochs. */
  int BREAK_EVEN_EPOCHS = 3;

  /** The column of the k-th entry. */
  int getColumn(int k);

  /** Its value, times the {@link #getScale}. */
  double getScaledValue(int k);

  double getScale();

  /** Reads from each cache line of these entries, and returns a sum of what it read. */
  long readCacheLines(int from, int to);

  /**
   * Σ valueₖ·w[columnₖ], within {@link RoundingError#boundDot} once each product, and the sum of
   * each pair, is rounded to a float. Terms go in pairs, or each addition would wait for the one
   * before it.
   */
  double dot(int from, int to, float[] w);

  static SparseEntries ofMatrix(DMatrixSparseCSC examples) {
    return new Stored(examples);
  }

  /** The compact copy, if it holds the values exactly and will repay its making. */
  static SparseEntries of(BinaryProblem problem) {
    DMatrixSparseCSC examples = problem.rows.sparseColumns();
    boolean repays =
        examples.nz_length > MAX_CACHED_ENTRIES && problem.limits.epochs() > BREAK_EVEN_EPOCHS;
    // With a zero start, no sum of steps can overflow where the score itself would not.
    return repays && Arrays.stream(problem.start).allMatch(weight -> weight == 0)
        ? problem.columns.sparseEntriesCache.getOrCreate(problem)
        : new Stored(examples);
  }

  /** The entries in their smallest form, which is made once for the problems of all classes. */
  final class SharedCache {
    private @Nullable SparseEntries entries;

    private synchronized SparseEntries getOrCreate(BinaryProblem problem) {
      if (entries == null) {
        entries =
            Compact.canRepresent(problem)
                ? Compact.of(problem)
                : new Stored(problem.rows.sparseColumns());
      }
      return entries;
    }
  }

  /** The matrix's own arrays. */
  final class Stored implements SparseEntries {
    private static final int DOUBLES_PER_LINE = 8;

    private final int[] columns;
    private final double[] values;

    Stored(DMatrixSparseCSC examples) {
      this.columns = examples.nz_rows;
      this.values = examples.nz_values;
    }

    @Override
    public int getColumn(int k) {
      return columns[k];
    }

    @Override
    public double getScaledValue(int k) {
      return values[k];
    }

    @Override
    public double getScale() {
      return 1;
    }

    @Override
    public double dot(int from, int to, float[] w) {
      double even = 0;
      double odd = 0;
      int k = from;
      for (; k < to - 1; k += 2) {
        even += values[k] * w[columns[k]];
        odd += values[k + 1] * w[columns[k + 1]];
      }
      return even + odd + (k < to ? values[k] * w[columns[k]] : 0);
    }

    @Override
    public long readCacheLines(int from, int to) {
      long sum = 0;
      for (int k = from; k < to; k += DOUBLES_PER_LINE) {
        sum += Double.doubleToRawLongBits(values[k]) + columns[k];
      }
      return sum;
    }
  }

  /**
   * Half the bytes, for counts and other values with few digits: each is a number of steps.
   * Benchmark: 20 epochs on 200,000 rows of 50 ones among 60,000 features take 18 % longer without
   * it.
   */
  final class Compact implements SparseEntries {
    /** A float holds each integer up to this. */
    private static final double MAX_STEPS = 0x1p24;

    private static final int FLOATS_PER_LINE = 16;

    private final char[] columns;
    private final float[] steps;
    private final double scale;
    private final double step;

    private Compact(int length, double scale) {
      this.columns = new char[length];
      this.steps = new float[length];
      this.scale = scale;
      this.step = 1 / scale;
    }

    static boolean canRepresent(BinaryProblem problem) {
      ColumnPrecision precision = problem.columns;
      double scale = findMaxScale(problem);
      return problem.d <= Character.MAX_VALUE
          && IntStream.range(0, problem.d)
              .allMatch(
                  j -> precision.isOnGrid(j) && precision.getMaxMagnitude(j) * scale < MAX_STEPS);
    }

    private static double findMaxScale(BinaryProblem problem) {
      return Arrays.stream(problem.columns.scale).max().orElseThrow();
    }

    static Compact of(BinaryProblem problem) {
      DMatrixSparseCSC examples = problem.rows.sparseColumns();
      Compact copy = new Compact(examples.nz_length, findMaxScale(problem));
      problem.mapRowRanges(
          (from, to) -> copy.copyEntries(examples, examples.col_idx[from], examples.col_idx[to]));
      return copy;
    }

    private Compact copyEntries(DMatrixSparseCSC examples, int from, int to) {
      for (int k = from; k < to; k++) {
        columns[k] = (char) examples.nz_rows[k];
      }
      for (int k = from; k < to; k++) {
        steps[k] = (float) Math.rint(examples.nz_values[k] * scale);
      }
      return this;
    }

    @Override
    public int getColumn(int k) {
      return columns[k];
    }

    @Override
    public double getScaledValue(int k) {
      return steps[k];
    }

    @Override
    public double getScale() {
      return scale;
    }

    @Override
    public double dot(int from, int to, float[] w) {
      double sum = 0;
      int k = from;
      for (; k < to - 1; k += 2) {
        sum += term(k, w) + term(k + 1, w);
      }
      return (k < to ? sum + term(k, w) : sum) * step;
    }

    private float term(int k, float[] w) {
      return steps[k] * w[columns[k]];
    }

    @Override
    public long readCacheLines(int from, int to) {
      long sum = 0;
      for (int k = from; k < to; k += FLOATS_PER_LINE) {
        sum += Float.floatToRawIntBits(steps[k]) + columns[k];
      }
      return sum;
    }
  }
}
