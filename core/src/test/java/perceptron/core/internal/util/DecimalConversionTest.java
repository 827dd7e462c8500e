package perceptron.core.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.internal.exact.ExactSum;

class DecimalConversionTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0",
        "0.1",
        "-100.7",
        "2e23",
        "1e15",
        "999999999999999",
        "1e-8",
        "5e-324",
        "1.79769313486231e308"
      })
  void boundaryDecimalsRoundTrip(String text) {
    assertThat(DecimalConversion.toDecimal(Double.parseDouble(text))).isEqualByComparingTo(text);
  }

  @Property(seed = "1958", tries = 5000)
  void everyFifteenDigitDecimalRoundTrips(@ForAll("decimals") BigDecimal decimal) {
    assertThat(DecimalConversion.toDecimal(decimal.doubleValue())).isEqualByComparingTo(decimal);
  }

  @Property(seed = "1958", tries = 5000)
  void adjacentDoubleConvertsToItsBinaryValue(@ForAll("decimals") BigDecimal decimal) {
    double neighbour = Math.nextUp(decimal.doubleValue());

    assertThat(DecimalConversion.toDecimal(neighbour))
        .isEqualByComparingTo(new BigDecimal(neighbour));
  }

  @Property(seed = "1958", tries = 500)
  void theFastSumEqualsTheSumOfDecimals(@ForAll("terms") List<Double> terms, @ForAll long seed) {
    Random random = new Random(seed);
    ExactSum sum = new ExactSum();

    BigDecimal expected = BigDecimal.ZERO;

    for (double term : terms) {
      long multiplier = random.nextLong() >> random.nextInt(10, 64);
      sum.add(multiplier, term);
      expected =
          expected.add(DecimalConversion.toDecimal(term).multiply(BigDecimal.valueOf(multiplier)));
    }

    assertThat(sum.getTotal()).isEqualByComparingTo(expected);
  }

  @Provide
  Arbitrary<BigDecimal> decimals() {
    Arbitrary<Long> digits =
        Arbitraries.longs()
            .between(-999_999_999_999_999L, 999_999_999_999_999L)
            .filter(value -> value != 0);
    Arbitrary<Integer> places =
        Arbitraries.oneOf(
            Arbitraries.integers().between(-5, 28), Arbitraries.integers().between(-290, 300));
    return Combinators.combine(digits, places).as(BigDecimal::valueOf);
  }

  @Provide
  Arbitrary<List<Double>> terms() {
    Arbitrary<Double> decimal = decimals().map(BigDecimal::doubleValue);
    return Arbitraries.oneOf(decimal, decimal.map(Math::nextDown), Arbitraries.just(0.0))
        .list()
        .ofMaxSize(60);
  }
}
