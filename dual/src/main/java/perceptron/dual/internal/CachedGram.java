package perceptron.dual.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Row;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.util.Parallel;

/** Computes rows of a Gram matrix on demand, and keeps those used most recently. */
public final class CachedGram implements GramRows {
  /** Narrower rows gain nothing from being read once for several rows of the matrix. */
  private static final int MIN_BATCH_DIMENSION = 24;

  private final BinaryProblem problem;
  private final KernelValues values;
  private final int capacity;

  /** In order of use, the least recent first. */
  private final Map<Integer, double[]> cache = new LinkedHashMap<>(16, 0.75f, true);

  /** Keeps rows of about this many bytes in all, and at least one. */
  public CachedGram(BinaryProblem problem, long bytes) {
    this.problem = problem;
    this.values = new KernelValues(problem.options.kernel(), problem.rows);
    this.capacity = (int) Math.max(1, Math.min(problem.n, bytes / (8L * problem.n)));
  }

  @Override
  public void addRow(int i, double factor, double[] scores) {
    double[] row = findRow(i);
    problem.ops.addScaled(
        factor, row == null ? computeRows(List.of(i))[0] : row, 0, problem.n, scores);
  }

  @Override
  public void prefetchRows(int i, Supplier<IntStream> likely) {
    boolean usesBatches =
        !problem.rows.isSparse()
            && problem.d >= MIN_BATCH_DIMENSION
            && KernelValues.usesDots(problem.options.kernel());
    if (usesBatches && findRow(i) == null) {
      computeRows(
          IntStream.concat(
                  IntStream.of(i), likely.get().filter(row -> row != i && findRow(row) == null))
              .limit(Math.min(capacity, KernelValues.BATCH_SIZE))
              .boxed()
              .toList());
    }
  }

  /** Outside the lock, so that the threads of several classes compute side by side. */
  private double[][] computeRows(List<Integer> indices) {
    double[][] rows = new double[indices.size()][problem.n];
    List<Row> xs = indices.stream().map(problem.rows::get).toList();
    Parallel.mapRowRanges(
        problem.n,
        (xs.get(0).stored() + 8L) * rows.length,
        problem.options.threads(),
        (from, to) -> {
          values.fill(xs, rows, from, to);
          return to;
        });
    for (int b = 0; b < rows.length; b++) {
      cacheRow(indices.get(b), rows[b]);
    }
    return rows;
  }

  private synchronized double @Nullable [] findRow(int i) {
    return cache.get(i);
  }

  private synchronized void cacheRow(int i, double[] row) {
    cache.put(i, row);
    if (cache.size() > capacity) {
      cache.remove(cache.keySet().iterator().next());
    }
  }
}
