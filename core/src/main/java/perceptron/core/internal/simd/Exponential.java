package perceptron.core.internal.simd;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * exp(x) for x ≤ 0, from additions and multiplications alone. {@link Math#exp} may differ between
 * JDKs and machines, and {@link StrictMath#exp} is slow and has no vector form with the same bits.
 *
 * <p>With x = k·ln 2 + r, it is 2ᵏ times the Taylor series of exp(r). That is within two units in
 * the last place, except that results under 10⁻³⁰⁷ may become 0.
 */
final class Exponential {
  /** The lower clamp of x. There k is −1023, for which the bit pattern of 2ᵏ is that of 0. */
  static final double MIN_ARGUMENT = -709;

  static final double LOG2_E = 1.4426950408889634;

  /** ln 2 in two parts. The first is short enough for its product with k to be exact. */
  static final double LN2_HIGH = 0x1.62e42feep-1;

  static final double LN2_LOW = 0x1.a39ef35793c76p-33;

  /** 1/13!, 1/12!, …, 1/0!. */
  static final double[] TAYLOR_COEFFICIENTS =
      IntStream.iterate(13, n -> n >= 0, n -> n - 1)
          .mapToDouble(n -> 1.0 / LongStream.rangeClosed(1, n).reduce(1, (a, b) -> a * b))
          .toArray();

  private Exponential() {}

  static double of(double x) {
    double power = Math.max(x, MIN_ARGUMENT);
    double shifted = power * LOG2_E + VectorOps.ROUNDER;
    double k = shifted - VectorOps.ROUNDER;
    double r = power - k * LN2_HIGH - k * LN2_LOW;
    double series = 0;
    for (double coefficient : TAYLOR_COEFFICIENTS) {
      series = series * r + coefficient;
    }
    long exponent = Double.doubleToRawLongBits(shifted) + Double.MAX_EXPONENT;
    return series * Double.longBitsToDouble(exponent << 52);
  }
}
