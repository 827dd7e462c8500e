package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Ballot;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Provenance;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.Run;
import perceptron.core.Schema;
import perceptron.core.Trainer;
import perceptron.core.VotedModel;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Pocket;

class OnlineTest {
  private static final Dataset BOOK = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, 1, 1, -1);
  private static final Options AVERAGED =
      Options.defaults().withLearner(new Averaged()).withOrder(Order.CYCLIC);

  @Test
  void theAverageIsNotOffByOne() {
    OnlineRun online = new AutoTrainer(AVERAGED).online(BOOK.schema());
    for (int epoch = 0; epoch < 6; epoch++) {
      online.learn(BOOK);
    }

    Hyperplane expected = new Hyperplane(new double[] {31 / 18.0, 31 / 18.0}, -23 / 18.0);
    assertThat(online.model().scorers()).containsExactly(expected);
    Options sixEpochs = AVERAGED.withMaxEpochs(6);
    for (Trainer trainer : List.of(new PrimalTrainer(sixEpochs), new DualTrainer(sixEpochs))) {
      assertThat(trainer.fit(BOOK).model().scorers()).containsExactly(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "classic, linear, ONE_VS_REST",
    "classic, linear, JOINT",
    "averaged, linear, JOINT",
    "voted, linear, ONE_VS_REST",
    "second-order, linear, ONE_VS_REST",
    "pa1, poly, JOINT",
    "voted, poly, ONE_VS_REST",
    "projectron, poly, ONE_VS_REST"
  })
  void addingAClassPreservesExistingScores(String learner, String kernel, Multiclass rule) {
    OnlineRun online =
        new AutoTrainer(BlobFixtures.createOptions(learner, kernel).withMulticlass(rule))
            .online(Schema.unnamed(2));
    for (int round = 0; round < 20; round++) {
      online.learn(new double[] {1, 0}, "a");
      online.learn(new double[] {0, 1}, "b");
    }
    Model before = online.model();

    online.learn(Row.of(-1, -1), "c", 0);
    double[] scores = online.model().scores(Row.of(0.2, 0.9));
    assertThat(scores[1] - scores[0])
        .isPositive()
        .isCloseTo(
            before.score(0.2, 0.9) * (rule == Multiclass.JOINT ? 1 : 2), withinPercentage(3));

    for (int round = 0; round < 60; round++) {
      online.learn(new double[] {-1, -1}, "c");
      online.learn(new double[] {1, 0}, "a");
      online.learn(new double[] {0, 1}, "b");
    }
    Model after = online.model();
    assertThat(after.classes()).containsExactly("a", "b", "c");
    assertThat(List.of(after.predict(1, 0), after.predict(0, 1), after.predict(-1, -1)))
        .containsExactly("a", "b", "c");
    assertThat(before.classes()).containsExactly("a", "b");
  }

  @ParameterizedTest
  @CsvSource({
    "averaged, linear",
    "voted, linear",
    "pa2, linear",
    "second-order, linear",
    "averaged, rbf",
    "budget, rbf",
    "projectron, rbf"
  })
  void onlineRunResumesAfterAnyRow(String learner, String kernel) {
    Dataset data = BlobFixtures.generateData(40, 4, 4, 17, 5);
    Options options = BlobFixtures.createOptions(learner, kernel);
    Trainer trainer =
        new AutoTrainer(learner.equals("budget") ? options.withParameter("budget", 5) : options);
    OnlineRun uninterrupted = trainer.online(data.schema());
    uninterrupted.learn(data);

    OnlineRun resumed = trainer.online(data.schema());
    double[] reused = new double[4];
    for (int row = 0; row < data.size(); row++) {
      System.arraycopy(data.row(row), 0, reused, 0, 4);
      resumed.learn(reused, data.label(row));
      resumed = row == 0 ? resumed : trainer.online(resumed.model());
    }

    assertThat(resumed.model()).isEqualTo(uninterrupted.model());
  }

  @ParameterizedTest
  @CsvSource({"pa1, linear", "second-order, linear", "budget, rbf", "projectron, rbf"})
  void onlineRunMatchesFitInCyclicOrder(String learner, String kernel) {
    Dataset data = BlobFixtures.generateData(200, 20, 3, 17, 6);
    Trainer trainer =
        new AutoTrainer(
            BlobFixtures.createOptions(learner, kernel).withOrder(Order.CYCLIC).withMaxEpochs(2));
    Run run = trainer.fit(data);

    OnlineRun declared = trainer.online(data.schema(), "0", "1", "2");
    declared.learn(data);
    declared.learn(data);

    assertThat(declared.model().scorers()).isEqualTo(run.model().scorers());
    assertThat(List.of(declared.updates(), declared.mistakes()))
        .containsExactly(run.updates(), run.mistakes());
  }

  @Test
  void vectorAbstainsOnItsBoundary() {
    // The last vector is 0.1 + 0.2 − 0.3, which is not 0 in doubles.
    Ballot ballot =
        new Ballot(
            null, new int[] {0, 1, 2}, new double[] {1, 1, -1}, new long[] {0, 1, 1, 8}, false);
    Model model =
        new VotedModel(
            new Provenance(Schema.unnamed(1), List.of("a", "b")),
            Kernel.linear(),
            Rows.of(new double[][] {{0.1}, {0.2}, {0.3}}),
            List.of(ballot));

    assertThat(model.score(1)).isEqualTo(0.2);
  }

  @ParameterizedTest
  @EnumSource(Order.class)
  void resumingIsBitIdenticalOnShortDecimals(Order order) {

    for (Dataset data : List.of(BOOK, BlobFixtures.generateData(25, 5, 5, 1, 3))) {
      for (String learner : List.of("classic", "margin", "pocket", "averaged", "voted")) {
        Options options =
            BlobFixtures.createOptions(learner, "linear").withOrder(order).withRate(0.1);
        Trainer half = new AutoTrainer(options.withMaxEpochs(5));
        Run first = half.fit(data);
        // Under repeat, the cap on updates can end a run within an epoch.
        if (order == Order.REPEAT && first.updates() >= 5L * data.size()) {
          continue;
        }

        Run second = half.resume(first.model(), data);

        Run expected = new AutoTrainer(options.withMaxEpochs(10)).fit(data);
        assertThat(second.model().scores(data.rows()))
            .as(learner)
            .isEqualTo(expected.model().scores(data.rows()));
        assertThat(first.updates() + second.updates()).as(learner).isEqualTo(expected.updates());
        assertThat(second.stop()).as(learner).isEqualTo(expected.stop());
      }
    }
  }

  @Test
  void aResumedRunKeepsItsScalingAndTakesRowsOfOneNewClass() {
    Trainer trainer = new AutoTrainer(AVERAGED.withStandardize(true).withKernel(new Rbf()));
    Model first = trainer.fit(BOOK).model();

    Model second = trainer.resume(first, Dataset.of(new double[][] {{9, 0}}, 7)).model();

    assertThat(second.classes()).containsExactly("-1", "1", "7");
    assertThat(second.scaling()).isEqualTo(first.scaling());
    assertThat(second.options()).isEqualTo(first.options());
    assertThat(second.predict(9, 0)).isEqualTo("7");
  }

  @Test
  void rejectedRowLeavesTheStateUnchanged() {
    OnlineRun online = new PrimalTrainer(AVERAGED).online(BOOK.schema());
    online.learn(BOOK);
    Model before = online.model();

    assertThatThrownBy(() -> online.learn(new double[] {1}, "new"))
        .hasMessageContaining("number of values");
    assertThatThrownBy(() -> online.learn(new double[] {1, Double.NaN}, "new"))
        .hasMessageContaining("NaN");
    assertThatThrownBy(() -> online.learn(new double[] {1, 1e200}, "new"))
        .hasMessageContaining("Overflow");
    assertThatThrownBy(() -> online.learn(Row.of(1, 1), "new", -1)).hasMessageContaining("weight");
    assertThatThrownBy(() -> online.learn(Row.of(1, 1), "")).hasMessageContaining("label is empty");

    assertThat(online.model()).isEqualTo(before);
  }

  @Test
  void unsupportedOnlineOptionsAreRejected() {
    Model model = new PrimalTrainer(AVERAGED).fit(BOOK).model();

    assertRejected(AVERAGED.withLearner(new Pocket()), "a stream keeps none");
    assertRejected(AVERAGED.withStandardize(true), "Fit a first batch");
    assertRejected(AVERAGED.withKernel(new Rbf()), "takes its width from all the rows");
    assertRejected(AVERAGED.withClassWeights(ClassWeights.BALANCED), "size of each class");
    assertThatThrownBy(() -> new PrimalTrainer().online(model))
        .hasMessageContaining("learner: averaged, not classic");
    assertThatThrownBy(() -> new DualTrainer(AVERAGED).online(model))
        .hasMessageContaining("state of the primal form");
    assertThatThrownBy(() -> new PrimalTrainer().online(BOOK.schema(), "a").model())
        .hasMessageContaining("two different classes");
  }

  private static void assertRejected(Options options, String reason) {
    assertThatThrownBy(() -> new AutoTrainer(options).online(BOOK.schema()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "margin", "pocket", "averaged", "voted", "pa1"})
  void kernelResumingMatchesWithinRounding(String learner) {
    Dataset data = BlobFixtures.generateData(25, 5, 5, 1, 3);
    Options options = BlobFixtures.createOptions(learner, "rbf");
    Trainer half = new AutoTrainer(options.withMaxEpochs(1));

    double[][] resumed = half.resume(half.fit(data).model(), data).model().scores(data.rows());

    double[][] expected =
        new AutoTrainer(options.withMaxEpochs(2)).fit(data).model().scores(data.rows());
    for (int row = 0; row < expected.length; row++) {
      assertThat(resumed[row]).containsExactly(expected[row], within(1e-9));
    }
  }
}
