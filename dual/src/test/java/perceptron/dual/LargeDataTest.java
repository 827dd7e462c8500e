package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.StopReason;

/**
 * Covers behaviour that requires large data: threads, a change of filter, and drift over many
 * updates.
 */
class LargeDataTest {
  private static Dataset generateData(int n, int d, double noise, ToDoubleFunction<Random> entry) {
    Random random = new Random(n + d);
    double[] trueWeights = random.doubles(d, -1, 1).toArray();
    DMatrixRMaj rows = new DMatrixRMaj(n, d);
    int[] labels = new int[n];
    for (int i = 0; i < n; i++) {
      double score = 0;
      for (int j = 0; j < d; j++) {
        rows.set(i, j, entry.applyAsDouble(random));
        score += trueWeights[j] * rows.get(i, j);
      }
      labels[i] = (score > 0) != (random.nextDouble() < noise) ? 1 : -1;
    }
    return Dataset.of(rows, labels);
  }

  /** On normal values no score comes within rounding of zero, so plain doubles are an oracle. */
  @ParameterizedTest
  @CsvSource({
    "150001, 7, 0, CYCLIC",
    "60001, 19, 0.05, CYCLIC",
    "40001, 101, 0, CYCLIC",
    "40001, 101, 0.05, CYCLIC",
    "5001, 101, 0.05, SHUFFLED",
    "40001, 19, 0, SHUFFLED_ONCE"
  })
  void updatesMatchFloatArithmeticForAnyThreadCount(int n, int d, double noise, Order order) {
    Dataset data = generateData(n, d, noise, Random::nextGaussian);
    Options options = Options.defaults().withOrder(order).withMaxEpochs(4);

    Run plain = new PrimalTrainer(options.withArithmetic(Arithmetic.FLOAT)).fit(data);
    Run singleThreaded = new PrimalTrainer(options.withThreads(1)).fit(data);
    Run multiThreaded = new PrimalTrainer(options.withThreads(3)).fit(data);

    assertThat(singleThreaded.updateCounts().equals(plain.updateCounts())).isTrue();
    assertThat(multiThreaded.model()).isEqualTo(singleThreaded.model());
    assertThat(multiThreaded.loss()).isEqualTo(singleThreaded.loss());
    assertThat(multiThreaded.trainingErrors())
        .isEqualTo(Evaluation.of(multiThreaded.model(), data).errors());
  }

  /** Integers add exactly in doubles, including ties, and dividing them by 100 changes no sign. */
  @Test
  void aDecimalPlaceThatOnlyTheLastRowsNeedStillGivesExactWeights() {
    Dataset integers = generateData(50_000, 12, 0.05, random -> 10 * random.nextInt(-3, 4));
    integers.matrix().set(49_998, 3, 7);
    integers.matrix().set(49_999, 3, -7);
    DMatrixRMaj hundredths = integers.matrix().copy();
    for (int index = 0; index < hundredths.data.length; index++) {
      hundredths.data[index] /= 100;
    }
    int[] labels = new int[integers.size()];
    for (int row = 0; row < labels.length; row++) {
      labels[row] = row < 49_998 ? integers.classIndex(row) : 0;
    }
    Options options = Options.defaults().withBias(false).withMaxEpochs(3);

    Run expected =
        new PrimalTrainer(options.withArithmetic(Arithmetic.FLOAT)).fit(integers.matrix(), labels);
    Run actual = new PrimalTrainer(options).fit(hundredths, labels);

    assertThat(actual.updateCounts().equals(expected.updateCounts())).isTrue();
    for (int j = 0; j < 12; j++) {
      assertThat(actual.linearModel().hyperplane().weights()[j])
          .isEqualTo(expected.linearModel().hyperplane().weights()[j] / 100);
    }
  }

  /** Thirds tie often and lie on no grid, so these runs often fall back to exact arithmetic. */
  @ParameterizedTest
  @CsvSource({"3000, 6, 3", "3000, 24, 7", "3000, 40, 1000"})
  void everyRouteMatchesTheOracleAfterManyUpdates(int n, int d, int parts) {
    Dataset data =
        generateData(n, d, 0.2, random -> random.nextInt(-parts, parts + 1) / (parts + 0.0) / 3);
    double[][] x = new double[n][];
    int[] y = new int[n];
    for (int row = 0; row < n; row++) {
      x[row] = data.row(row);
      y[row] = 2 * data.classIndex(row) - 1;
    }
    Options options = Options.defaults().withMaxEpochs(4);
    Route.Recording first = Route.ALL.get(0).fit(data, options);
    ExactPerceptronOracle expected = new ExactPerceptronOracle(x, y, first.start(), options);

    for (Route route : Route.ALL) {
      assertThat(route.fit(data, options).updatedRows().equals(expected.updatedRows))
          .as("%s", route)
          .isTrue();
    }
  }

  @Test
  void interruptFlagIsPreservedAcrossParallelWork() {
    Dataset data = generateData(40_001, 30, 0.05, Random::nextGaussian);

    Thread.currentThread().interrupt();
    Run run = new PrimalTrainer(Options.defaults().withThreads(2)).fit(data);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(run.stop()).isEqualTo(StopReason.INTERRUPTED);
  }
}
