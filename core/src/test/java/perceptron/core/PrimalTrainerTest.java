package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static perceptron.core.DatasetTest.assertRejected;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PrimalTrainerTest {
  static final Dataset BOOK = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, 1, 1, -1);
  private static final double[][] TRUTH_TABLE = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
  private static final Dataset XOR = Dataset.of(TRUTH_TABLE, 0, 1, 1, 0);
  private static final Options DEFAULTS = Options.defaults();

  private static Run fit(Dataset data, Options options) {
    return new PrimalTrainer(options).fit(data);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "-1, +1", "no, yes"})
  void labelSpellingIsPreservedAndDoesNotAffectWeights(String no, String yes) {
    LinearModel model =
        fit(Dataset.of(TRUTH_TABLE, List.of(no, no, no, yes)), DEFAULTS).linearModel();

    assertThat(model.toString()).isEqualTo("3*x1 + 2*x2 - 4 = 0");
    assertThat(Arrays.stream(TRUTH_TABLE).map(model::predict)).containsExactly(no, no, no, yes);
  }

  @Test
  void updatesAndErrorsAreCountedSeparately() {
    Run run = fit(BOOK, DEFAULTS.withMaxEpochs(1));

    assertThat(run.updates()).isEqualTo(2);
    assertThat(run.trainingErrors()).isEqualTo(1);
    assertThat(run.loss()).isEqualTo(4);
  }

  @Test
  void epochLimitIsNotReportedAsConvergence() {
    Run run =
        new PrimalTrainer(DEFAULTS.withMaxEpochs(100)).fit(new double[][] {{10}, {11}}, -1, 1);

    assertThat(run.stop()).isEqualTo(StopReason.EPOCH_LIMIT);
    assertThat(run.trainingErrors()).isEqualTo(1);
  }

  @ParameterizedTest(name = "{0} with limits {1}, {2}")
  @CsvSource({
    "CYCLIC,  5, 99, EPOCH_LIMIT,  5, 7",
    "CYCLIC,  6, 99, CONVERGED,    6, 7",
    "CYCLIC, 99,  7, CONVERGED,    6, 7",
    "CYCLIC, 99,  2, UPDATE_LIMIT, 1, 2",
    "CYCLIC, 99,  5, UPDATE_LIMIT, 4, 5",
    "RESTART, 2, 99, EPOCH_LIMIT,  2, 6",
    "RESTART, 3, 99, CONVERGED,    3, 7",
    "RESTART, 3,  4, UPDATE_LIMIT, 2, 4",
    "REPEAT,  1, 99, EPOCH_LIMIT,  1, 3"
  })
  void aLimitIsReportedOnlyIfItEndedTheRun(
      Order order, int maxEpochs, int maxUpdates, StopReason stop, int epochs, int updates) {
    Run run =
        fit(BOOK, DEFAULTS.withOrder(order).withMaxEpochs(maxEpochs).withMaxUpdates(maxUpdates));

    assertThat(List.of(run.stop(), run.epochs(), run.updates()))
        .containsExactly(stop, (long) epochs, (long) updates);
  }

  @ParameterizedTest
  @EnumSource
  void xorTerminatesWithoutConvergenceInEveryOrder(Order order) {
    Run run = fit(XOR, DEFAULTS.withOrder(order));

    assertThat(run.stop())
        .isEqualTo(order.makesPasses() ? StopReason.EPOCH_LIMIT : StopReason.UPDATE_LIMIT);
    assertThat(order.makesPasses() && order != Order.REPEAT ? run.epochs() : run.updates())
        .isEqualTo(order == Order.REPEAT ? 4_000_000 : 1_000_000);
  }

  @Test
  void defaultLimitDependsOnNonZeroCount() {
    double[][] rows = new double[1000][200];
    int[] labels = new int[rows.length];
    for (double[] row : rows) {
      Arrays.fill(row, 0, 99, 1);
    }
    labels[0] = 1;

    assertThat(fit(Dataset.of(rows, labels), DEFAULTS.withOrder(Order.RESTART)).updates())
        .isEqualTo((1L << 32) / 100_000);
  }

  @Test
  void updateLimitDisablesTheDefaultEpochLimit() {
    assertThat(fit(XOR, DEFAULTS.withMaxUpdates(4_000_004)).epochs()).isEqualTo(1_000_001);
  }

  @Test
  void withoutABiasTheOriginIsAlwaysAMistake() {
    Run run =
        fit(
            Dataset.of(TRUTH_TABLE, 0, 1, 1, 1),
            DEFAULTS.withBias(false).withStart(Start.random()).withMaxEpochs(10));

    assertThat(run.linearModel().bias()).isZero();
    assertThat(run.updateCounts().get(0)).isEqualTo(10);
  }

  @Test
  void floatArithmeticRoundsAsAPlainLoopDoes() {
    Options plain = DEFAULTS.withArithmetic(Arithmetic.FLOAT);

    assertThat(fit(Dataset.of(TRUTH_TABLE, 0, 0, 0, 1), plain.withRate(0.1)).updates())
        .isEqualTo(8);
    assertThat(fit(Dataset.of(new double[][] {{1.0}, {1.2}}, 1, -1), plain).updates())
        .isEqualTo(21);
  }

  @ParameterizedTest
  @EnumSource
  void floatArithmeticIsExactOnIntegers(Order order) {
    Dataset and = Dataset.of(TRUTH_TABLE, 0, 0, 0, 1);
    for (Ties ties : Ties.values()) {
      Options options =
          DEFAULTS.withOrder(order).withTies(ties).withStart(Start.at(new double[] {-2, 1}, 1));

      assertThat(fit(and, options.withArithmetic(Arithmetic.FLOAT)).updateCounts())
          .isEqualTo(fit(and, options).updateCounts());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SHUFFLED", "SHUFFLED_ONCE", "RANDOM"})
  void seedDeterminesTheRun(Order order) {
    Trainer trainer = new PrimalTrainer(DEFAULTS.withOrder(order));

    assertThat(trainer.fit(BOOK).updateCounts()).isEqualTo(trainer.fit(BOOK).updateCounts());
    assertThat(
            LongStream.range(0, 20)
                .mapToObj(
                    seed -> fit(BOOK, DEFAULTS.withOrder(order).withSeed(seed)).updateCounts())
                .distinct())
        .hasSizeGreaterThan(1);
  }

  @Test
  void randomOrderSamplesMistakesUniformly() {
    // From w = 1 only the last three of forty rows are mistakes.
    double[][] rows = new double[40][];
    int[] labels = new int[40];
    Arrays.setAll(rows, i -> new double[] {i + 1});
    Arrays.setAll(labels, i -> i < 37 ? 1 : 0);
    Options singleUpdate =
        DEFAULTS.withOrder(Order.RANDOM).withStart(Start.at(new double[] {1}, 0)).withMaxUpdates(1);
    int[] selectionCounts = new int[40];
    for (int seed = 0; seed < 3000; seed++) {
      selectionCounts[
          fit(Dataset.of(rows, labels), singleUpdate.withSeed(seed)).updateCounts().indexOf(1L)]++;
    }

    for (int row = 37; row < 40; row++) {
      assertThat(selectionCounts[row]).isCloseTo(1000, within(90));
    }
  }

  @Test
  void standardisingReportsRawWeightsAndIgnoresAConstantColumn() {
    Dataset data =
        Dataset.of(new double[][] {{10, 0.1}, {20, 0.1}, {10, 0.1}, {20, 0.1}}, 0, 1, 0, 1);

    LinearModel model = fit(data, DEFAULTS.withStandardize(true)).linearModel();

    assertThat(model.learnedHyperplane().toString()).isEqualTo("2*x1 = 0");
    assertThat(model.toString()).isEqualTo("0.4*x1 - 6 = 0");
    assertThat(model.score(25, 7)).isEqualTo(4);
  }

  @Test
  void weightRoundingPreservesConvergence() {
    // After standardising, a row ends 10⁻¹⁶ from the line.
    Run run =
        fit(
            Dataset.of(new double[][] {{1, 2}, {1, 1}, {0, 0}}, 1, 0, 1),
            DEFAULTS.withStandardize(true));

    assertThat(run.converged()).isTrue();
    assertThat(run.trainingErrors()).isZero();
    assertThat(run.linearModel().weights()).containsExactly(new double[] {-4.5, 3}, within(1e-12));
  }

  @Test
  void anInterruptEndsTheRunWithAModel() {
    Observer interrupter =
        new Observer() {
          @Override
          public void onEpoch(Epoch epoch) {
            Thread.currentThread().interrupt();
          }
        };

    Run run = new PrimalTrainer().fit(BOOK, interrupter);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(run.stop()).isEqualTo(StopReason.INTERRUPTED);
    assertThat(run.linearModel().weights()).containsExactly(2, 2);
  }

  @ParameterizedTest
  @EnumSource
  void overflowIsRejectedUnlessStandardised(Arithmetic arithmetic) {
    Options options = DEFAULTS.withArithmetic(arithmetic);
    Dataset huge = Dataset.of(new double[][] {{1e200}, {-1e200}}, 0, 1);

    assertRejected(() -> fit(huge, options), "Overflow");
    assertRejected(() -> fit(BOOK, options.withRate(1e308)), "Overflow");
    assertThat(fit(huge, options.withStandardize(true)).converged()).isTrue();
  }

  @Test
  void invalidOptionsAreRejectedWithTheirCause() {
    for (double rate : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertRejected(() -> DEFAULTS.withRate(rate), "rate must be");
    }
    assertRejected(() -> DEFAULTS.withMaxEpochs(0), "epoch limit");
    assertRejected(() -> DEFAULTS.withMaxUpdates(-1), "update limit");
    assertRejected(() -> DEFAULTS.withThreads(0), "threads");
    assertRejected(() -> fit(Dataset.of(TRUTH_TABLE, 1, 1, 1, 1), DEFAULTS), "two classes");
    assertRejected(
        () -> fit(BOOK, DEFAULTS.withStart(Start.at(new double[3], 0))), "one weight for each");
    assertRejected(
        () -> fit(BOOK, DEFAULTS.withBias(false).withStart(Start.at(new double[2], 1))),
        "without a bias");
  }
}
