package perceptron.theory.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BigDecimalExponentialTest {
  @Test
  void errorIsWithinBoundOverTheArgumentRange() {
    Random random = new Random(1);
    for (int decimalPlaces :
        new int[] {KernelPointSet.MIN_DECIMAL_PLACES, 160, KernelPointSet.MAX_DECIMAL_PLACES}) {
      for (double factor : new double[] {0, 1e-60, 1e-5, 1e-3, 0.1, 1, 2, 2.28, 2.3, 2.32}) {
        BigDecimal x = new BigDecimal(decimalPlaces * factor * (1 + random.nextDouble() / 1000));

        assertThat(BigDecimalExponential.computeNegativeExp(x, decimalPlaces))
            .isCloseTo(
                computeReference(x, decimalPlaces + 20),
                within(BigDecimal.ONE.movePointLeft(decimalPlaces)));
      }
    }
  }

  /** 1/eˣ, from a series in which nothing cancels. */
  private static BigDecimal computeReference(BigDecimal x, int digits) {
    MathContext precision = new MathContext(digits);
    BigDecimal sum = BigDecimal.ZERO;
    BigDecimal term = BigDecimal.ONE;
    for (int k = 1; term.compareTo(sum.scaleByPowerOfTen(-digits)) > 0; k++) {
      sum = sum.add(term, precision);
      term = term.multiply(x).divide(BigDecimal.valueOf(k), precision);
    }
    return BigDecimal.ONE.divide(sum, precision);
  }
}
