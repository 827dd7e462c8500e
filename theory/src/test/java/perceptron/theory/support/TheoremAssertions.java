package perceptron.theory.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.numbers.fraction.BigFraction;

/** Assertions, exact unless named "nearly", which also record the ratio of value to bound. */
public final class TheoremAssertions {
  /** The largest value/bound in the property now running, or NaN if it has asserted no bound. */
  static double maxBoundRatio = Double.NaN;

  /** Whether the property now running has used the tolerance in an equation. */
  static boolean usedTolerance;

  /** The tolerance for a learner that divides: relative above 1, and absolute below. */
  public static final double TOLERANCE = 1e-9;

  private TheoremAssertions() {}

  public static void assertAtMost(BigDecimal value, BigDecimal bound) {
    assertThat(value).isLessThanOrEqualTo(bound);
    if (bound.signum() > 0) {
      recordRatio(value.divide(bound, MathContext.DECIMAL64).doubleValue());
    }
  }

  /** value ≤ bound, in exact fractions. */
  public static void assertAtMost(BigFraction value, BigFraction bound) {
    assertThat(bound.subtract(value).signum()).as("%s <= %s", value, bound).isNotNegative();
    if (bound.signum() > 0) {
      recordRatio(value.divide(bound).doubleValue());
    }
  }

  public static void assertAtMost(long count, BigFraction bound) {
    assertAtMost(BigFraction.of(count), bound);
  }

  public static void assertAtMost(long count, long bound) {
    assertAtMost(BigDecimal.valueOf(count), BigDecimal.valueOf(bound));
  }

  /** count ≤ term + √radicand, decided exactly by squaring. */
  public static void assertAtMostWithRoot(long count, BigFraction term, BigFraction radicand) {
    BigFraction excess = BigFraction.of(count).subtract(term);
    assertThat(excess.signum() <= 0 || radicand.subtract(excess.pow(2)).signum() >= 0)
        .as("%s <= %s + sqrt(%s)", count, term, radicand)
        .isTrue();
    double bound = term.doubleValue() + Math.sqrt(radicand.doubleValue());
    if (bound > 0) {
      recordRatio(count / bound);
    }
  }

  /** count = bound. */
  public static void assertMeetsBound(long count, BigFraction bound) {
    assertAtMost(count, bound);
    assertThat(bound.subtract(count).signum()).as("%s = %s", count, bound).isZero();
  }

  /** count = term + √radicand. */
  public static void assertMeetsBoundWithRoot(long count, BigFraction term, BigFraction radicand) {
    assertAtMostWithRoot(count, term, radicand);
    BigFraction excess = BigFraction.of(count).subtract(term);
    assertThat(excess.signum() >= 0 && radicand.subtract(excess.pow(2)).signum() == 0)
        .as("%s = %s + sqrt(%s)", count, term, radicand)
        .isTrue();
  }

  /** value ≤ bound, to within {@link #TOLERANCE}. */
  public static void assertNearlyAtMost(double value, double bound) {
    assertThat(value).isLessThanOrEqualTo(bound + computeTolerance(bound));
    if (bound > TOLERANCE) {
      recordRatio(value / bound);
    }
  }

  /** The bound is met, to within {@link #TOLERANCE}. */
  public static void assertNearlyMeetsBound(double value, double bound) {
    assertNearlyAtMost(value, bound);
    assertNearlyEqual(value, bound);
  }

  public static void assertNearlyEqual(double value, double expected) {
    assertThat(value).isCloseTo(expected, within(computeTolerance(expected)));
    usedTolerance = true;
  }

  public static void assertNearlyEqual(DecimalVector value, DecimalVector expected) {
    assertThat(value.subtract(expected).computeNorm())
        .as("the distance from %s to %s", value, expected)
        .isLessThanOrEqualTo(computeTolerance(expected.computeNorm()));
    usedTolerance = true;
  }

  private static double computeTolerance(double magnitude) {
    return TOLERANCE * Math.max(1, Math.abs(magnitude));
  }

  /** Fails the property unless {@code isCovered} holds in {@code minPercentage} % of its cases. */
  public static void requireCoverage(String label, boolean isCovered, double minPercentage) {
    Statistics.label(label)
        .collect(isCovered)
        .coverage(check -> check.check(true).percentage(percentage -> percentage >= minPercentage));
  }

  private static void recordRatio(double ratio) {
    maxBoundRatio = Double.isNaN(maxBoundRatio) ? ratio : Math.max(maxBoundRatio, ratio);
  }
}
