package perceptron.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Split;
import perceptron.core.learners.PassiveAggressive;
import perceptron.dual.AutoTrainer;
import perceptron.theory.Generators;

class ComparisonTest {
  private static final Dataset DATA =
      Generators.withNoise(Generators.separable(300, 3, 0.05, 1), 0.05, 1);
  private static final Options CLASSIC =
      Options.defaults().withOrder(Order.SHUFFLED).withSeed(7).withMaxEpochs(10);
  private static final Options PASSIVE = CLASSIC.withLearner(new PassiveAggressive.One());

  @Test
  void eachRepeatIsTheRunOfItsSeed() {
    Comparison comparison =
        Comparison.of(
            DATA,
            seed -> Optional.of(Split.stratified(DATA, 0.2, seed)),
            List.of(CLASSIC, PASSIVE),
            4,
            AutoTrainer::new,
            fraction -> {});

    for (Comparison.Entry entry : comparison.entries()) {
      Split split = Split.stratified(DATA, 0.2, 10);
      Run run = new PrimalTrainer(entry.options().withSeed(10)).fit(split.train());
      assertThat(entry.updates().values()[3]).isEqualTo((double) run.updates());
      assertThat(entry.mistakes().values()[3]).isEqualTo((double) run.mistakes());
      assertThat(entry.testErrorRate().orElseThrow().values()[3])
          .isEqualTo(Evaluation.of(run.model(), split.test()).errors() / 60.0);
    }
    assertThat(comparison.entries().get(1).mistakes().mean())
        .isLessThan(comparison.entries().get(1).updates().mean());
  }

  @Test
  void curveIsTheMeanCumulativeMistakeCount() {
    Comparison comparison = Comparison.of(DATA, List.of(PASSIVE), 5);
    MistakeCurve curve = comparison.entries().get(0).curve();
    long[] points = comparison.curvePoints();

    assertThat(curve.getStride()).isEqualTo(2);
    assertThat(curve.after(points[0])).isZero();
    assertThat(curve.after(3 * 300))
        .isEqualTo(
            Comparison.of(DATA, List.of(PASSIVE.withMaxEpochs(3)), 5)
                .entries()
                .get(0)
                .mistakes()
                .mean());
    assertThat(curve.after(points[points.length - 1]))
        .isEqualTo(comparison.entries().get(0).mistakes().mean());
  }

  @Test
  void histogramHasRoundBinsThatHoldEveryValue() {
    Distribution fractions =
        Distribution.ofFractions(DoubleStream.of(10 / 42.0, 11 / 42.0, 11 / 42.0), 42);

    assertThat(fractions.histogram())
        .containsExactly(
            new Distribution.Bin(10 / 42.0, 11 / 42.0, 1),
            new Distribution.Bin(11 / 42.0, 12 / 42.0, 2));
    assertThat(Distribution.ofCounts(LongStream.of(10, 30, 30, 15)).histogram())
        .hasSize(11)
        .startsWith(new Distribution.Bin(10, 12, 1))
        .endsWith(new Distribution.Bin(30, 32, 2));
    assertThat(Distribution.ofCounts(LongStream.of(0, 1, 1)).histogram())
        .containsExactly(new Distribution.Bin(0, 1, 1), new Distribution.Bin(1, 2, 2));
    assertThat(Distribution.ofCounts(LongStream.of(1, 3, 5))).hasToString("3 ± 2");
  }

  @Test
  void separableTrainingSplitKeepsItsFullLimit() {
    Dataset data = Dataset.of(new double[][] {{100}, {101}, {99}}, 0, 1, 1);
    Split split = Split.last(data, 1);

    Comparison comparison =
        Comparison.of(
            data,
            seed -> Optional.of(split),
            List.of(Options.defaults()),
            1,
            AutoTrainer::new,
            fraction -> {});

    assertThat(comparison.entries().get(0).updates().values())
        .containsExactly((double) new AutoTrainer().fit(split.train()).updates());
    assertThat(comparison.entries().get(0).converged()).isOne();
  }
}
