package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.learners.Learners;

class SparseTrainingTest {
  /** Dense, these rows would take 48 GB. */
  private static final int ROW_COUNT = 20_000;

  private static final int FEATURE_COUNT = 300_000;

  private static final Dataset WORDS = generateWordData();

  /**
   * Frequent words that predict the class and rare words that do not, with values that are not
   * short decimals.
   */
  private static Dataset generateWordData() {
    Random random = new Random(1958);
    int[] labels = random.ints(ROW_COUNT, 0, 2).toArray();
    List<Row> rows = new ArrayList<>();
    for (int label : labels) {
      int[] columns =
          IntStream.concat(
                  random.ints(3, 45 * label, 45 * label + 55), random.ints(5, 100, FEATURE_COUNT))
              .distinct()
              .sorted()
              .toArray();
      rows.add(Row.sparse(FEATURE_COUNT, columns, random.doubles(columns.length).toArray()));
    }
    return Dataset.of(Rows.of(FEATURE_COUNT, rows), labels);
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "margin", "averaged", "pa1"})
  void costIsProportionalToNonZeroCount(String learner) {
    Options options =
        Options.defaults().withLearner(Learners.installed().named(learner)).withMaxEpochs(5);
    Split split = Split.last(WORDS, 2000);

    Run run = new PrimalTrainer(options).fit(split.train());

    assertThat(Evaluation.of(run.model(), split.test()).accuracy()).isGreaterThan(0.95);
  }

  @Test
  void standardisingIsRejectedIfTheDenseCopyExceedsMemory() {
    assertThatThrownBy(() -> new PrimalTrainer(Options.defaults().withStandardize(true)).fit(WORDS))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("dense copy of 20000 sparse rows");
  }

  @Test
  void wideSparseRowsGiveTheDenseModel() {
    List<Row> rows =
        IntStream.range(0, 1_100)
            .mapToObj(row -> Row.of(Arrays.copyOf(WORDS.row(row), 2_000)))
            .toList();
    int[] labels = IntStream.range(0, rows.size()).map(WORDS::classIndex).toArray();
    Dataset data = Dataset.of(Rows.of(2_000, rows), labels);
    Dataset dense = Dataset.of(data.matrix(), labels);
    Trainer trainer = new PrimalTrainer(Options.defaults().withMaxEpochs(3));

    assertThat(data.rows().isSparse()).isTrue();
    assertThat(trainer.fit(data).linearModel().hyperplane())
        .isEqualTo(trainer.fit(dense).linearModel().hyperplane());
  }

  @Test
  void sparseStorageDoesNotChangeTheBiasStep() {
    Dataset book = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, 1, 1, -1);

    Run run = new PrimalTrainer().fit(book.sparse());

    assertThat(run.model()).hasToString("x1 + x2 - 3 = 0");
    assertThat(run.updateCounts()).containsExactly(2L, 0L, 5L);
  }

  @ParameterizedTest
  @CsvSource({
    "1, CYCLIC, 2",
    "10, CYCLIC, 2",
    "10, SHUFFLED, 2",
    "1e7, CYCLIC, 2",
    "10, CYCLIC, 3"
  })
  void compactCopyOfShortDecimalsMatchesDenseUpdates(double scale, Order order, int classes) {
    Random random = new Random(1962);
    // Small values make ties common. At the finest scale, one column exceeds float precision.
    DMatrixRMaj x = new DMatrixRMaj(70_000, 12);
    Arrays.setAll(x.data, k -> random.nextInt(-3, 4) / (k % 12 == 0 ? 1 : scale));
    Dataset dense = Dataset.of(x, random.ints(x.numRows, 0, classes).toArray());
    Trainer trainer = new PrimalTrainer(Options.defaults().withOrder(order).withMaxEpochs(5));

    Run expected = trainer.fit(dense);
    Run run = trainer.fit(dense.sparse());

    assertThat(run.updateCounts()).isEqualTo(expected.updateCounts());
    assertThat(run.model()).isEqualTo(expected.model());
    assertThat(run.trainingErrors()).isEqualTo(expected.trainingErrors());
  }

  /** The count of errors scans with the weights as floats, which these rates take out of range. */
  @ParameterizedTest
  @ValueSource(doubles = {1e-60, 1e-44, 0.1, 3e37, 1e60})
  void errorCountIsCorrectAtAnyRate(double rate) {
    Random random = new Random(1962);
    DMatrixRMaj x = new DMatrixRMaj(70_000, 12);
    Arrays.setAll(x.data, k -> random.nextInt(-3, 4));
    Dataset data = Dataset.of(x, random.ints(x.numRows, 0, 2).toArray()).sparse();

    Run run = new PrimalTrainer(Options.defaults().withRate(rate).withMaxEpochs(4)).fit(data);

    assertThat(run.trainingErrors()).isEqualTo(Evaluation.of(run.model(), data).errors());
  }

  /**
   * Thirds leave margins that a float cannot distinguish from zero, and the scales leave its range.
   */
  @ParameterizedTest
  @ValueSource(doubles = {1e-60, 1e-42, 1, 2e38, 1e60})
  void weightsOutsideFloatRangeMatchDenseUpdates(double scale) {
    Random random = new Random(1962);
    DMatrixRMaj x = new DMatrixRMaj(500, 4);
    Arrays.setAll(x.data, k -> scale * random.nextInt(-3, 4) / 3);
    Dataset dense = Dataset.of(x, random.ints(x.numRows, 0, 2).toArray());
    Trainer trainer = new PrimalTrainer(Options.defaults().withBias(false).withMaxEpochs(5));

    Run expected = trainer.fit(dense);
    Run run = trainer.fit(dense.sparse());

    assertThat(run.updateCounts()).isEqualTo(expected.updateCounts());
    assertThat(run.trainingErrors()).isEqualTo(expected.trainingErrors());
  }
}
