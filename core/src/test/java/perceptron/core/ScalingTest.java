package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalingTest {
  private static Scaling fitScaling(double... column) {
    double[][] rows =
        Arrays.stream(column).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
    return Scaling.of(Dataset.of(rows, new int[column.length]));
  }

  @Test
  void usesThePopulationDeviation() {
    Scaling scaling = fitScaling(2, 4, 4, 4, 5, 5, 7, 9);

    assertThat(scaling.means()).containsExactly(5);
    assertThat(scaling.deviations()).containsExactly(2);
    assertThat(scaling.apply(8)).containsExactly(1.5);
  }

  @Test
  void aConstantColumnBecomesZeroThoughItsSumRounds() {
    assertThat(fitScaling(0.1, 0.1, 0.1).apply(0.1)).containsExactly(0);
    assertThat(fitScaling(0.1, 0.1, 0.1).apply(5)).containsExactly(0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1, 1e300})
  void standardisesAtAnyScale(double unit) {
    assertThat(fitScaling(unit, 3 * unit).apply(4 * unit)[0]).isCloseTo(2, within(1e-14));
  }

  @Test
  void largeOffsetDoesNotAffectTheDeviation() {
    assertThat(fitScaling(1e15, 1e15 + 2).deviations()).containsExactly(1);
  }
}
