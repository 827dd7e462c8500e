package perceptron.core.learners;

import java.util.Arrays;
import java.util.List;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import perceptron.core.Options;
import perceptron.core.learners.Parameter.Range;

/**
 * The second-order perceptron (Cesa-Bianchi, Conconi and Gentile 2005): w = A⁻¹s, where each
 * mistake does s += z and A += zzᵀ, from A = aI.
 *
 * <p>A and its inverse both lose a to rounding once a feature nears 10⁸. This class therefore
 * stores the upper triangular R with RᵀR = A, and q with Rᵀq = s, whose accuracy does not depend on
 * the scale of a feature. Memory and the time of an update grow as d².
 */
public final class SecondOrder implements WeightLearner, MemoryRemapper {
  public static final Parameter A =
      Parameter.of("a", "larger is more like the classic rule", Range.POSITIVE, 1, 100);

  @Override
  public String name() {
    return "second-order";
  }

  @Override
  public String summary() {
    return "allows for features that move together";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(A);
  }

  @Override
  public void update(Visit visit, double[] w) {
    int size = w.length;
    double sqrtA = Math.sqrt(visit.get(A));
    Memory memory = visit.memory();
    double[] r = memory.array("R", (long) size * size, zeros -> fillDiagonal(zeros, size, sqrtA));
    double[] q = memory.array("q", size, zeros -> Arrays.setAll(zeros, j -> sqrtA * w[j]));

    addRow(r, q, visit.z(), visit.rate());

    // w = A⁻¹s = R⁻¹q.
    System.arraycopy(q, 0, w, 0, size);
    TriangularSolver_DDRM.solveU(r, w, size);
  }

  /** A += zzᵀ and s += rate·z, by Givens rotations of the row (z, rate) into (R, q). */
  private static void addRow(double[] r, double[] q, double[] z, double rate) {
    int size = z.length;
    double residual = rate;
    for (int i = 0; i < size; i++) {
      if (z[i] == 0) {
        continue;
      }
      double length = StrictMath.hypot(r[i * size + i], z[i]);
      double cos = r[i * size + i] / length;
      double sin = z[i] / length;
      for (int j = i; j < size; j++) {
        double entry = r[i * size + j];
        r[i * size + j] = cos * entry + sin * z[j];
        z[j] = cos * z[j] - sin * entry;
      }
      double entry = q[i];
      q[i] = cos * entry + sin * residual;
      residual = cos * residual - sin * entry;
    }
  }

  @Override
  public double[] remapMemory(String name, double[] values, int[] oldIndices, Options options) {
    return name.equals("R")
        ? MemoryRemapper.remapMatrix(values, oldIndices, Math.sqrt(options.get(A)))
        : MemoryRemapper.remapVector(values, oldIndices);
  }

  private static void fillDiagonal(double[] matrix, int size, double value) {
    for (int i = 0; i < size; i++) {
      matrix[i * size + i] = value;
    }
  }
}
