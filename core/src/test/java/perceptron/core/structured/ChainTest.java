package perceptron.core.structured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import perceptron.core.InvalidInputException;

class ChainTest {
  private static final int BOUNDARY = 2;

  private final Chain chain = new Chain(3, 2);
  private final Weights zero = Weights.of(new double[chain.dimension()]);

  @Test
  void featuresAreCounts() {
    double[] expected = new double[3 * 2 + 3 * 3];
    expected[chain.getEmissionIndex(0, 1)] = 2;
    expected[chain.getEmissionIndex(2, 1)] = 3;
    expected[chain.getEmissionIndex(2, 0)] = 1;
    expected[chain.getTransitionIndex(BOUNDARY, 1)] = 1;
    expected[chain.getTransitionIndex(1, 1)] = 2;
    expected[chain.getTransitionIndex(1, 0)] = 1;
    expected[chain.getTransitionIndex(0, BOUNDARY)] = 1;

    int[][] x = {{2, 0}, {}, {0, 2, 2}, {2}};

    assertThat(chain.features(x, new int[] {1, 1, 1, 0}).toArray()).containsExactly(expected);
  }

  @Test
  void aTieGoesToTheLowestLabel() {
    assertThat(chain.decode(new int[][] {{0}, {1}, {2}}, zero)).containsExactly(0, 0, 0);
  }

  @Test
  void invalidInputIsRejected() {
    assertThatThrownBy(() -> new Chain(1, 0))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("1 or more labels");
    assertThatThrownBy(() -> new Chain(1 << 30, 4)).hasMessageContaining("too large");
    assertThatThrownBy(() -> chain.decode(new int[][] {{3}}, zero))
        .hasMessageContaining("no feature 3");
    assertThatThrownBy(() -> chain.decode(new int[][] {{0}}, Weights.of(1)))
        .hasMessageContaining("number of features (15)");
    assertThatThrownBy(() -> chain.features(new int[][] {{0}}, new int[] {2}))
        .hasMessageContaining("no label 2");
    assertThatThrownBy(() -> chain.features(new int[][] {{0}}, new int[] {0, 0}))
        .hasMessageContaining("length 1 has 2 labels");
  }
}
