package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The search of {@link DoublePrecisionSolver} for points that have no coordinates: it minimises
 * μᵀHμ − 2Σμᵢ over μ ≥ 0, where H = G/R² + 1.
 *
 * <p>The gap 1 − Σμᵢ is about (γ/R)², and one wrong label can push that far below what a double
 * resolves. So it works in fixed point, to {@code decimalPlaces} decimal places.
 */
final class GramSolver {
  /** A gap of fewer bits may consist entirely of rounding error. */
  private static final int NOISE_BITS = 28;

  /** The search ends when no row violates (Hμ)ᵢ ≥ 1 by 2⁻³⁶ of the gap. */
  private static final int TOLERANCE_BITS = 36;

  /** A scan of all rows is expensive, so each scan selects this many candidates. */
  private static final int MAX_CANDIDATE_ROWS = 64;

  /** About 300 MB of columns. */
  private static final double MAX_STORED_BITS = 2.4e9;

  private static final int OVERHEAD_BITS = 500;

  private final KernelPointSet points;
  private final int decimalPlaces;
  private final int bits;
  private final BigInteger one;
  private final BigDecimal toFixedPoint;
  private final OperationBudget budget;

  /** H on the support, in the same order. */
  private final IncrementalCholesky factor;

  private final List<SupportRow> support = new ArrayList<>();
  private List<Integer> candidateRows = List.of();

  /** A row of the support, with its column of H. */
  private static final class SupportRow {
    final int row;
    final BigInteger[] column;
    BigInteger mu;

    SupportRow(int row, BigInteger[] column, BigInteger mu) {
      this.row = row;
      this.column = column;
      this.mu = mu;
    }
  }

  GramSolver(KernelPointSet points, int decimalPlaces, OperationBudget budget) {
    this.points = points;
    this.decimalPlaces = decimalPlaces;
    this.bits = decimalPlaces * 33 / 10 - 6; // 40 digits must fit in 128 bits.
    this.one = BigInteger.ONE.shiftLeft(bits);
    this.budget = budget;
    this.factor = new IncrementalCholesky(bits, budget);
    BigDecimal radiusSquared = points.computeRadiusSquared();
    this.toFixedPoint =
        new BigDecimal(one)
            .divide(
                radiusSquared.signum() == 0 ? BigDecimal.ONE : radiusSquared, new MathContext(3));
  }

  /** Starts from the support of a search with lower precision. */
  void resumeFrom(GramSolver coarser) {
    coarser.support.forEach(
        supportRow ->
            appendSupportRow(supportRow.row, supportRow.mu.shiftLeft(bits - coarser.bits)));
    restoreFeasibility(factor.solve());
  }

  /** Returns empty if the precision is insufficient. */
  Optional<CertificateCandidate> solve() {
    while (computeGap().signum() > 0 && computeGap().bitLength() > NOISE_BITS + TOLERANCE_BITS) {
      int entering = selectEnteringRow();
      if (entering < 0) {
        BigDecimal[] c = points.createZeroVector();
        support.forEach(supportRow -> c[supportRow.row] = new BigDecimal(supportRow.mu));
        return Optional.of(createCandidate(List.of(c)));
      }
      if (!addAndSolve(entering)) {
        return Optional.empty();
      }
    }
    return computeGap().bitLength() <= NOISE_BITS
        ? Optional.of(createCandidate(List.of()))
        : Optional.empty();
  }

  private CertificateCandidate createCandidate(List<BigDecimal> separator) {
    return new CertificateCandidate(
        support.stream().map(supportRow -> supportRow.row).toList(),
        support.stream().map(supportRow -> supportRow.mu).toList(),
        separator);
  }

  private BigInteger computeGap() {
    return support.stream().map(supportRow -> supportRow.mu).reduce(one, BigInteger::subtract);
  }

  /** A row outside the support that strongly violates (Hμ)ᵢ ≥ 1, or −1 if none violates it. */
  private int selectEnteringRow() {
    candidateRows = findViolatingRows(candidateRows);
    if (candidateRows.isEmpty()) {
      candidateRows =
          findViolatingRows(IntStream.range(0, points.getPointCount()).boxed().toList());
    }
    return candidateRows.isEmpty() ? -1 : candidateRows.get(0);
  }

