package perceptron.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.Ties;
import perceptron.core.internal.util.RandomStreams;
import perceptron.core.internal.util.Vectors;
import perceptron.core.learners.Learners;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.Visit;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Kernels;

/** An online mistake is a wrong prediction made before the row is learned. */
class OnlineMistakesTest {
  private static final int EPOCH_COUNT = 3;

  /** The classic rule, except that it declines every row whose first feature is negative. */
  private record SelectiveLearner(String name, String summary) implements StepLearner {
    SelectiveLearner() {
      this("selective", "declines some mistakes");
    }

    @Override
    public boolean triggers(Visit visit) {
      return visit.x().get(0) >= 0;
    }

    @Override
    public double step(Visit visit) {
      return 1;
    }
  }

  /** Small integers, so that scores tie and doubles are exact. */
  private static Dataset generateData(int classCount) {
    Random random = new Random(1);
    int[] labels = IntStream.range(0, 90).map(row -> row % classCount).toArray();
    double[][] x = new double[labels.length][4];
    for (int row = 0; row < x.length; row++) {
      int label = labels[row];
      Arrays.setAll(x[row], j -> random.nextInt(-2, 3) + (j == label ? 2 : 0));
    }
    return Dataset.of(x, labels);
  }

  /** The cumulative mistakes after each visit, from a model that is asked before it learns. */
  private static double[] predictThenLearn(Dataset data, Options options) {
    OnlineRun online =
        new AutoTrainer(options).online(data.schema(), data.classes().toArray(String[]::new));
    double[] cumulative = new double[EPOCH_COUNT * data.size() + 1];
    int visit = 0;
    for (int epoch = 0; epoch < EPOCH_COUNT; epoch++) {
      int[] order = IntStream.range(0, data.size()).toArray();
      if (options.order() == Order.SHUFFLED) {
        RandomStreams.forOrder(options.seed(), epoch).shuffle(order);
      }
      for (int row : order) {
        double[] scores = online.model().scores(data.rows().get(row));
        boolean isMistake =
            options.ties() == Ties.MISTAKE
                ? Vectors.computeMargin(scores, data.classIndex(row)) <= 0
                : Model.classOf(scores) != data.classIndex(row);
        visit++;
        cumulative[visit] = cumulative[visit - 1] + (isMistake ? 1 : 0);
        online.learn(data.row(row), data.label(row));
      }
    }
    return cumulative;
  }

  @ParameterizedTest
  @CsvSource({
    "classic, linear, 4, ONE_VS_REST, MISTAKE, CYCLIC",
    "classic, linear, 4, ONE_VS_REST, POSITIVE, SHUFFLED",
    "classic, linear, 4, JOINT, MISTAKE, SHUFFLED",
    "classic, poly, 3, ONE_VS_REST, MISTAKE, SHUFFLED",
    "margin, linear, 3, ONE_VS_REST, MISTAKE, SHUFFLED",
    "pa1, linear, 3, ONE_VS_REST, MISTAKE, SHUFFLED",
    "budget, linear, 3, ONE_VS_REST, MISTAKE, CYCLIC",
    "selective, linear, 2, ONE_VS_REST, MISTAKE, SHUFFLED",
    "selective, linear, 4, ONE_VS_REST, MISTAKE, CYCLIC",
    "selective, linear, 4, JOINT, MISTAKE, CYCLIC"
  })
  void comparisonCountsWrongPredictionsBeforeLearning(
      String learner,
      String kernel,
      int classCount,
      Multiclass multiclass,
      Ties ties,
      Order order) {
    Dataset data = generateData(classCount);
    Options options =
        Options.defaults()
            .withLearner(Learners.installed().find(learner).orElseGet(SelectiveLearner::new))
            .withKernel(Kernels.named(kernel, Map.of()))
            .withMulticlass(multiclass)
            .withTies(ties)
            .withOrder(order)
            .withMaxEpochs(EPOCH_COUNT);
    double[] expected = predictThenLearn(data, options);

    Comparison.Entry entry = Comparison.of(data, List.of(options), 1).entries().get(0);

    assertThat(IntStream.range(0, expected.length).mapToDouble(entry.curve()::after).toArray())
        .containsExactly(expected);
    assertThat(entry.mistakes().mean()).isEqualTo(expected[expected.length - 1]);
    assertThat(entry.updates().mean())
        .isEqualTo((double) new AutoTrainer(options).fit(data).updates());
  }

  @ParameterizedTest
  @EnumSource
  void noVisitHasTwoMistakes(Order order) {
    Options options = Options.defaults().withOrder(order).withMaxEpochs(1);

    Comparison comparison = Comparison.of(generateData(4), List.of(options), 1);

    MistakeCurve curve = comparison.entries().get(0).curve();
    assertThat(comparison.curvePoints()).hasSizeGreaterThan(50);
    for (long visitCount : comparison.curvePoints()) {
      assertThat(curve.after(visitCount)).isLessThanOrEqualTo((double) visitCount);
    }
  }

  @ParameterizedTest
  @CsvSource({"CYCLIC, 3", "SHUFFLED_ONCE, 3", "REPEAT, 3", "RESTART, 3", "RANDOM, 1", "WORST, 1"})
  void declinedRowIsAMistakeAtEachVisit(Order order, long expectedMistakes) {
    Dataset data = Dataset.of(new double[][] {{-1}, {0}}, 0, 1);
    Options options = Options.defaults().withLearner(new SelectiveLearner()).withOrder(order);

    Run run = new AutoTrainer(options).fit(data);

    assertThat(run.updates()).isOne();
    assertThat(run.mistakes()).isEqualTo(expectedMistakes);
    assertThat(run.stop()).isEqualTo(StopReason.STALLED);
    assertThat(run.trainingErrors()).isOne();
  }

  @Test
  void onlineRunCountsADeclinedRow() {
    Dataset data = Dataset.of(new double[][] {{-1}, {0}}, 0, 1);
    OnlineRun online =
        new AutoTrainer(Options.defaults().withLearner(new SelectiveLearner()))
            .online(data.schema());

    online.learn(data);

    assertThat(online.updates()).isOne();
    assertThat(online.mistakes()).isEqualTo(2);
  }
}
