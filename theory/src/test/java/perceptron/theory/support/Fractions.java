package perceptron.theory.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;

/** Exact conversions to fractions, for the theorems whose statements divide. */
public final class Fractions {
  private Fractions() {}

  public static BigFraction toFraction(BigDecimal value) {
    BigDecimal decimal = value.setScale(Math.max(0, value.scale()));
    return BigFraction.of(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
  }

  /** The decimal that {@code value} prints as, not its binary value: 0.1 gives 1/10. */
  public static BigFraction toFraction(double value) {
    return toFraction(DecimalVector.toDecimal(value));
  }
}
