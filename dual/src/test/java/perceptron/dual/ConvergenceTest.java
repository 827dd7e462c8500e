package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Multiclass;
import perceptron.core.Observer;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Schema;
import perceptron.core.StopReason;
import perceptron.core.StreamRun;
import perceptron.core.Ties;

/** A run converges only if the model that it delivers has no training error. */
class ConvergenceTest {
  private static final Dataset TWO_ROWS = Dataset.of(new double[][] {{3}, {9}}, 0, 1);

  private record SingleBatchStream(Dataset data, boolean repeats) implements DataStream {
    @Override
    public Schema schema() {
      return data.schema();
    }

    @Override
    public List<String> classes() {
      return data.classes();
    }

    @Override
    public void read(Predicate<Dataset> reader) {
      var unused = reader.test(data);
    }
  }

  /** Up to 12 rows with one decimal, in clusters that one-vs-rest can separate. */
  private static Dataset generateSeparableData(int classCount, int seed) {
    Random random = new Random(1_000_003L * seed);
    int[][] centres = {{0, 0}, {25, 0}, {0, 25}};
    int[] labels = IntStream.range(0, random.nextInt(3, 13)).map(i -> i % classCount).toArray();
    double[][] x = new double[labels.length][2];
    for (int row = 0; row < x.length; row++) {
      int[] centre = centres[labels[row]];
      Arrays.setAll(x[row], j -> (centre[j] + random.nextInt(-5, 6)) / 10.0);
    }
    return Dataset.of(x, labels);
  }

  private static Options createCyclicOptions(String learner) {
    return BlobFixtures.createOptions(learner, "linear").withOrder(Order.CYCLIC);
  }

  @ParameterizedTest
  @CsvSource({
    "pa, linear, 2, ONE_VS_REST",
    "pa2, linear, 3, ONE_VS_REST",
    "pa1, poly, 3, JOINT",
    "averaged, linear, 2, ONE_VS_REST",
    "averaged, linear, 3, ONE_VS_REST",
    "averaged, linear, 3, JOINT",
    "averaged, rbf, 3, ONE_VS_REST",
    "voted, linear, 3, ONE_VS_REST",
    "voted, poly, 2, ONE_VS_REST",
    "classic, linear, 3, JOINT",
    "pocket, linear, 3, ONE_VS_REST"
  })
  void convergedModelHasNoTrainingErrors(
      String learner, String kernel, int classCount, Multiclass multiclass) {
    int convergedCount = 0;
    for (int seed = 1; seed <= 100; seed++) {
      Dataset data = generateSeparableData(classCount, seed);
      Options options =
          BlobFixtures.createOptions(learner, kernel).withMulticlass(multiclass).withSeed(seed);
      List<Integer> errorsByEpoch = new ArrayList<>();

      Run run =
          new AutoTrainer(options)
              .fit(data, Observer.ofEpochs(epoch -> errorsByEpoch.add(epoch.errors())));

      if (run.converged()) {
        convergedCount++;
        assertThat(Evaluation.countErrors(run.model(), data)).as("seed %s", seed).isZero();
        assertThat(errorsByEpoch).as("seed %s", seed).endsWith(0);
      }
    }
    assertThat(convergedCount).isGreaterThan(80);
  }

  @ParameterizedTest
  @ValueSource(strings = {"averaged", "voted"})
  void skippedEpochsGiveTheModelOfExecutedEpochs(String learner) {
    Options options = createCyclicOptions(learner);
    List<Long> epochNumbers = new ArrayList<>();

    Run run =
        new AutoTrainer(options)
            .fit(TWO_ROWS, Observer.ofEpochs(epoch -> epochNumbers.add(epoch.number())));

    OnlineRun online = new AutoTrainer(options).online(TWO_ROWS.schema());
    LongStream.range(0, run.epochs()).forEach(epoch -> online.learn(TWO_ROWS));
    assertThat(run.converged()).isTrue();
    assertThat(run.model().scorers()).isEqualTo(online.model().scorers());
    assertThat(epochNumbers).isEqualTo(LongStream.rangeClosed(1, run.epochs()).boxed().toList());
  }

