package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;

class DatasetTest {
  private static Dataset createDataset(String... labels) {
    double[][] rows =
        IntStream.range(0, labels.length)
            .mapToObj(i -> new double[] {i, -i})
            .toArray(double[][]::new);
    return Dataset.of(rows, List.of(labels));
  }

  @Test
  void numbersSortByValueAndTextByCodePoint() {
    assertThat(createDataset("10", "9", "-1").classes()).containsExactly("-1", "9", "10");
    assertThat(createDataset("yes", "no", "Z", "3").classes())
        .containsExactly("3", "Z", "no", "yes");
    // In UTF-16 units the emoji would come first.
    assertThat(createDataset("😀", "ｚ").classes()).containsExactly("ｚ", "😀");
  }

  @Test
  void equalNumbersAreOneClassUnderTheirFirstSpelling() {
    Dataset data = createDataset("+1", "1.0", "-1", "1");

    assertThat(data.classes()).containsExactly("-1", "+1");
    assertThat(data.label(1)).isEqualTo("+1");
  }

  @Test
  void filterPreservesThePositiveClass() {
    Dataset data = createDataset("a", "b", "c", "a").withPositive("a").keepClasses("a", "c");

    assertThat(data.classes()).containsExactly("c", "a");
    assertThat(IntStream.range(0, 3).mapToObj(data::label)).containsExactly("a", "c", "a");
    assertThat(IntStream.range(0, 3).map(data::rowNumber)).containsExactly(1, 3, 4);
    assertThat(data.row(1)).containsExactly(2, -2);
  }

  @Test
  void featuresCanBeChosenAndReordered() {
    Dataset data = createDataset("a", "b").keepFeatures("x2", "x1");

    assertThat(data.schema().features()).containsExactly("x2", "x1");
    assertThat(data.row(1)).containsExactly(-1, 1);
  }

  @Test
  void matrixIsNotCopiedAndSpareCapacityIsIgnored() {
    DMatrixRMaj matrix = DMatrixRMaj.wrap(2, 1, new double[] {3, 4, Double.NaN});

    assertThat(Dataset.of(matrix, 0, 1).matrix()).isSameAs(matrix);
    assertThat(new PrimalTrainer().fit(matrix, 0, 1).updates()).isEqualTo(53);
  }

  @Test
  void invalidDataIsRejectedWithItsCause() {
    assertRejected(() -> Dataset.of(new double[0][]), "empty");
    assertRejected(() -> Dataset.of(new double[2][0], 0, 1), "empty");
    assertRejected(() -> Dataset.of(new double[][] {{1, 2}, {3}}, 0, 1), "Row 2 has length 1");
    assertRejected(
        () -> Dataset.of(new double[][] {{1, 2}, {Double.NaN, 3}}, 0, 1), "Row 2, column 1 is NaN");
    assertRejected(
        () -> Dataset.of(new double[][] {{1, Double.NEGATIVE_INFINITY}}, 0),
        "column 2 is -Infinity");
    assertRejected(() -> Dataset.of(new double[][] {{1}, {2}}, 0), "number of labels (1)");
    assertRejected(() -> createDataset("a", ""), "label is empty");
    assertRejected(
        () -> Dataset.of(Rows.of(new double[2][1]), List.of("a", "b"), new int[] {0, 2}),
        "classIndices[1] must be from 0 to 1, but is 2");
    assertRejected(
        () -> createDataset("a", "b").keepClasses("c"), "no class \"c\". The classes are a, b");
    assertRejected(() -> createDataset("a", "b").keepFeatures("x3"), "no feature \"x3\"");
    assertRejected(() -> createDataset("a", "b").keepFeatures("x1", "x1"), "\"x1\" is used twice");
    assertRejected(
        () -> createDataset("a", "b").withSchema(Schema.of(List.of("u"), "y")),
        "feature names (1)");
  }

  static void assertRejected(ThrowingCallable call, String expectedMessage) {
    assertThatThrownBy(call)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(expectedMessage);
  }

  @Test
  void classIndicesAndRowNumbersAreCopied() {
    int[] classIndices = {0, 1};
    int[] numbers = {5, 7};
    Dataset data =
        Dataset.of(Rows.of(new double[][] {{1}, {2}}), List.of("a", "b"), classIndices)
            .withRowNumbers(numbers);

    classIndices[0] = 1;
    numbers[0] = 9;

    assertThat(data.label(0)).isEqualTo("a");
    assertThat(data.rowNumber(0)).isEqualTo(5);
  }
}
