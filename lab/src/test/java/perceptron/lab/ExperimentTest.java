package perceptron.lab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import perceptron.core.Dataset;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Start;
import perceptron.core.StopReason;
import perceptron.core.Ties;
import perceptron.dual.DualTrainer;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Generators;

class ExperimentTest {
  private static final Options DEFAULTS = Options.defaults();
  private static final Dataset XOR = Generators.xor(40, 1);

  @ParameterizedTest
  @EnumSource
  void withNoLimitAProofEndsTheRunAfterTwentyEpochs(Order order) {
    Experiment experiment =
        Experiment.of(XOR, DEFAULTS.withOrder(order), DualTrainer::new, Observer.NONE);

    assertThat(experiment.run().stop()).isEqualTo(StopReason.NOT_SEPARABLE);
    assertThat(experiment.run().updates()).isBetween(20L, 20L * 40);
    assertThat(experiment.bound()).isEmpty();
  }

  @Test
  void explicitLimitIsNotShortened() {
    Experiment experiment = Experiment.of(XOR, DEFAULTS.withMaxEpochs(50));

    assertThat(experiment.run().stop()).isEqualTo(StopReason.EPOCH_LIMIT);
    assertThat(experiment.run().epochs()).isEqualTo(50);
    assertThat(experiment.diagnosis().orElseThrow().certificate()).isInstanceOf(NotSeparable.class);
  }

  @Test
  void runThatCanConvergeOnTheBoundaryIsNotShortened() {
    // The origin is never strictly correct without a bias, but the step function calls it positive.
    Dataset data = Dataset.of(new double[][] {{0, 0}, {10, 1}, {11, 1}}, 1, 0, 1);

    Experiment experiment = Experiment.of(data, DEFAULTS.withBias(false).withTies(Ties.POSITIVE));

    assertThat(experiment.diagnosis().orElseThrow().certificate()).isInstanceOf(NotSeparable.class);
    assertThat(experiment.run().converged()).isTrue();
    assertThat(experiment.run().epochs()).isGreaterThan(20);
  }

  @Test
  void boundIncludesInitialWeights() {
    Dataset data = Generators.hadamard(4, 1);

    Experiment experiment =
        Experiment.of(
            data, DEFAULTS.withStart(Start.at(new double[] {0, 0, 0}, -50)).withRate(0.5));

    assertThat(experiment.run().updates()).isGreaterThan(4);
    assertThat(experiment.bound().orElseThrow()).isBetween(204.0, 204.001);
  }

  @Test
  void standardisingKeepsCollinearRowsInseparable() {
    Dataset collinear =
        Dataset.of(new double[][] {{0, 0}, {0.1, 0.3}, {0.3, 0.9}, {0.7, 0.2}}, 1, -1, 1, 1);

    assertThat(Diagnosis.of(collinear, DEFAULTS.withStandardize(true)).certificate())
        .isInstanceOf(NotSeparable.class);
  }

  @Test
  void standardisingAvoidsOverflow() {
    Experiment experiment =
        Experiment.of(
            Dataset.of(new double[][] {{1e200}, {-1e200}}, 0, 1), DEFAULTS.withStandardize(true));

    assertThat(experiment.run().converged()).isTrue();
    assertThat(experiment.bound()).hasValue(2);
  }

  @Test
  void reportsTheBoundAfterStandardising() {
    Dataset data = Dataset.of(new double[][] {{10}, {20}}, -1, 1);

    Diagnosis raw = Diagnosis.of(data, DEFAULTS);
    Diagnosis scaled = Diagnosis.of(data, DEFAULTS.withStandardize(true));

    assertThat(((Separable) raw.certificate()).bound()).isBetween(3625.0, 3625.1);
    assertThat(raw.boundIfStandardized()).hasValue(2);
    assertThat(((Separable) scaled.certificate()).bound()).isEqualTo(2);
    assertThat(scaled.boundIfStandardized()).isEmpty();
  }
}
