package perceptron.dual.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.reference.ReferencePrimalPerceptron;
import perceptron.dual.Gram;

class ReferencePerceptronsTest {
  @Test
  void bothFormsSolveTheTextbookExample() {
    DMatrixRMaj rows = new DMatrixRMaj(new double[][] {{3, 3}, {4, 3}, {1, 1}});
    int[] y = {1, 1, -1};

    var primal = ReferencePrimalPerceptron.fit(rows, y, 1, Long.MAX_VALUE);
    var dual = ReferenceDualPerceptron.fit(Gram.of(rows), y, 1, Long.MAX_VALUE);

    assertThat(primal.w().data).containsExactly(1, 1);
    assertThat(primal.b()).isEqualTo(-3);
    assertThat(dual.alpha()).containsExactly(2, 0, 5);
    assertThat(dual.b()).isEqualTo(-3);
  }

  /** Doubles are exact on small integers, and random labels never converge. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 9})
  void bothFormsMakeTheTrainersUpdatesUpToTheEpochLimit(int maxEpochs) {
    Random random = new Random(maxEpochs);
    DMatrixRMaj rows = DMatrixRMaj.wrap(60, 3, random.ints(180, -4, 5).asDoubleStream().toArray());
    int[] y = random.ints(60, 0, 2).map(bit -> 2 * bit - 1).toArray();
    Run expected =
        new PrimalTrainer(Options.defaults().withRate(0.5).withMaxEpochs(maxEpochs)).fit(rows, y);

    var primal = ReferencePrimalPerceptron.fit(rows, y, 0.5, maxEpochs);
    var dual = ReferenceDualPerceptron.fit(Gram.of(rows), y, 0.5, maxEpochs);

    assertThat(primal.w().data).containsExactly(expected.linearModel().weights());
    assertThat(Arrays.stream(primal.updateCounts())).isEqualTo(expected.updateCounts());
    assertThat(Arrays.stream(dual.alpha()).mapToLong(alpha -> (long) (alpha / 0.5)))
        .isEqualTo(expected.updateCounts());
    assertThat(new double[] {primal.b(), dual.b()}).containsOnly(expected.linearModel().bias());
  }
}
