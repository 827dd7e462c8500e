package perceptron.dual;

import org.ejml.data.DMatrixRMaj;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.Rows;
import perceptron.core.internal.simd.VectorOps;
import perceptron.dual.internal.TiledGram;
import perceptron.dual.internal.WholeGram;

/**
 * The Gram matrix G = XXᵀ, whose entry Gᵢⱼ is the dot product of rows i and j.
 *
 * <p>It takes 8n² bytes, and time proportional to n²d. Each entry is summed left to right, so it is
 * bit-identical to the result of EJML's {@code multOuter}, on any machine and with any number of
 * threads.
 */
public final class Gram {
  private Gram() {}

  /** Computes the matrix on all cores. */
  public static DMatrixRMaj of(DMatrixRMaj rows) {
    return of(rows, Options.defaults().threads());
  }

  /**
   * Computes the matrix on at most {@code threads} threads.
   *
   * @throws InvalidInputException if it does not fit in memory
   */
  public static DMatrixRMaj of(DMatrixRMaj rows, int threads) {
    return of(Rows.of(rows), Kernel.linear(), threads);
  }

  /** Computes the kernel matrix Gᵢⱼ = K(xᵢ, xⱼ). The kernel is first fitted to the rows. */
  public static DMatrixRMaj of(Rows rows, Kernel kernel, int threads) {
    int n = rows.size();
    DMatrixRMaj gram =
        TiledGram.allocate(n)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "The Gram matrix of %s rows takes %s MB, and does not fit in memory."
                            .formatted(n, Math.round(8e-6 * n * n))));
    WholeGram.fill(gram, rows, kernel.fittedTo(rows), threads, VectorOps.fastest());
    return gram;
  }
}
