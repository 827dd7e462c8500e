package perceptron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static perceptron.core.DatasetTest.assertRejected;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SplitTest {
  private static Dataset createSortedDataset(int zeros, int ones) {
    return Dataset.of(
        new double[zeros + ones][1],
        IntStream.range(0, zeros + ones).map(i -> i < zeros ? 0 : 1).toArray());
  }

  private static List<Integer> listRowNumbers(Dataset data) {
    return IntStream.range(0, data.size()).mapToObj(data::rowNumber).toList();
  }

  @Property(seed = "1958", tries = 300)
  void stratifiedSplitPartitionsRowsInOrderAndInProportion(
      @ForAll @IntRange(min = 5, max = 80) int zeros,
      @ForAll @IntRange(min = 5, max = 80) int ones,
      @ForAll @IntRange(min = 10, max = 80) int percent,
      @ForAll long seed) {
    Dataset data = createSortedDataset(zeros, ones);
    double fraction = percent / 100.0;

    Split split = Split.stratified(data, fraction, seed);

    List<Integer> test = listRowNumbers(split.test());
    assertThat(test).isSorted().hasSize((int) Math.round(data.size() * fraction));
    assertThat(listRowNumbers(split.train())).isSorted();
    assertThat(Stream.concat(test.stream(), listRowNumbers(split.train()).stream()).sorted())
        .isEqualTo(listRowNumbers(data));
    assertThat((double) test.stream().filter(row -> row <= zeros).count())
        .isCloseTo(zeros * fraction, within(1.0));
  }

  @Test
  void aSeedGivesTheSameRowsOnEveryJdk() {
    assertThat(listRowNumbers(Split.stratified(createSortedDataset(10, 10), 0.2, 1).test()))
        .containsExactly(1, 2, 13, 14);
    assertThat(listRowNumbers(Split.stratified(createSortedDataset(10, 10), 0.2, 2).test()))
        .isNotEqualTo(List.of(1, 2, 13, 14));
  }

  @Test
  void aRareClassKeepsATrainingRow() {
    assertThat(Split.stratified(createSortedDataset(9, 1), 0.9, 1).train().classes())
        .containsExactly("0", "1");
  }

  @Test
  void lastRowsAreHeldOut() {
    assertThat(listRowNumbers(Split.last(createSortedDataset(3, 2), 2).test()))
        .containsExactly(4, 5);
  }

  @Test
  void emptyTrainingOrTestSetIsRejected() {
    assertRejected(() -> Split.stratified(createSortedDataset(2, 2), 1, 1), "between 0 and 1");
    assertRejected(
        () -> Split.stratified(createSortedDataset(2, 2), 0.01, 1), "none of the 4 rows");
    assertRejected(() -> Split.last(createSortedDataset(2, 2), 4), "below the 4 rows");
  }
}
