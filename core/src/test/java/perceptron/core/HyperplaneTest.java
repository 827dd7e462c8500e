package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.core.DatasetTest.assertRejected;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.internal.util.NumberFormatter;

class HyperplaneTest {
  @Test
  void zeroWeightsDoNotChangeTheBitsOfATinyScore() {
    double[] weights = {0.1, -0.09999999999999};
    double[] ones = new double[1000];
    Arrays.fill(ones, 1);

    assertThat(new Hyperplane(Arrays.copyOf(weights, 1000), 0).score(ones))
        .isEqualTo(new Hyperplane(weights, 0).score(1, 1));
  }

  @Test
  void aPointOnTheLineScoresExactlyZeroAndIsPositive() {
    // In doubles, 0.3 − 0.1·3 is −5.6E-17.
    LinearModel model =
        new LinearModel(
            Schema.unnamed(1), List.of("no", "yes"), new Hyperplane(new double[] {-0.1}, 0.3));

    assertThat(model.score(3)).isZero();
    assertThat(model.predict(3)).isEqualTo("yes");
    assertThat(model.predict(Math.nextUp(3.0))).isEqualTo("no");
  }

  @Test
  void signIsExactUnderUnderflowAndCancellation() {
    assertThat(new Hyperplane(new double[] {-1e-200}, 0).score(1e-200)).isNegative();
    assertThat(new Hyperplane(new double[] {1e200, -1, -1e200}, 0).score(1e200, 2, 1e200))
        .isEqualTo(-2);
  }

  @Test
  void invalidRowIsRejected() {
    Hyperplane line = new Hyperplane(new double[] {1e300, 0}, 0);

    assertRejected(() -> line.score(1), "number of values (1)");
    assertRejected(() -> line.score(1, Double.NaN), "NaN");
    assertRejected(
        () -> line.score(Double.POSITIVE_INFINITY, 1), "values[0] must be finite, but is Infinity");
    assertRejected(() -> line.score(1e300, 1), "Overflow");
  }

  @Test
  void weightsAreDefensivelyCopied() {
    double[] weights = {1};
    Hyperplane line = new Hyperplane(weights, 0);

    weights[0] = 2;
    line.weights()[0] = 3;

    assertThat(line.weights()).containsExactly(1);
  }

  @Test
  void equationOmitsZeroTermsAndUnitCoefficients() {
    assertThat(new Hyperplane(new double[] {-1, 0, 2.5}, -1).equation(List.of("a", "b", "c")))
        .isEqualTo("-a + 2.5*c - 1 = 0");
  }

  @ParameterizedTest
  @CsvSource({
    "79.00000000000045, 79",
    "-0.0, 0",
    "1200, 1200",
    "0.00001, 0.00001",
    "1e-9, 1E-9",
    "2e23, 2E+23"
  })
  void formattingHidesRoundingError(double value, String expected) {
    assertThat(NumberFormatter.format(value)).isEqualTo(expected);
  }
}
