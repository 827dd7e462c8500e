package perceptron.dual.internal;

import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.Kernel;
import perceptron.core.Rows;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Parallel;

/** A Gram matrix that is computed beforehand. */
public final class WholeGram implements GramRows {
  private final double[] values;
  private final int n;
  private final VectorOps ops;

  public WholeGram(DMatrixRMaj gram, VectorOps ops) {
    this.values = gram.data;
    this.n = gram.numRows;
    this.ops = ops;
  }

  /** Empty if it does not fit easily, or the heap proves too full. */
  static Optional<WholeGram> computeIfItFits(BinaryProblem problem) {
    if (!TiledGram.fitsEasily(problem.n)) {
      return Optional.empty();
    }
    return TiledGram.allocate(problem.n)
        .map(
            gram -> {
              fill(
                  gram,
                  problem.rows,
                  problem.options.kernel(),
                  problem.options.threads(),
                  problem.ops);
              return new WholeGram(gram, problem.ops);
            });
  }

  public static void fill(DMatrixRMaj gram, Rows rows, Kernel kernel, int threads, VectorOps ops) {
    int n = rows.size();
    boolean tiled = KernelValues.usesDots(kernel) && !(rows.isSparse() && rows.isMostlyZeros());
    if (tiled) {
      TiledGram.fill(gram, rows.dense(), threads, ops);
    }
    if (tiled && kernel.isLinear()) {
      return;
    }
    KernelValues values = new KernelValues(kernel, rows);
    Parallel.mapRowRanges(
        n,
        n * (tiled ? 4L : 16L),
        threads,
        (from, to) -> {
          double[][] line = new double[1][tiled ? 0 : n];
          for (int i = from; i < to; i++) {
            if (tiled) {
              values.fromDots(rows.get(i), gram.data, i * n, 0, n);
            } else {
              values.fill(List.of(rows.get(i)), line, 0, n);
              System.arraycopy(line[0], 0, gram.data, i * n, n);
            }
          }
          return to;
        });
  }

  double get(int i, int j) {
    return values[i * n + j];
  }

  @Override
  public void addRow(int i, double factor, double[] scores) {
    ops.addScaled(factor, values, i * n, n, scores);
  }
}
