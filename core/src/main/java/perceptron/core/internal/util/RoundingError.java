package perceptron.core.internal.util;

/**
 * Bounds on rounding error, after Higham, <i>Accuracy and Stability of Numerical Algorithms</i>,
 * chapter 3. A bound that overflows or is NaN must count as inconclusive, so test {@code |value| >
 * bound}.
 */
public final class RoundingError {
  /**
   * Twice the relative error of one operation in doubles. The factor of two covers second-order
   * terms and for rounding in the bounds themselves.
   */
  public static final double UNIT = 0x1p-52;

  /** The minimum magnitude that a bound assumes. Products of two never underflow. */
  public static final double TINY = 0x1p-500;

  private RoundingError() {}

  /** |x|, raised so that relative bounds also cover underflow. */
  public static double boundMagnitude(double x) {
    return Math.abs(x) + TINY;
  }

  /**
   * Bounds the absolute error of a dot product of d terms and a bias, summed in any order, relative
   * to exact arithmetic on the decimal values.
   *
   * @param magnitude the sum of the terms' magnitudes
   */
  public static double boundDot(int d, double magnitude) {
    return (d + 8.0) * UNIT * magnitude;
  }

  /**
   * The relative error of a dot product in floats, if each term passes through at most {@code
   * additions} additions.
   */
  public static double boundFloatSum(int additions) {
    return 1.01 * Math.expm1((additions + 8.0) * 0x1p-24);
  }
}
