package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Solves linear equations exactly, by Bareiss's elimination (1968), in which every division is
 * exact.
 */
final class BareissSolver {
  private BareissSolver() {}

  /** The unknowns, as integers over one positive denominator. */
  record RationalSolution(List<BigInteger> numerators, BigInteger denominator) {}

  /**
   * Returns a solution, with 0 for any unknown that the equations leave free, or empty if they are
   * inconsistent.
   *
   * @param equations each one's coefficients, followed by its right-hand side
   */
  static Optional<RationalSolution> solve(BigDecimal[][] equations, OperationBudget budget) {
    BigInteger[][] a =
        Arrays.stream(equations).map(BareissSolver::toIntegers).toArray(BigInteger[][]::new);
    int unknownCount = a[0].length - 1;
    budget.chargeOperations(estimateOperations(a, unknownCount));
    List<Integer> pivotColumns = new ArrayList<>();
    BigInteger pivot = BigInteger.ONE;
    for (int column = 0; column <= unknownCount; column++) {
      int pivotRow = pivotColumns.size();
      if (swapInPivot(a, pivotRow, column)) {
        if (column == unknownCount) {
          return Optional.empty(); // An equation reduced to 0 = c, with c ≠ 0.
        }
        eliminateBelow(a, pivotRow, column, pivot);
        pivot = a[pivotRow][column];
        pivotColumns.add(column);
      }
    }
    return Optional.of(substituteBack(a, pivotColumns, pivot.abs()));
  }

  private static BigInteger[] toIntegers(BigDecimal[] equation) {
    int scale = Arrays.stream(equation).mapToInt(BigDecimal::scale).max().orElseThrow();
    BigInteger[] integers =
        Arrays.stream(equation)
            .map(entry -> entry.setScale(scale).unscaledValue())
            .toArray(BigInteger[]::new);
    BigInteger gcd =
        Arrays.stream(integers).reduce(BigInteger.ZERO, BigInteger::gcd).max(BigInteger.ONE);
    return Arrays.stream(integers).map(entry -> entry.divide(gcd)).toArray(BigInteger[]::new);
  }

  /** After k steps the entries are minors of order k, with about k times the bits. */
  private static double estimateOperations(BigInteger[][] a, int unknownCount) {
    double bits =
        Arrays.stream(a)
            .mapToInt(row -> Arrays.stream(row).mapToInt(BigInteger::bitLength).max().orElseThrow())
            .average()
            .orElseThrow();
    double operationCount = 0;
    for (int k = 1; k <= Math.min(a.length, unknownCount); k++) {
      operationCount +=
          6
              * (a.length - k + 1.0)
              * (unknownCount - k + 1)
              * OperationBudget.estimateProductCost(k * bits, k * bits);
    }
    return operationCount;
  }

  /**
   * Swaps a row with a non-zero in {@code column} into {@code pivotRow}. Returns false if none has.
   */
  private static boolean swapInPivot(BigInteger[][] a, int pivotRow, int column) {
    for (int i = pivotRow; i < a.length; i++) {
      if (a[i][column].signum() != 0) {
        BigInteger[] swapped = a[i];
        a[i] = a[pivotRow];
        a[pivotRow] = swapped;
        return true;
      }
    }
    return false;
  }

  private static void eliminateBelow(
      BigInteger[][] a, int pivotRow, int column, BigInteger lastPivot) {
    for (int i = pivotRow + 1; i < a.length; i++) {
      for (int j = column + 1; j < a[i].length; j++) {
        a[i][j] =
            a[i][j]
                .multiply(a[pivotRow][column])
                .subtract(a[i][column].multiply(a[pivotRow][j]))
                .divide(lastPivot);
      }
    }
  }

  /** The last pivot is a determinant, so by Cramer's rule it is a denominator for every unknown. */
  private static RationalSolution substituteBack(
      BigInteger[][] a, List<Integer> pivotColumns, BigInteger determinant) {
    int unknownCount = a[0].length - 1;
    BigInteger[] x = new BigInteger[unknownCount];
    Arrays.fill(x, BigInteger.ZERO);
    for (int i = pivotColumns.size() - 1; i >= 0; i--) {
      int column = pivotColumns.get(i);
      BigInteger remainder = a[i][unknownCount].multiply(determinant);
      for (int j = column + 1; j < unknownCount; j++) {
        remainder = remainder.subtract(a[i][j].multiply(x[j]));
      }
      x[column] = remainder.divide(a[i][column]);
    }
    return new RationalSolution(List.of(x), determinant);
  }
}
