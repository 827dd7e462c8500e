package perceptron.core.internal.exact;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import perceptron.core.internal.util.DecimalConversion;

/**
 * Remembers {@link DecimalConversion#toDecimal}, which is slow for a number of many digits. It is
 * needed for near ties, and those come from rows that repeat a few values.
 */
final class DecimalCache {
  private static final int CAPACITY = 1024;

  private final Map<Double, BigDecimal> decimals = new HashMap<>();

  BigDecimal toDecimal(double x) {
    if (decimals.size() == CAPACITY) {
      decimals.clear();
    }
    return decimals.computeIfAbsent(x, DecimalConversion::toDecimal);
  }
}
