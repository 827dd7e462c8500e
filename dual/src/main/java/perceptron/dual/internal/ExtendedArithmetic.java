package perceptron.dual.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.commons.numbers.core.DD;
import perceptron.core.internal.util.DecimalConversion;

/** Floating-point arithmetic on numbers of type T, with more digits than a double has. */
interface ExtendedArithmetic<T> {
  /** The significant decimal digits of each result. */
  int digits();

  T fromDouble(double value);

  double toDouble(T value);

  T add(T a, T b);

  T subtract(T a, T b);

  T multiply(T a, T b);

  T divide(T a, T b);

  /** Pairs of doubles, which are many times faster than decimals. */
  record DoubleDouble() implements ExtendedArithmetic<DD> {
    @Override
    public int digits() {
      return 31;
    }

    @Override
    public DD fromDouble(double value) {
      return DD.of(value);
    }

    @Override
    public double toDouble(DD value) {
      return value.doubleValue();
    }

    @Override
    public DD add(DD a, DD b) {
      return a.add(b);
    }

    @Override
    public DD subtract(DD a, DD b) {
      return a.subtract(b);
    }

    @Override
    public DD multiply(DD a, DD b) {
      return a.multiply(b);
    }

    @Override
    public DD divide(DD a, DD b) {
      return a.divide(b);
    }
  }

  /** Decimals of any precision. */
  record Decimal(MathContext context) implements ExtendedArithmetic<BigDecimal> {
    @Override
    public int digits() {
      return context.getPrecision();
    }

    @Override
    public BigDecimal fromDouble(double value) {
      return DecimalConversion.toDecimal(value);
    }

    @Override
    public double toDouble(BigDecimal value) {
      return value.doubleValue();
    }

    @Override
    public BigDecimal add(BigDecimal a, BigDecimal b) {
      return a.add(b, context);
    }

    @Override
    public BigDecimal subtract(BigDecimal a, BigDecimal b) {
      return a.subtract(b, context);
    }

    @Override
    public BigDecimal multiply(BigDecimal a, BigDecimal b) {
      return a.multiply(b, context);
    }

    @Override
    public BigDecimal divide(BigDecimal a, BigDecimal b) {
      return a.divide(b, context);
    }
  }
}
