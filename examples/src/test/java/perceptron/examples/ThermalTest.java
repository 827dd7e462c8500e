package perceptron.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import perceptron.core.LinearModel;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;

class ThermalTest {
  private static final Path SOURCE = Path.of("src/main/java/perceptron/examples/Thermal.java");

  @Test
  void takesAtMostThirtyLinesInAll() throws IOException {
    assertThat(Files.readAllLines(SOURCE)).hasSizeLessThanOrEqualTo(30);
  }

  @Test
  void followsTheFormula() {
    Options options =
        Options.defaults()
            .withLearner(new Thermal())
            .withParameter("T", 2)
            .withOrder(Order.CYCLIC)
            .withMaxEpochs(1);

    LinearModel model =
        new PrimalTrainer(options).fit(new double[][] {{3, 3}, {1, 1}}, 1, -1).linearModel();

    // Row 1 scores 0 and gives (3, 3, 1). Row 2 then scores 7, on the wrong side.
    double step = Math.exp(-7.0 / 2);
    assertThat(model.weights()).containsExactly(new double[] {3 - step, 3 - step}, within(1e-15));
    assertThat(model.bias()).isCloseTo(1 - step, within(1e-15));
  }

  @Test
  void theGuideShowsTheClassAndItsTestAsTheyAre() throws IOException {
    Path test = Path.of("src/test/java/perceptron/examples/ThermalContractTest.java");

    assertThat(Files.readString(Path.of("../docs/extending.md")))
        .contains("```java\n" + Files.readString(SOURCE) + "```")
        .contains("```java\n" + Files.readString(test) + "```");
  }
}
