package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.KernelModel;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.internal.options.MistakeObserver;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;

/** Every learner follows its rule on columns whose scales run from 1e-9 to 1e12. */
class FeatureScaleTest {
  private static final int SEED_COUNT = 60;
  private static final int ROW_COUNT = 12;

  /** Winnow takes only features of 0 or 1, so they have no scale. */
  static Stream<Options> listSettings() {
    return Stream.concat(
        Learners.installed().all().stream()
            .map(Learner::name)
            .filter(name -> !name.equals("winnow"))
            .map(FeatureScaleTest::createOptions),
        Stream.of(
            createOptions("budget").withParameter("budget", 5),
            createOptions("projectron").withParameter("epsilon", 0)));
  }

  private static Options createOptions(String learner) {
    return BlobFixtures.createOptions(learner, "linear").withOrder(Order.CYCLIC).withMaxEpochs(3);
  }

  /** Three columns, each with its own scale. Some have an offset, as timestamps do. */
  private static Dataset generateData(int seed) {
    Random random = new Random(1_000_003L * seed);
    double[][] x = new double[ROW_COUNT][3];
    for (int j = 0; j < 3; j++) {
      int exponent = 3 * random.nextInt(-3, 5) - 4;
      int offset = random.nextInt(4) == 0 ? 160_000 : 0;
      for (double[] row : x) {
        row[j] = Double.parseDouble((offset + random.nextInt(-9999, 10_000)) + "e" + exponent);
      }
    }
    return Dataset.of(
        x, IntStream.range(0, ROW_COUNT).map(row -> row < 2 ? row : random.nextInt(2)).toArray());
  }

  @ParameterizedTest
  @MethodSource("listSettings")
  void matchesTheHighPrecisionOracle(Options options) {
    int comparedCount = 0;
    for (int seed = 1; seed <= SEED_COUNT; seed++) {
      Dataset data = generateData(seed);
      HighPrecisionOracle oracle = new HighPrecisionOracle(data, options);
      if (oracle.hasNearTie) {
        continue;
      }
      comparedCount++;
      List<Long> mistakeVisits = new ArrayList<>();

      Run run = new AutoTrainer(options).fit(data, (MistakeObserver) mistakeVisits::add);

      assertThat(mistakeVisits).as("seed %s", seed).isEqualTo(oracle.mistakeVisits);
      double[] expected = oracle.computeMargins();
      double tolerance = 1e-8 * Arrays.stream(expected).map(Math::abs).max().orElseThrow();
      double[] margins = new double[ROW_COUNT];
      Arrays.setAll(margins, i -> (2 * data.classIndex(i) - 1) * run.model().score(data.row(i)));
      assertThat(margins).as("seed %s", seed).containsExactly(expected, within(tolerance));
      if (options.learner() instanceof SupportLearner) {
        assertThat(((KernelModel) run.model()).expansions().get(0).rows())
            .hasSize(oracle.getStoredRowCount());
      }
    }
    assertThat(comparedCount).isGreaterThan(SEED_COUNT * 3 / 4);
  }

  @Test
  void secondOrderSeparatesLargeValues() {
    Dataset data = Dataset.of(new double[][] {{1e9}, {2e9}}, -1, 1);

    Run run = new AutoTrainer(createOptions("second-order").withoutLimits()).fit(data);

    assertThat(run.converged()).isTrue();
    assertThat(run.updates()).isEqualTo(3);
    assertThat(run.linearModel().weights()[0]).isCloseTo(5e-10, within(1e-23));
    assertThat(run.linearModel().bias()).isCloseTo(-0.75, within(1e-14));
  }

  @ParameterizedTest
  @CsvSource({"1e5, linear", "1e9, linear", "1e12, linear", "1e100, linear", "1e12, poly"})
  void projectronStoresARowThatDiffersOnlyInASmallColumn(double salary, String kernel) {
    Dataset data = Dataset.of(new double[][] {{salary, -1}, {salary, 1}}, 0, 1);

    Run run =
        new AutoTrainer(BlobFixtures.createOptions("projectron", kernel).withOrder(Order.CYCLIC))
            .fit(data);

    assertThat(run.converged()).isTrue();
    assertThat(run.updates()).isEqualTo(2);
    assertThat(run.model().predict(data.rows())).containsExactly("0", "1");
  }

  /** The kernel matrix of many points in a plane is singular to rounding. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-9, 1e-4})
  void projectronWithATinyEpsilonMatchesTheGaussianPerceptron(double epsilon) {
    Dataset data = BlobFixtures.generateData(400, 2, 2, 17, 3);
    Options classic = BlobFixtures.createOptions("classic", "rbf").withMaxEpochs(3);
    Options projectron =
        classic
            .withLearner(new Projectron())
            .withParameter("epsilon", epsilon)
            .withOrder(Order.CYCLIC);
    Run expected = new AutoTrainer(classic).fit(data);

    Run run = new AutoTrainer(projectron).fit(data);

    assertThat(run.updateCounts()).isEqualTo(expected.updateCounts());
    assertThat(((KernelModel) run.model()).support())
        .hasSizeLessThan(((KernelModel) expected.model()).support().size());
  }
}
