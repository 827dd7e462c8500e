package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.core.DatasetTest.assertRejected;

import java.util.List;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private static final Model U_IS_POSITIVE =
      new LinearModel(
          Schema.of(List.of("u", "v"), "y"),
          List.of("0", "1"),
          new Hyperplane(new double[] {1, 0}, 0));

  @Test
  void computesConfusionMatrixAndMetrics() {
    double[][] rows = {{1, 0}, {1, 0}, {1, 0}, {1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}};

    Evaluation evaluation = Evaluation.of(U_IS_POSITIVE, Dataset.of(rows, 1, 1, 1, 0, 1, 1, 0, 0));

    assertThat(evaluation.confusion()).isEqualTo(new long[][] {{2, 1}, {2, 3}});
    assertThat(evaluation.accuracy()).isEqualTo(5 / 8.0);
    assertThat(evaluation.precision("1")).isEqualTo(3 / 4.0);
    assertThat(evaluation.recall("1")).isEqualTo(3 / 5.0);
    assertThat(evaluation.f1("1")).isEqualTo(2 / 3.0);
  }

  @Test
  void matchesFeaturesByNameAndLabelsByValue() {
    Dataset swapped =
        Dataset.of(new double[][] {{-1, 1}}, List.of("1.0"))
            .withSchema(Schema.of(List.of("v", "u"), "y"));

    Evaluation evaluation = Evaluation.of(U_IS_POSITIVE, swapped);

    assertThat(evaluation.confusion()).isEqualTo(new long[][] {{0, 0}, {0, 1}});
    assertThat(evaluation.recall("0")).isNaN();
  }

  @Test
  void unknownClassIsRejected() {
    assertRejected(
        () -> Evaluation.of(U_IS_POSITIVE, Dataset.of(new double[1][2], 2)),
        "Row 1 has the class \"2\"");
  }
}
