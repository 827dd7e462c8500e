package perceptron.core.internal.util;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Formats numbers for display, identically in every locale and on every JDK. */
public final class NumberFormatter {
  /** Enough for any hand calculation, and few enough to hide the last bits of a rounded sum. */
  private static final int DIGITS = 12;

  private NumberFormatter() {}

  /** A finite number to 12 significant digits, without trailing zeros: 79, -100.7, 1.5E+20. */
  public static String format(double value) {
    return format(value, DIGITS);
  }

  /** A finite number to this many significant digits, without trailing zeros. */
  public static String format(double value, int digits) {
    return formatDecimal(new BigDecimal(value).round(new MathContext(digits)));
  }

  /** As {@link #format}, but never above the decimal value. */
  public static String formatRoundedDown(double value, int digits) {
    return formatDecimal(
        DecimalConversion.toDecimal(value).round(new MathContext(digits, RoundingMode.FLOOR)));
  }

  /** As {@link #format}, but never below the decimal value. */
  public static String formatRoundedUp(double value, int digits) {
    return formatDecimal(
        DecimalConversion.toDecimal(value).round(new MathContext(digits, RoundingMode.CEILING)));
  }

  /**
   * A finite number as its short decimal, or else with the 17 digits that round-trip any double.
   */
  public static String formatFullPrecision(double value) {
    return formatDecimal(DecimalConversion.toDecimal(value).round(new MathContext(17)));
  }

  private static String formatDecimal(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    int integerDigits = stripped.precision() - stripped.scale();
    return integerDigits > -6 && integerDigits <= DIGITS
        ? stripped.toPlainString()
        : stripped.toString();
  }
}
