package perceptron.theory.internal;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perceptron.core.Kernel;
import perceptron.core.Row;
import perceptron.dual.Polynomial;
import perceptron.theory.Certificate;
import perceptron.theory.Certificate.Undecided;

/** Searches for a certificate in a kernel's space, doubling the precision when it is too low. */
public final class KernelSearch {
  /** An estimate, since the support size is unknown before the search. */
  private static final double ESTIMATED_SUPPORT_SIZE = 200;

  private KernelSearch() {}

  /** The typical operation count of a search on {@code n} rows of {@code d} features. */
  public static double estimateOperations(int n, int d, Kernel kernel) {
    double supportSize = Math.min(n, ESTIMATED_SUPPORT_SIZE);
    if (kernel instanceof Polynomial poly) {
      double monomialCount = 1;
      for (int k = 1; k <= poly.degree() && monomialCount < supportSize; k++) {
        monomialCount *= ((double) d + k) / k;
      }
      supportSize = Math.min(supportSize, monomialCount + 1);
    }
    double conversionCost = 5000.0 * d;
    return n * (conversionCost + supportSize * (10_000 + 40.0 * d + 100 * supportSize));
  }

  /**
   * Returns an unverified certificate.
   *
   * @throws OperationBudget.BudgetExceededException if the search exceeds {@code budget}
   */
  public static Certificate findCertificate(KernelPointSet points, OperationBudget budget) {
    budget.chargeOperations(
        points.estimateColumnOperations(KernelPointSet.MIN_DECIMAL_PLACES)); // The diagonal, for R.
    Optional<CertificateCandidate> conflict = findConflictingDuplicate(points);
    if (conflict.isPresent()) {
      return CertificateBuilder.buildNotSeparable(points, conflict.get());
    }
    GramSolver solver = new GramSolver(points, KernelPointSet.MIN_DECIMAL_PLACES, budget);
    for (int decimalPlaces = KernelPointSet.MIN_DECIMAL_PLACES; ; decimalPlaces *= 2) {
      Optional<Certificate> certificate =
          solver.solve().flatMap(candidate -> buildCertificate(points, candidate, budget));
      if (certificate.isPresent()) {
        return certificate.get();
      }
      if (!points.isBuiltIn()) {
        return new Undecided(
            "The kernel's values are too coarse to settle it, or it is not positive semidefinite.");
      }
      if (decimalPlaces == KernelPointSet.MAX_DECIMAL_PLACES) {
        return new Undecided(
            "Any margin is too thin to find with %s digits.".formatted(decimalPlaces));
      }
      GramSolver finer = new GramSolver(points, 2 * decimalPlaces, budget);
      finer.resumeFrom(solver);
      solver = finer;
    }
  }

  private static Optional<Certificate> buildCertificate(
      KernelPointSet points, CertificateCandidate candidate, OperationBudget budget) {
    if (candidate.hasSeparator()) {
      return CertificateBuilder.buildSeparable(points, candidate).map(Certificate.class::cast);
    }
    if (!points.isExact()) {
      return Optional.empty();
    }
    return ExactSolver.solveWitness(points, candidate, budget)
        .filter(witness -> points.isZero(points.combinePoints(witness.toWeightedRows()).toArray()))
        .map(witness -> CertificateBuilder.buildNotSeparable(points, witness));
  }

  /** A duplicate row with both labels: the only kind of witness under a Gaussian kernel. */
  private static Optional<CertificateCandidate> findConflictingDuplicate(KernelPointSet points) {
    Map<Row, Integer> firstIndexByRow = new HashMap<>();
    for (int row = 0; row < points.getPointCount(); row++) {
      Integer first = firstIndexByRow.putIfAbsent(points.data.rows().get(row), row);
      if (first != null && points.isPositive(first) != points.isPositive(row)) {
        return Optional.of(
            new CertificateCandidate(
                List.of(first, row), List.of(BigInteger.ONE, BigInteger.ONE), List.of()));
      }
    }
    return Optional.empty();
  }
}
