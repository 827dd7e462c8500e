package perceptron.theory.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** e⁻ˣ to any number of decimal places, with a proven error bound. */
final class BigDecimalExponential {
  /** Just above ln 10. */
  private static final BigDecimal LN_TEN = new BigDecimal("2.31");

  private static final int GUARD_BITS = 48;

  /** The series is summed for an argument below 2⁻⁸. */
  private static final int REDUCTION_BITS = 8;

  /** Taylor coefficients, cached by precision. */
  private static final Map<Integer, List<BigInteger>> COEFFICIENTS_BY_BITS =
      new ConcurrentHashMap<>();

  private BigDecimalExponential() {}

  /**
   * Within 10^−decimalPlaces of e⁻ˣ, for x ≥ 0 and decimalPlaces ≤ 1,000.
   *
   * <p>It sums Taylor's series for x/2ʰ in fixed point, by Horner's rule, and squares that h ≤ 20
   * times. Each of under 500 terms has an error under 3 units, and so has the tail. A squaring
   * doubles the error and adds 2 at most. The total is under 2³² units, well within {@link
   * #GUARD_BITS}.
   */
  static BigDecimal computeNegativeExp(BigDecimal x, int decimalPlaces) {
    if (x.compareTo(LN_TEN.multiply(BigDecimal.valueOf(decimalPlaces))) > 0) {
      return BigDecimal.ZERO;
    }
    int bits = decimalPlaces * 10 / 3 + GUARD_BITS;
    BigInteger one = BigInteger.ONE.shiftLeft(bits);
    BigInteger fixedPoint = x.multiply(new BigDecimal(one)).toBigInteger();
    int halvingCount = Math.max(0, fixedPoint.bitLength() - bits + REDUCTION_BITS);
    BigInteger reduced = fixedPoint.shiftRight(halvingCount);
    List<BigInteger> coefficients =
        COEFFICIENTS_BY_BITS.computeIfAbsent(bits, BigDecimalExponential::computeCoefficients);
    BigInteger sum = BigInteger.ZERO;
    for (int k = coefficients.size() - 1; k >= 0; k--) {
      sum = coefficients.get(k).subtract(sum.multiply(reduced).shiftRight(bits));
    }
    for (int k = 0; k < halvingCount; k++) {
      sum = sum.multiply(sum).shiftRight(bits);
    }
    BigInteger digits = new BigDecimal(sum).movePointRight(decimalPlaces + 1).toBigInteger();
    return new BigDecimal(digits.shiftRight(bits), decimalPlaces + 1);
  }

  /** Each 1/k!, rounded down, until a term would be under a unit. */
  private static List<BigInteger> computeCoefficients(int bits) {
    List<BigInteger> coefficients = new ArrayList<>();
    BigInteger next = BigInteger.ONE.shiftLeft(bits);
    while (next.bitLength() > REDUCTION_BITS * coefficients.size()) {
      coefficients.add(next);
      next = next.divide(BigInteger.valueOf(coefficients.size()));
    }
    return coefficients;
  }

  static double estimateOperations(int decimalPlaces) {
    return (40 + decimalPlaces)
        * 3
        * OperationBudget.estimateProductCost(4.0 * decimalPlaces, 4.0 * decimalPlaces);
  }
}
