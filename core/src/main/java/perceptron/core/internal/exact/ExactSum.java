package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.IntStream;
import perceptron.core.internal.util.DecimalConversion;

/**
 * Adds integer multiples of numbers as typed, exactly, and many times faster than {@link
 * BigDecimal}.
 *
 * <p>A moderate number is an integer times a power of ten or of two. Each such power has a 128-bit
 * total, and the totals are added only in {@link #getTotal}.
 */
public final class ExactSum {
  private static final int FIRST_BINARY = DecimalConversion.MOST_PLACES + 1;

  /** Moderate numbers have binary exponents in this range. */
  private static final int MIN_EXPONENT = -27;

  private static final int MAX_EXPONENT = 49;
  private static final int TOTAL_COUNT = FIRST_BINARY + MAX_EXPONENT - MIN_EXPONENT + 1;

  /** The power of two that makes an integer of a double with each exponent. */
  private static final double[] TO_INTEGER =
      IntStream.rangeClosed(MIN_EXPONENT, MAX_EXPONENT)
          .mapToDouble(exponent -> Math.scalb(1.0, 52 - exponent))
          .toArray();

  private final long[] high = new long[TOTAL_COUNT];
  private final long[] low = new long[TOTAL_COUNT];
  private BigDecimal extremes = BigDecimal.ZERO;

  public void add(long count, double x) {
    if (DecimalConversion.isModerate(x)) {
      int places = DecimalConversion.mostPlaces(x);
      if (DecimalConversion.isWrittenBy(x, places)) {
        addProduct(places, count, DecimalConversion.digits(x, places));
      } else {
        int exponent = Math.getExponent(x);
        long digits = (long) (x * TO_INTEGER[exponent - MIN_EXPONENT]);
        addProduct(FIRST_BINARY + exponent - MIN_EXPONENT, count, digits);
      }
    } else if (x != 0) {
      extremes = extremes.add(DecimalConversion.toDecimal(x).multiply(BigDecimal.valueOf(count)));
    }
  }

  private void addProduct(int total, long a, long b) {
    long product = a * b;
    low[total] += product;
    high[total] +=
        Math.multiplyHigh(a, b) + (Long.compareUnsigned(low[total], product) < 0 ? 1 : 0);
  }

  public BigDecimal getTotal() {
    BigDecimal sum = extremes;
    for (int total = 0; total < TOTAL_COUNT; total++) {
      if (high[total] != 0 || low[total] != 0) {
        // valueOf reads the low half as signed, which takes 2⁶⁴ off when its top bit is set.
        BigInteger integer =
            BigInteger.valueOf(high[total] + (low[total] >>> 63))
                .shiftLeft(64)
                .add(BigInteger.valueOf(low[total]));
        sum = sum.add(new BigDecimal(integer).multiply(getUnit(total)));
      }
    }
    return sum;
  }

  private static BigDecimal getUnit(int total) {
    return total < FIRST_BINARY
        ? BigDecimal.valueOf(1, total)
        : new BigDecimal(1 / TO_INTEGER[total - FIRST_BINARY]);
  }
}
