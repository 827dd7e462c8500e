package perceptron.io.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;
import perceptron.core.Checkpoint;
import perceptron.core.internal.util.Validation;

/** Converts the inverse matrices that two learners kept in version 1 checkpoints. */
final class Version1Migration {
  private Version1Migration() {}

  static List<Checkpoint> migrateCheckpoints(String learner, List<Checkpoint> checkpoints) {
    if (!learner.equals("second-order") && !learner.equals("projectron")) {
      return checkpoints;
    }
    return checkpoints.stream()
        .map(
            old ->
                new Checkpoint(
                    old.form(),
                    old.epochs(),
                    old.visits(),
                    old.converged(),
                    old.mirrored(),
                    old.states().stream().map(Version1Migration::migrateState).toList()))
        .toList();
  }

  private static Checkpoint.State migrateState(Checkpoint.State state) {
    Map<String, double[]> arrays = new HashMap<>();
    state.names().stream()
        .filter(name -> !name.startsWith("memory."))
        .forEach(name -> arrays.put(name, state.get(name)));
    if (state.names().containsAll(List.of("weights", "memory.M"))) {
      arrays.putAll(factorInverse(state.get("memory.M"), state.get("weights")));
    }
    return new Checkpoint.State(arrays);
  }

  /** R with RᵀR = M⁻¹, and q = Rw. Empty if M is not a positive definite matrix of w's size. */
  private static Map<String, double[]> factorInverse(double[] m, double[] w) {
    int size = w.length;
    if (size == 0 || m.length != (long) size * size) {
      return Map.of();
    }
    DMatrixRMaj a = new DMatrixRMaj(size, size);
    CholeskyDecomposition_F64<DMatrixRMaj> cholesky = DecompositionFactory_DDRM.chol(size, false);
    if (!CommonOps_DDRM.invertSPD(DMatrixRMaj.wrap(size, size, m), a) || !cholesky.decompose(a)) {
      return Map.of();
    }
    DMatrixRMaj r = cholesky.getT(null);
    DMatrixRMaj q = CommonOps_DDRM.mult(r, DMatrixRMaj.wrap(size, 1, w), null);
    return Validation.allFinite(r.data) && Validation.allFinite(q.data)
        ? Map.of("memory.R", r.data, "memory.q", q.data)
        : Map.of();
  }
}
