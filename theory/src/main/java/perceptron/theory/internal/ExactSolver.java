package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.theory.WeightedRow;

/**
 * Continues in exact fractions from where a {@link DoublePrecisionSolver} stopped. Without rounding
 * it needs no tolerance, the normal equations lose no accuracy, and it always terminates at the
 * optimum.
 */
public final class ExactSolver {
  private final LinearPointSet points;
  private final OperationBudget budget;

  /** The support, with each row's μ. */
  private final List<WeightedRow> support;

  private ExactSolver(LinearPointSet points, CertificateCandidate start, OperationBudget budget) {
    this.support = new ArrayList<>(start.toWeightedRows());
    this.points = points;
    this.budget = budget;
  }

  /**
   * Solves Σ λᵢzᵢ = 0 and Σ λᵢ = 1 on the candidate's rows. Rounded weights almost never cancel.
   */
  public static Optional<CertificateCandidate> solveWitness(
      SignedPointSet points, CertificateCandidate rounded, OperationBudget budget) {
    List<Integer> rows = rounded.rows();
    BigDecimal[][] z = points.getCoordinates(rows);
    int width = z[0].length;
    BigDecimal[][] equations = new BigDecimal[width + 1][rows.size() + 1];
    Arrays.fill(equations[width], BigDecimal.ONE);
    for (int j = 0; j < width; j++) {
      for (int k = 0; k <= rows.size(); k++) {
        equations[j][k] = k < rows.size() ? z[k][j] : BigDecimal.ZERO;
      }
    }
    return BareissSolver.solve(equations, budget)
        .map(BareissSolver.RationalSolution::numerators)
        .filter(weights -> weights.stream().allMatch(weight -> weight.signum() >= 0))
        .map(
            weights ->
                new CertificateCandidate(
                    IntStream.range(0, rows.size())
                        .filter(k -> weights.get(k).signum() > 0)
                        .mapToObj(rows::get)
                        .toList(),
                    weights.stream().filter(weight -> weight.signum() > 0).toList(),
                    List.of()));
  }

  /** The exact nearest point, searched from {@code start}. */
  public static CertificateCandidate solve(
      LinearPointSet points, CertificateCandidate start, OperationBudget budget) {
    return new ExactSolver(points, start, budget).solve();
  }

  private CertificateCandidate solve() {
    while (true) {
      List<Integer> rows = support.stream().map(WeightedRow::row).toList();
      BareissSolver.RationalSolution t = solveLeastSquares(rows);
      if (!moveTowards(t)) {
        continue;
      }
      // The residual, times t's denominator, is (−w, gap).
      BigDecimal[] w = points.createZeroVector();
      BigInteger gap = t.denominator();
      for (int k = 0; k < rows.size(); k++) {
        points.addTo(w, t.numerators().get(k), rows.get(k));
        gap = gap.subtract(t.numerators().get(k));
      }
      if (gap.signum() == 0) {
        return new CertificateCandidate(rows, t.numerators(), List.of());
      }
      double rowOperations =
          points.getDimension()
              * (200 + 4 * OperationBudget.estimateProductCost(t.denominator().bitLength(), 256));
      budget.chargeOperations(2.0 * points.getPointCount() * points.getDimension());
      int entering = points.findMinRow(w, () -> budget.chargeOperations(rowOperations));
      if (LinearPointSet.computeDot(w, points.getExactPoint(entering))
              .compareTo(new BigDecimal(gap))
          >= 0) {
        return new CertificateCandidate(rows, t.numerators(), List.of(w));
      }
      support.add(new WeightedRow(entering, BigFraction.ZERO));
    }
  }

  /** Solves Σⱼ (zᵢ·zⱼ + 1) tⱼ = 1 for each row i of the support. */
  private BareissSolver.RationalSolution solveLeastSquares(List<Integer> rows) {
    int k = rows.size();
    budget.chargeOperations(200.0 * k * k * points.getDimension());
    BigDecimal[][] z = rows.stream().map(points::getExactPoint).toArray(BigDecimal[][]::new);
    BigDecimal[][] equations = new BigDecimal[k][k + 1];
    for (int i = 0; i < k; i++) {
      for (int j = 0; j <= i; j++) {
        equations[i][j] = LinearPointSet.computeDot(z[i], z[j]).add(BigDecimal.ONE);
        equations[j][i] = equations[i][j];
      }
      equations[i][k] = BigDecimal.ONE;
    }
    return BareissSolver.solve(equations, budget)
        .orElseThrow(); // Normal equations always have a solution.
  }

  /** Moves μ to t, or until an entry reaches 0 and leaves the support. Returns whether μ = t. */
  private boolean moveTowards(BareissSolver.RationalSolution solution) {
    List<BigFraction> mu = support.stream().map(WeightedRow::weight).toList();
    int bits = Math.max(solution.denominator().bitLength(), mu.get(0).getDenominator().bitLength());
    budget.chargeOperations(
        200
            * mu.size()
            * OperationBudget.estimateProductCost(bits, bits)); // Reducing fractions is slow.
    List<BigFraction> t =
        solution.numerators().stream()
            .map(numerator -> BigFraction.of(numerator, solution.denominator()))
            .toList();
    Optional<BigFraction> stepSize =
        IntStream.range(0, t.size())
            .filter(k -> t.get(k).signum() <= 0)
            .mapToObj(k -> mu.get(k).divide(mu.get(k).subtract(t.get(k))))
            .min(BigFraction::compareTo);
    for (int k = 0; k < t.size(); k++) {
      BigFraction moved =
          stepSize.isEmpty()
              ? t.get(k)
              : mu.get(k).add(stepSize.get().multiply(t.get(k).subtract(mu.get(k))));
      support.set(k, new WeightedRow(support.get(k).row(), moved));
    }
    support.removeIf(weightedRow -> weightedRow.weight().signum() == 0);
    return stepSize.isEmpty();
  }
}