  /** The most violating of {@code rows}, in descending order of violation. */
  private List<Integer> findViolatingRows(List<Integer> rows) {
    boolean[] isInSupport = new boolean[points.getPointCount()];
    support.forEach(supportRow -> isInSupport[supportRow.row] = true);
    int[] nonSupportRows =
        rows.stream().mapToInt(row -> row).filter(row -> !isInSupport[row]).toArray();
    factor.chargeProducts(nonSupportRows.length * (support.size() + 4.0));
    BigInteger[] scores = new BigInteger[nonSupportRows.length];
    Arrays.fill(scores, BigInteger.ZERO);
    for (SupportRow supportRow : support) {
      for (int k = 0; k < nonSupportRows.length; k++) {
        scores[k] = scores[k].add(supportRow.column[nonSupportRows[k]].multiply(supportRow.mu));
      }
    }
    BigInteger threshold = one.subtract(computeGap().shiftRight(TOLERANCE_BITS)).shiftLeft(bits);
    return IntStream.range(0, nonSupportRows.length)
        .filter(k -> scores[k].compareTo(threshold) < 0)
        .boxed()
        .sorted(Comparator.comparing(k -> scores[k]))
        .limit(MAX_CANDIDATE_ROWS)
        .map(k -> nonSupportRows[k])
        .toList();
  }

  /** Adds a row to the support and solves again. Returns false if rounding error dominates. */
  private boolean addAndSolve(int row) {
    if (!appendSupportRow(row, BigInteger.ZERO)) {
      return false;
    }
    BigInteger[] t = factor.solve();
    if (t[t.length - 1].signum() <= 0) {
      removeSupportRow(t.length - 1);
      return false;
    }
    restoreFeasibility(t);
    return true;
  }

  private boolean appendSupportRow(int row, BigInteger mu) {
    if ((support.size() + 1.0) * points.getPointCount() * (bits + OVERHEAD_BITS)
        > MAX_STORED_BITS) {
      throw new OperationBudget.BudgetExceededException();
    }
    budget.chargeOperations(
        points.hasColumn(row, decimalPlaces) ? 0 : points.estimateColumnOperations(decimalPlaces));
    factor.chargeProducts(6.0 * points.getPointCount());
    BigInteger[] column =
        Arrays.stream(points.getColumn(row, decimalPlaces))
            .map(entry -> entry.multiply(toFixedPoint).toBigInteger().add(one))
            .toArray(BigInteger[]::new);
    support.add(new SupportRow(row, column, mu));
    if (factor.appendRow(
        support.stream().map(supportRow -> column[supportRow.row]).toArray(BigInteger[]::new))) {
      return true;
    }
    support.remove(support.size() - 1);
    return false;
  }

  private void removeSupportRow(int index) {
    support.remove(index);
    factor.removeRow(index);
  }

  private void restoreFeasibility(BigInteger[] target) {
    BigInteger[] t = target;
    while (!moveTowards(t)) {
      t = factor.solve();
    }
  }

  /** Moves μ to t, or until an entry reaches 0 and leaves the support. Returns whether μ = t. */
  private boolean moveTowards(BigInteger[] t) {
    int blocking = -1;
    BigInteger stepSize = one;
    for (int k = 0; k < t.length; k++) {
      if (t[k].signum() <= 0) {
        BigInteger current = support.get(k).mu;
        BigInteger maxStepSize =
            current.shiftLeft(bits).divide(current.subtract(t[k]).max(BigInteger.ONE));
        if (maxStepSize.compareTo(stepSize) <= 0) {
          blocking = k;
          stepSize = maxStepSize;
        }
      }
    }
    for (int k = 0; k < t.length; k++) {
      SupportRow supportRow = support.get(k);
      BigInteger step = t[k].subtract(supportRow.mu).multiply(stepSize).shiftRight(bits);
      supportRow.mu = supportRow.mu.add(step).max(BigInteger.ZERO);
    }
    if (blocking >= 0) {
      removeSupportRow(blocking);
    }
    return blocking < 0;
  }
}
