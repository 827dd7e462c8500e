package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;

class AutoTrainerTest {
  private static Dataset generateNoise(int n, int d) {
    Random random = new Random(1);
    return Dataset.of(
        RandomMatrices_DDRM.rectangle(n, d, -1, 1, random), random.ints(n, 0, 2).toArray());
  }

  @ParameterizedTest(name = "{0} x {1}, {2} epochs: {3}")
  @CsvSource({
    "200, 60, 2000, DUAL",
    "200, 60, 2, PRIMAL",
    "50, 2000, 2, PRIMAL",
    "1000, 300, 3000, DUAL",
    "3000, 5, 200, PRIMAL",
    "46341, 2, 5, PRIMAL",
    "70000, 2, 5, PRIMAL"
  })
  void selectsDualOnlyIfTheGramMatrixIsAmortised(int n, int d, int epochs, Form expected) {
    Options options = Options.defaults().withMaxEpochs(epochs);
    Dataset data = generateNoise(n, d);

    Run auto = new AutoTrainer(options).fit(data);
    Run primal = new PrimalTrainer(options).fit(data);

    assertThat(auto.form()).isEqualTo(expected);
    assertThat(auto.updateCounts()).isEqualTo(primal.updateCounts());
    assertThat(auto.model()).isEqualTo(primal.model());
  }

  /** This order visits a row again after its update, and so makes more visits than n an epoch. */
  @Test
  void runBeyondItsExpectedVisitsStaysPrimal() {
    Options options = Options.defaults().withOrder(Order.REPEAT).withMaxEpochs(200);

    assertThat(new AutoTrainer(options).fit(generateNoise(3000, 5)).form()).isEqualTo(Form.PRIMAL);
  }

  @Test
  void floatArithmeticIsPrimalOnly() {
    Options options = Options.defaults().withArithmetic(Arithmetic.FLOAT).withMaxEpochs(2000);

    assertThat(new AutoTrainer(options).fit(generateNoise(200, 60)).form()).isEqualTo(Form.PRIMAL);
    assertThatThrownBy(() -> new DualTrainer(options)).isInstanceOf(InvalidInputException.class);
  }
}
