package perceptron.theory.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.qr.QRDecompositionHouseholderTran_DDRM;

/**
 * Finds the point of the hull of the zᵢ nearest to the origin, in doubles, by Lawson and Hanson's
 * non-negative least squares (1974).
 *
 * <p>With cᵢ = (zᵢ, 1) and e = (0, …, 0, 1), it minimises the residual r = e − Σ μᵢcᵢ over μ ≥ 0.
 * If r is 0, μ is a witness; otherwise minus the first d + 1 entries of r is the maximum-margin
 * separator.
 */
public final class DoublePrecisionSolver {
  private static final double TOLERANCE = 10 * 0x1p-52;

  /** Row i is cᵢ, with z scaled by a power of two to a radius near 1. */
  private final DMatrixRMaj c;

  private final double[] norms;
  private final OperationBudget budget;

  /** The rows whose μ is above 0. */
  private final List<Integer> support = new ArrayList<>();

  private final double[] mu;
  private DMatrixRMaj residual;

  private DoublePrecisionSolver(LinearPointSet points, OperationBudget budget) {
    int width = points.getDimension();
    double scale =
        Math.scalb(1.0, -Math.getExponent(points.computeRadiusSquared().doubleValue()) / 2);
    this.c = new DMatrixRMaj(points.getPointCount(), width + 1);
    this.norms = new double[points.getPointCount()];
    for (int row = 0; row < points.getPointCount(); row++) {
      for (int j = 0; j < width; j++) {
        c.unsafe_set(row, j, scale * points.getEntry(row, j));
      }
      c.unsafe_set(row, width, 1);
      norms[row] = NormOps_DDRM.fastNormF(CommonOps_DDRM.extractRow(c, row, null));
    }
    this.budget = budget;
    this.mu = new double[points.getPointCount()];
    this.residual = createTargetVector();
  }

  /** The typical operation count of a search and its verification. */
  public static double estimateOperations(int n, int d) {
    double supportSize = Math.min(n, d + 2);
    double searchCost = 3 * supportSize * (n + supportSize * supportSize / 2);
    double checkCost = 40.0 * n + 2000 * supportSize; // The support's rows are computed exactly.
    return (d + 2.0) * (searchCost + checkCost);
  }

  public static CertificateCandidate solve(LinearPointSet points, OperationBudget budget) {
    return new DoublePrecisionSolver(points, budget).solve();
  }

  private CertificateCandidate solve() {
    // Exact arithmetic never revisits a support, but rounding can, so the iterations are capped.
    for (int iteration = 0; iteration < 100 * c.numCols && !isResidualZero(); iteration++) {
      int entering = selectEnteringRow();
      if (entering < 0 || !addAndSolve(entering)) {
        break;
      }
    }
    double[] w = isResidualZero() ? new double[0] : Arrays.copyOf(residual.data, c.numCols - 1);
    double largest = support.stream().mapToDouble(row -> mu[row]).max().orElseThrow();
    return new CertificateCandidate(
        List.copyOf(support),
        support.stream()
            .map(row -> new BigDecimal(0x1p62 * mu[row] / largest + 1).toBigInteger())
            .toList(),
        Arrays.stream(w).mapToObj(entry -> new BigDecimal(-entry)).toList());
  }

  private boolean isResidualZero() {
    double magnitude = support.stream().mapToDouble(row -> mu[row] * norms[row]).sum();
    return support.size() == c.numCols || NormOps_DDRM.normF(residual) <= TOLERANCE * magnitude;
  }

  /** The row outside the support with the largest projection on the residual, or −1 if none. */
  private int selectEnteringRow() {
    budget.chargeOperations(c.getNumElements());
    double[] projections = CommonOps_DDRM.mult(c, residual, null).data;
    int bestRow = -1;
    double maxProjection = TOLERANCE * NormOps_DDRM.normF(residual);
    for (int row = 0; row < mu.length; row++) {
      if (mu[row] == 0 && projections[row] > maxProjection * norms[row]) {
        bestRow = row;
        maxProjection = projections[row] / norms[row];
      }
    }
    return bestRow;
  }

  /** Adds a row to the support and solves again. Returns false if rounding error dominates. */
  private boolean addAndSolve(int entering) {
    support.add(entering);
    LeastSquaresFit fit = solveLeastSquares();
    if (!fit.isFinite() || !(fit.t.get(support.size() - 1) > 0)) {
      support.remove(support.size() - 1);
      return false;
    }
    while (!moveTowards(fit.t.data)) {
      fit = solveLeastSquares();
    }
    residual = fit.residual;
    return true;
  }

  /** Moves μ to t, or until an entry reaches 0 and leaves the support. Returns whether μ = t. */
  private boolean moveTowards(double[] t) {
    int blocking = -1;
    double stepSize = 1;
    for (int k = 0; k < t.length; k++) {
      double current = mu[support.get(k)];
      if (t[k] <= 0 && current / (current - t[k]) <= stepSize) {
        blocking = support.get(k);
        stepSize = current / (current - t[k]);
      }
    }
    for (int k = 0; k < t.length; k++) {
      int row = support.get(k);
      mu[row] =
          blocking < 0
              ? t[k]
              : row == blocking ? 0 : Math.max(0, mu[row] + stepSize * (t[k] - mu[row]));
    }
    support.removeIf(row -> mu[row] == 0);
    return blocking < 0;
  }

  private record LeastSquaresFit(DMatrixRMaj t, DMatrixRMaj residual) {
    boolean isFinite() {
      return Double.isFinite(CommonOps_DDRM.elementSumAbs(t));
    }
  }

  /** The least-squares weights t for the support's rows, of any sign, by Householder QR. */
  private LeastSquaresFit solveLeastSquares() {
    int k = support.size();
    budget.chargeOperations(2.0 * c.numCols * k * (k + 4));
    DMatrixRMaj columns = new DMatrixRMaj(c.numCols, k);
    for (int i = 0; i < k; i++) {
      for (int j = 0; j < c.numCols; j++) {
        columns.unsafe_set(j, i, c.unsafe_get(support.get(i), j));
      }
    }
    QRDecompositionHouseholderTran_DDRM qr = new QRDecompositionHouseholderTran_DDRM();
    qr.decompose(columns); // A failure leaves a 0 on R's diagonal, and so shows in t.
    DMatrixRMaj r = createTargetVector();
    qr.applyTranQ(r);
    DMatrixRMaj t = CommonOps_DDRM.extract(r, 0, k, 0, 1);
    TriangularSolver_DDRM.solveU(qr.getR(null, true).data, t.data, k);
    // Taking r from the factors, not as e − Σ tᵢcᵢ, keeps it accurate when R/γ nears 10⁸.
    Arrays.fill(r.data, 0, k, 0);
    qr.applyQ(r);
    return new LeastSquaresFit(t, r);
  }

  private DMatrixRMaj createTargetVector() {
    DMatrixRMaj e = new DMatrixRMaj(c.numCols, 1);
    e.set(c.numCols - 1, 1);
    return e;
  }
}
