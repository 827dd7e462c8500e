package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.apache.commons.numbers.fraction.BigFraction;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.Undecided;

class CertifierTest {
  private static final Certifier CERTIFIER = new Certifier();

  @Test
  void bookExampleHasExactCertificate() {
    Separable book =
        (Separable)
            CERTIFIER.certify(Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, 1, 1, -1));

    assertThat(book.hyperplane()).isEqualTo(new Hyperplane(new double[] {0.5, 0.5}, -2));
    assertThat(book.bound()).isEqualTo(117);
    assertThat(book.radius()).isCloseTo(Math.sqrt(26), withinPercentage(1e-12));
    assertThat(book.marginLower()).isCloseTo(Math.sqrt(2 / 9.0), withinPercentage(1e-12));
    assertThat(book.support())
        .containsExactly(
            new WeightedRow(0, BigFraction.of(5, 18)), new WeightedRow(2, BigFraction.of(13, 18)));
  }

  @Test
  void verdictUsesDecimalValues() {
    // As decimals these lie on one line. Their nearest doubles do not, and neither does this
    // neighbour.
    assertThat(
            CERTIFIER.certify(
                Dataset.of(new double[][] {{0, 0}, {0.1, 0.3}, {0.3, 0.9}}, 1, -1, 1)))
        .isInstanceOf(NotSeparable.class);
    assertThat(
            CERTIFIER.certify(
                Dataset.of(new double[][] {{0, 0}, {0.1, 0.3}, {0.3, Math.nextUp(0.9)}}, 1, -1, 1)))
        .isInstanceOf(Separable.class);
  }

  @Test
  void separatorHasAsManyDigitsAsItsProofNeeds() {
    Separable close =
        (Separable) CERTIFIER.certify(Dataset.of(new double[][] {{1}, {Math.nextUp(1.0)}}, 0, 1));

    assertThat(close.separator().get(0).precision()).isGreaterThan(15);
  }

  @Test
  void certifiesDataWithATimestampColumn() {
    Dataset clean = Generators.separable(2000, 20, 0.01, 1);
    DMatrixRMaj rows = clean.matrix().copy();
    int[] labels = new int[rows.numRows];
    for (int i = 0; i < rows.numRows; i++) {
      rows.set(i, 0, 1.7e14 + Math.rint(rows.get(i, 0) * 1e4));
      labels[i] = clean.classIndex(i);
    }
    Dataset withTimestamps = Dataset.of(rows, labels);

    assertThat(CERTIFIER.certify(withTimestamps))
        .isInstanceOfSatisfying(Separable.class, actual -> assertThat(actual.isTight()).isTrue());
    assertThat(CERTIFIER.withEffort(3e7).certify(withTimestamps))
        .isInstanceOfSatisfying(Separable.class, actual -> assertThat(actual.isTight()).isFalse());
    assertThat(CERTIFIER.certify(Generators.withNoise(withTimestamps, 0.1, 1)))
        .isInstanceOf(NotSeparable.class);
  }

  @Test
  void insufficientBudgetGivesUndecided() {
    Dataset noisy = Generators.withNoise(Generators.separable(300, 30, 1e-9, 1), 0.3, 1);

    assertThat(CERTIFIER.withEffort(1e4).certify(noisy))
        .isEqualTo(new Undecided("300 rows of 30 features are too many."));
    assertThat(CERTIFIER.withEffort(5e6).certify(noisy))
        .isEqualTo(new Undecided("The search reached its limit of work before a proof."));
    assertThat(CERTIFIER.certify(noisy)).isInstanceOf(NotSeparable.class);
  }

  @Test
  void invalidInputIsRejected() {
    assertThatThrownBy(() -> CERTIFIER.certify(Dataset.of(new double[3][1], 1, 2, 3)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("3 classes");
    assertThatThrownBy(() -> CERTIFIER.certify(Dataset.of(new double[][] {{1e200}, {1}}, 0, 1)))
        .hasMessageContaining("Overflow");
    assertThatThrownBy(() -> CERTIFIER.withEffort(0)).isInstanceOf(InvalidInputException.class);
  }
}