  @Test
  void hugeEpochLimitIsCountedWithoutRunningIt() {
    Run classic = new PrimalTrainer().fit(TWO_ROWS);

    Run run =
        new PrimalTrainer(createCyclicOptions("averaged").withMaxEpochs(1_000_000_000_000L))
            .fit(TWO_ROWS);

    assertThat(run.epochs()).isEqualTo(1_000_000_000_000L);
    assertThat(run.linearModel().bias()).isCloseTo(classic.linearModel().bias(), within(1e-9));
  }

  /** The expected weights are those of scikit-learn's SGDClassifier. */
  @Test
  void passiveAggressiveRunsEveryGivenEpoch() {
    Dataset data = Dataset.of(new double[][] {{1, 0}, {1, 1}, {0, 1}}, 1, 1, -1);

    Run run =
        new PrimalTrainer(createCyclicOptions("pa1").withBias(false).withMaxEpochs(20)).fit(data);

    assertThat(run.converged()).isTrue();
    assertThat(run.linearModel().weights()).containsExactly(2 - 0x1p-19, -1);
  }

  @ParameterizedTest
  @CsvSource({"averaged, 0", "averaged, 30", "pa, 0", "pa1, 30"})
  void streamStopsWhereTheRunInMemoryDoes(String learner, int maxEpochs) {
    Options options = createCyclicOptions(learner).withArithmetic(Arithmetic.FLOAT);
    PrimalTrainer trainer =
        new PrimalTrainer(maxEpochs == 0 ? options : options.withMaxEpochs(maxEpochs));
    for (int seed = 1; seed <= 40; seed++) {
      Dataset data = generateSeparableData(2 + seed % 2, seed);
      Run expected = trainer.fit(data);

      StreamRun run = trainer.fit(new SingleBatchStream(data, true));

      assertThat(run.model().scorers()).isEqualTo(expected.model().scorers());
      assertThat(run.stop()).isEqualTo(expected.stop());
      assertThat(run.epochs()).isEqualTo(expected.epochs());
    }
  }

  @Test
  void singlePassStreamDoesNotReportConvergence() {
    PrimalTrainer trainer = new PrimalTrainer(createCyclicOptions("averaged"));
    long cleanEpoch = new PrimalTrainer().fit(TWO_ROWS).epochs();
    Run lagging =
        new PrimalTrainer(createCyclicOptions("averaged").withMaxEpochs(cleanEpoch)).fit(TWO_ROWS);

    StreamRun run = trainer.resume(lagging.model(), new SingleBatchStream(TWO_ROWS, false));

    assertThat(Evaluation.countErrors(run.model(), TWO_ROWS)).isOne();
    assertThat(run.stop()).isEqualTo(StopReason.EPOCH_LIMIT);
  }

  /** The running weights leave the positive row on their boundary, so the mean never reaches it. */
  @Test
  void averageThatCanNeverSeparateStalls() {
    Dataset data = Dataset.of(new double[][] {{-1}, {0}}, 0, 1);

    Run run = new PrimalTrainer(createCyclicOptions("averaged").withTies(Ties.POSITIVE)).fit(data);

    assertThat(run.stop()).isEqualTo(StopReason.STALLED);
    assertThat(run.trainingErrors()).isOne();
  }

  @Test
  void weightsAreRoundedSoThatHugeColumnsStillCancel() {
    double[][] x = {{2e19, 2e38, -3e19, -1e38}, {0, -2e38, -3e19, 1e38}, {0, -1e38, 0, 0}};

    Run run = new PrimalTrainer().fit(x, 0, 0, 1);

    assertThat(run.converged()).isTrue();
    assertThat(run.trainingErrors()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pa", "pa1", "pa2"})
  void classWeightNeverRaisesAMarginAboveOne(String learner) {
    Dataset data = BlobFixtures.generateData(200, 3, 2, 2, 1);
    Options options =
        createCyclicOptions(learner).withClassWeights(ClassWeights.of(Map.of("1", 5.0)));
    OnlineRun online = new PrimalTrainer(options).online(data.schema(), "0", "1");

    for (int row = 0; row < data.size(); row++) {
      if (online.learn(data.row(row), data.label(row))) {
        double margin = (2 * data.classIndex(row) - 1) * online.model().score(data.row(row));
        assertThat(margin).isLessThan(1 + 1e-12);
      }
    }
    assertThat(online.updates()).isGreaterThan(20);
  }
}
