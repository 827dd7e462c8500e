package perceptron.theory.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Solves Ht = 1 while H gains and loses rows, by updating its factorisation H = LLᵀ. Each change
 * takes time proportional to k² for k rows. Numbers are fixed-point integers, in units of 2^−bits.
 */
final class IncrementalCholesky {
  private final int bits;
  private final OperationBudget budget;

  /** Row i of L, which ends on the diagonal. */
  private final List<BigInteger[]> lower = new ArrayList<>();

  /** The solution of Ly = 1. */
  private BigInteger[] y = {};

  IncrementalCholesky(int bits, OperationBudget budget) {
    this.bits = bits;
    this.budget = budget;
  }

  /**
   * Appends a row to H, given up to the diagonal. Returns false, and changes nothing, if H would
   * not be positive definite at this precision.
   */
  boolean appendRow(BigInteger[] entries) {
    int k = lower.size();
    chargeProducts(k * (k / 2.0 + 10));
    BigInteger[] row = new BigInteger[k + 1];
    for (int j = 0; j < k; j++) {
      row[j] =
          entries[j]
              .shiftLeft(bits)
              .subtract(computeDot(row, lower.get(j), j))
              .divide(getDiagonal(j));
    }
    BigInteger square = entries[k].shiftLeft(bits).subtract(computeDot(row, row, k));
    if (square.shiftRight(bits).signum() <= 0) {
      return false;
    }
    row[k] = computeSquareRoot(square);
    lower.add(row);
    y = Arrays.copyOf(y, k + 1);
    y[k] = BigInteger.ONE.shiftLeft(2 * bits).subtract(computeDot(row, y, k)).divide(row[k]);
    return true;
  }

  /** Removes row and column {@code index} from H. Givens rotations make L triangular again. */
  void removeRow(int index) {
    lower.remove(index);
    int k = lower.size();
    chargeProducts((k - index) * (2.0 * (k - index) + 50));
    for (int j = index; j < k; j++) {
      BigInteger a = lower.get(j)[j];
      BigInteger b = lower.get(j)[j + 1];
      // Twice the bits, since a and b may be tiny, and the rotation must preserve norms.
      BigInteger length = computeSquareRoot(a.pow(2).add(b.pow(2)).shiftLeft(2 * bits));
      BigInteger cos = a.shiftLeft(2 * bits).divide(length);
      BigInteger sin = b.shiftLeft(2 * bits).divide(length);
      for (int i = j; i <= k; i++) {
        BigInteger[] row = i < k ? lower.get(i) : y;
        BigInteger first = row[j];
        row[j] = cos.multiply(first).add(sin.multiply(row[j + 1])).shiftRight(bits);
        row[j + 1] = cos.multiply(row[j + 1]).subtract(sin.multiply(first)).shiftRight(bits);
      }
      lower.set(j, Arrays.copyOf(lower.get(j), j + 1));
    }
    y = Arrays.copyOf(y, k);
  }

  /** The solution of Ht = 1. */
  BigInteger[] solve() {
    int k = lower.size();
    chargeProducts(k * (k / 2.0 + 10));
    BigInteger[] t = new BigInteger[k];
    for (int j = k - 1; j >= 0; j--) {
      BigInteger remainder = y[j].shiftLeft(bits);
      for (int i = j + 1; i < k; i++) {
        remainder = remainder.subtract(lower.get(i)[j].multiply(t[i]));
      }
      t[j] = remainder.divide(getDiagonal(j));
    }
    return t;
  }

  /** Charges the budget for {@code productCount} multiply-add operations. */
  void chargeProducts(double productCount) {
    budget.chargeOperations(
        productCount * 2 * OperationBudget.estimateProductCost(2.0 * bits, 2.0 * bits));
  }

  private BigInteger getDiagonal(int j) {
    return lower.get(j)[j];
  }

  private static BigInteger computeDot(BigInteger[] a, BigInteger[] b, int length) {
    BigInteger sum = BigInteger.ZERO;
    for (int j = 0; j < length; j++) {
      sum = sum.add(a[j].multiply(b[j]));
    }
    return sum;
  }

  /** Newton's method from a double estimate. JDK 17's BigInteger.sqrt needs far more iterations. */
  private static BigInteger computeSquareRoot(BigInteger square) {
    int shift = Math.max(0, square.bitLength() / 2 - 60);
    long estimate = (long) Math.sqrt(square.shiftRight(2 * shift).doubleValue());
    BigInteger root = BigInteger.valueOf(estimate).shiftLeft(shift);
    for (int correctBits = 50; correctBits < root.bitLength(); correctBits *= 2) {
      root = root.add(square.divide(root)).shiftRight(1);
    }
    return root;
  }
}
