package perceptron.core.internal.util;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * Converts a double to its decimal value: the decimal of at most 15 significant digits that parses
 * to it, if there is one, and otherwise its binary value.
 *
 * <p>{@link BigDecimal#valueOf(double)} is not that: on JDK 17 it turns 2e23 into 1.99…98E+23.
 */
public final class DecimalConversion {
  private static final int DIGITS = 15;

  /** Integers below this have at most 15 digits. */
  static final double DIGITS_LIMIT = 1e15;

  /** 10²² is the last power of ten that a double holds exactly. */
  public static final int MOST_PLACES = 22;

  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  /** Indicates that no number of decimal places represents the value. */
  public static final int NO_PLACES = -1;

  private DecimalConversion() {}

  public static BigDecimal toDecimal(double x) {
    int places = fewestPlaces(x, 0);
    if (places != NO_PLACES) {
      return BigDecimal.valueOf(digits(x, places), places);
    }
    BigDecimal binary = new BigDecimal(x);
    if (!isModerate(x)) {
      // Only below the normal range can several short decimals parse to one double.
      for (int digits = Math.abs(x) < Double.MIN_NORMAL ? 1 : DIGITS; digits <= DIGITS; digits++) {
        BigDecimal rounded = binary.round(new MathContext(digits));
        if (rounded.doubleValue() == x) {
          return rounded.stripTrailingZeros();
        }
      }
    }
    return binary;
  }

  /** The nearest double, except that a value which is not zero never becomes zero. */
  public static double toDoubleKeepingSign(BigDecimal value) {
    double nearest = value.doubleValue();
    return nearest == 0 ? value.signum() * Double.MIN_VALUE : nearest;
  }

  /**
   * The smallest power of ten that scales both values to integers, in at most 15 digits; or else 0.
   */
  public static double findCommonScale(double x, double other) {
    int first = fewestPlaces(x, 0);
    int places = first == NO_PLACES ? NO_PLACES : fewestPlaces(other, first);
    return places != NO_PLACES && fits(x, places) ? powerOfTen(places) : 0;
  }

  /** Whether x's 15th digit lies within the first 22 decimal places, so doubles alone find it. */
  public static boolean isModerate(double x) {
    return Math.abs(x) >= 1e-8 && Math.abs(x) < DIGITS_LIMIT;
  }

  /**
   * The minimum number of decimal places, at least {@code from}, that represents x in at most 15
   * digits.
   */
  public static int fewestPlaces(double x, int from) {
    if (isModerate(x) && !isWrittenBy(x, mostPlaces(x))) {
      return NO_PLACES;
    }
    for (int places = from; places <= MOST_PLACES && fits(x, places); places++) {
      if (isWrittenBy(x, places)) {
        return places;
      }
    }
    return NO_PLACES;
  }

  /** The decimal places up to the 15th digit of a moderate x. */
  public static int mostPlaces(double x) {
    // 1233/4096 is log₁₀ 2. The guess is right or one too high.
    int guess = Math.min(MOST_PLACES, DIGITS - 1 - ((Math.getExponent(x) * 1233) >> 12));
    return fits(x, guess) ? guess : guess - 1;
  }

  /** Whether the decimal nearest to x with this many places parses to x. */
  public static boolean isWrittenBy(double x, int places) {
    // Both operands are exact, so the quotient is what parsing the decimal gives.
    return Math.rint(x * POWERS_OF_TEN[places]) / POWERS_OF_TEN[places] == x;
  }

  public static boolean fits(double x, int places) {
    return Math.abs(x) * POWERS_OF_TEN[places] < DIGITS_LIMIT;
  }

  public static long digits(double x, int places) {
    return (long) Math.rint(x * POWERS_OF_TEN[places]);
  }

  public static double powerOfTen(int places) {
    return POWERS_OF_TEN[places];
  }
}
