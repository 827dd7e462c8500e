package perceptron.lab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Dataset;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.internal.options.Limits;
import perceptron.core.learners.Averaged;
import perceptron.theory.Generators;

class RecipeTest {
  private static final Dataset NOISY =
      Generators.withNoise(Generators.separable(300, 4, 0.05, 1), 0.1, 1);

  @Test
  void textbookModelIsDeliveredIfItsRunConverges() {
    Dataset data = Generators.exponential(6);

    Recipe recipe = Recipe.of(data);

    assertThat(recipe.fellBack()).isFalse();
    assertThat(recipe.delivered().run().model()).isEqualTo(new PrimalTrainer().fit(data).model());
  }

  @Test
  void fallbackAveragesTwentyShuffledEpochsOnStandardisedRows() {
    Recipe recipe = Recipe.of(NOISY);

    Options expected =
        Options.defaults()
            .withLearner(new Averaged())
            .withOrder(Order.SHUFFLED)
            .withStandardize(true)
            .withMaxEpochs(20);
    assertThat(recipe.textbook().run().stop()).isEqualTo(StopReason.NOT_SEPARABLE);
    assertThat(recipe.delivered().run().model().scorers())
        .isEqualTo(new PrimalTrainer(expected).fit(NOISY).model().scorers());
  }

  @ParameterizedTest
  @CsvSource({"10, true", "11, false"})
  void rowsWithUnderATenthOfNonZerosStayUnscaled(int features, boolean scaled) {
    double[][] x = new double[2][features];
    x[0][0] = x[1][0] = 1;

    assertThat(Recipe.of(Dataset.of(x, 0, 1)).delivered().options().standardize())
        .isEqualTo(scaled);
  }

  @Test
  void dataTooLargeForAProofGetsAShortFirstRun() {
    Dataset wide = Generators.withNoise(Generators.separable(4000, 700, 0.01, 1), 0.2, 1);

    Run first = Recipe.of(wide).textbook().run();

    assertThat(first.stop()).isEqualTo(StopReason.EPOCH_LIMIT);
    assertThat(first.epochs())
        .isBetween(20L, Limits.computeDefaultPasses(wide.rows(), Options.defaults()) / 8);
  }

  @Test
  void middleClassStopsOneVsRestEarlyButNotTheJointRule() {
    Dataset line = Dataset.of(new double[][] {{10}, {11}, {12}}, 0, 1, 2);

    assertThat(Experiment.of(line, Options.defaults()).run().stop())
        .isEqualTo(StopReason.NOT_SEPARABLE);
    Run joint = Experiment.of(line, Options.defaults().withMulticlass(Multiclass.JOINT)).run();
    assertThat(joint.converged()).isTrue();
    assertThat(joint.epochs()).isGreaterThan(20);
  }

  @Test
  void sparseRowsGetTheSameProofAndTheSameModel() {
    Recipe sparse = Recipe.of(NOISY.sparse());

    assertThat(sparse.textbook().run().stop()).isEqualTo(StopReason.NOT_SEPARABLE);
    assertThat(sparse.delivered().run().model())
        .isEqualTo(Recipe.of(NOISY).delivered().run().model());
  }

  @Test
  void zeroWeightRowIsNotAWitness() {
    Dataset data = Dataset.of(new double[][] {{10}, {11}, {10}}, 0, 1, 1).withRowWeights(1, 1, 0);

    assertThat(Experiment.of(data, Options.defaults()).run().converged()).isTrue();
  }
}
