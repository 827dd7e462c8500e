package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.Run;
import perceptron.core.internal.training.PerceptronFactory;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;
import perceptron.core.learners.Averaged;
import perceptron.dual.internal.CachedGram;
import perceptron.dual.internal.DualPerceptronFactory;

class KernelTest {
  private static final Dataset DATA = BlobFixtures.generateData(300, 30, 3, 17, 2);

  @ParameterizedTest
  @CsvSource({"averaged, rbf", "pa1, rbf", "voted, poly", "margin, poly", "pa2, linear"})
  void fullGramCachedGramAndSparseRowsAreBitIdentical(String learner, String kernel) {
    Options options = BlobFixtures.createOptions(learner, kernel).withMaxEpochs(4);
    Model expected = new DualTrainer(options).fit(DATA).model();

    for (Dataset data : List.of(DATA, DATA.sparse())) {
      assertThat(new DualTrainer(options).fit(data).model()).isEqualTo(expected);
      for (int cacheCapacity : new int[] {1, 5, 40}) {
        PerceptronFactory cached =
            new DualPerceptronFactory(p -> new CachedGram(p, 8L * p.n * cacheCapacity));
        assertThat(
                TrainingSession.fit(new TrainingData(data, options, null), cached, Observer.NONE)
                    .model())
            .isEqualTo(expected);
      }
    }
    assertThat(expected.scores(DATA.rows())[9])
        .isEqualTo(expected.scores(DATA.sparse().rows().get(9)));
  }

  @Test
  void lambdaIsAValidKernel() {
    Kernel squared = (a, b) -> Math.pow(1 + Row.of(a).dot(b), 2);
    Dataset data = BlobFixtures.generateData(200, 3, 2, 0, 3);
    Options options = Options.defaults().withLearner(new Averaged());

    Run run = new AutoTrainer(options.withKernel(squared)).fit(data);

    assertThat(run.model().scores(data.rows()))
        .isEqualTo(
            new AutoTrainer(options.withKernel(new Polynomial(2)))
                .fit(data)
                .model()
                .scores(data.rows()));
    assertThatThrownBy(() -> new AutoTrainer(options.withKernel((a, b) -> Double.NaN)).fit(data))
        .hasMessageContaining("must give finite numbers");
  }

  @Test
  void gaussianIsAccurateFarFromTheOrigin() {
    // From the dot products alone, these distances would be lost in rounding.
    Rows rows = Rows.of(new double[][] {{1.7e9, 1, 0, 0}, {1.7e9 + 1, 3, 0, 0}});

    assertThat(Gram.of(rows, Rbf.ofGamma(0.1), 1).data)
        .containsExactly(new double[] {1, Math.exp(-0.5), Math.exp(-0.5), 1}, within(1e-15));
  }

  @Test
  void defaultWidthScalesWithTheRows() {
    Rows square = Rows.of(new double[][] {{0, 0}, {0, 20}, {20, 0}, {20, 20}});

    assertThat(new Rbf().fittedTo(square).gamma()).isEqualTo(1 / 200.0);
    assertThat(Rbf.ofWidth(0.5).fittedTo(square).gamma()).isEqualTo(1 / 50.0);
    assertThat(new Rbf().fittedTo(Rows.of(new double[][] {{3}, {3}})).gamma()).isEqualTo(1);
  }

  @Test
  void linearDualMatchesPrimalWeightsWithinRounding() {
    Options options = BlobFixtures.createOptions("pa1", "linear").withMaxEpochs(3);
    Dataset binaryData = DATA.againstTheRest("0");

    assertThat(new DualTrainer(options).fit(binaryData).linearModel().weights())
        .containsExactly(
            new PrimalTrainer(options).fit(binaryData).linearModel().weights(), within(1e-12));
  }
}
