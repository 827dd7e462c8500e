package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Provenance;
import perceptron.core.Row;
import perceptron.core.Run;
import perceptron.core.Schema;
import perceptron.core.StopReason;

class MulticlassTest {
  /** Large enough for several row blocks and threads. */
  private static final Dataset DATA = BlobFixtures.generateData(1500, 90, 5, 17, 1);

  @ParameterizedTest
  @CsvSource({
    "classic, linear, CYCLIC",
    "classic, linear, REPEAT",
    "margin, linear, SHUFFLED_ONCE",
    "averaged, linear, SHUFFLED",
    "averaged, linear, RESTART",
    "pa1, linear, SHUFFLED",
    "averaged, rbf, SHUFFLED"
  })
  void oneVsRestMatchesIndependentBinaryRuns(String learner, String kernel, Order order) {
    Options options =
        BlobFixtures.createOptions(learner, kernel)
            .withOrder(order)
            .withMaxEpochs(3)
            .withMaxUpdates(500);
    List<Run> binaryRuns =
        DATA.classes().stream()
            .map(label -> new AutoTrainer(options).fit(DATA.againstTheRest(label)))
            .toList();

    for (int threads : new int[] {1, 3}) {
      for (Dataset data : List.of(DATA, DATA.sparse())) {
        Run run = new AutoTrainer(options.withThreads(threads)).fit(data);

        assertThat(run.updates()).isEqualTo(binaryRuns.stream().mapToLong(Run::updates).sum());
        assertThat(run.epochs())
            .isEqualTo(binaryRuns.stream().mapToLong(Run::epochs).max().orElseThrow());
        assertThat(run.trainingErrors())
            .isEqualTo(Evaluation.of(run.model(), data).errors())
            .isPositive();
        Row x = DATA.rows().get(7);
        assertThat(run.model().scores(x))
            .isEqualTo(
                binaryRuns.stream().mapToDouble(each -> each.model().scores(x)[0]).toArray());
      }
    }
  }

  @Test
  void aRunConvergesOnlyIfEveryClassDoes() {
    Dataset line = Dataset.of(new double[][] {{0}, {1}, {2}}, List.of("left", "middle", "right"));
    Options options = Options.defaults().withMaxEpochs(100);

    assertThat(new PrimalTrainer(options).fit(line).stop()).isEqualTo(StopReason.EPOCH_LIMIT);
    Run joint = new PrimalTrainer(options.withMulticlass(Multiclass.JOINT)).fit(line);
    assertThat(joint.converged()).isTrue();
    assertThat(joint.model().predict(1)).isEqualTo("middle");
  }

  @Test
  void exactTieGoesToTheFirstClass() {
    // In doubles 3·0.1 is above 0.3.
    LinearModel model =
        new LinearModel(
            new Provenance(Schema.unnamed(1), List.of("a", "b", "c")),
            List.of(
                new Hyperplane(new double[] {0}, 0.3),
                new Hyperplane(new double[] {0.1}, 0),
                new Hyperplane(new double[] {0}, 0)));

    assertThat(model.predict(3)).isEqualTo("a");
    assertThat(model.predict(3.1)).isEqualTo("b");
  }

  @Test
  void classAndRowWeightsMultiplyTheStep() {
    Dataset data =
        Dataset.of(new double[][] {{1, 0}, {0, 1}, {5, 5}, {0, 1}}, List.of("a", "b", "a", "b"))
            .withRowWeights(2, 7, 0, 1);
    Options options =
        Options.defaults().withRate(0.5).withClassWeights(ClassWeights.of(Map.of("a", 3.0)));

    Run run = new PrimalTrainer(options).fit(data);

    // The third row stays misclassified, but has weight 0.
    assertThat(run.model()).hasToString("-3*x1 + 3.5*x2 + 0.5 = 0");
    assertThat(run.converged()).isTrue();
    assertThat(run.trainingRows()).isEqualTo(3);
    assertThat(run.trainingErrors()).isZero();
    assertThat(run.arithmetic()).isEqualTo(Arithmetic.FLOAT);
  }

  @Test
  void balancedWeightsGiveEachClassTheSameTotal() {
    Dataset data = Dataset.of(new double[][] {{1}, {2}, {3}, {4}}, 0, 0, 0, 1);
    Options options = Options.defaults().withMaxEpochs(3);

    assertThat(
            new PrimalTrainer(options.withClassWeights(ClassWeights.BALANCED))
                .fit(data)
                .model()
                .scorers())
        .isEqualTo(
            new PrimalTrainer(options)
                .fit(data.withRowWeights(4 / 6.0, 4 / 6.0, 4 / 6.0, 2))
                .model()
                .scorers());
  }
}
