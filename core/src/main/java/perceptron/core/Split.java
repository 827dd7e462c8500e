package perceptron.core;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.internal.util.RandomStreams;

/**
 * A training set and a test set, both in their original row order. Fill values, categories and
 * words are fitted to the training rows only.
 */
public record Split(Dataset train, Dataset test) {
  /**
   * Holds out a seeded random sample of each class: n·testFraction rows in total, rounded to the
   * nearest integer. Each class keeps at least one training row.
   */
  public static Split stratified(Dataset data, double testFraction, long seed) {
    if (!(testFraction > 0 && testFraction < 1)) {
      throw new InvalidInputException(
          "The test fraction must lie between 0 and 1, not " + testFraction + ".");
    }
    int[] testCountByClass = computeTestCounts(data, testFraction);
    if (IntStream.of(testCountByClass).sum() == 0) {
      throw new InvalidInputException(
          "A test fraction of %s sets aside none of the %s rows. Use a larger fraction or more rows."
              .formatted(NumberFormatter.format(testFraction), data.size()));
    }
    int[] rows = IntStream.range(0, data.size()).toArray();
    RandomStreams.forSplit(seed).shuffle(rows);
    boolean[] isTest = new boolean[data.size()];
    for (int row : rows) {
      isTest[row] = testCountByClass[data.classIndex(row)]-- > 0;
    }
    return of(data, row -> isTest[row]);
  }

  /**
   * Returns the split whose test set is the zero-based {@code fold} of {@code folds}. The folds are
   * stratified and seeded, and they partition the rows.
   */
  public static Split fold(Dataset data, int fold, int folds, long seed) {
    if (folds < 2 || folds > data.size()) {
      throw new InvalidInputException(
          "The number of folds must be from 2 to the %s rows of the data, not %s."
              .formatted(data.size(), folds));
    }
    Objects.checkIndex(fold, folds);
    int[] shuffled = IntStream.range(0, data.size()).toArray();
    RandomStreams.forSplit(seed).shuffle(shuffled);
    List<Integer> byClass =
        Arrays.stream(shuffled).boxed().sorted(Comparator.comparingInt(data::classIndex)).toList();
    boolean[] isTest = new boolean[data.size()];
    for (int index = fold; index < isTest.length; index += folds) {
      isTest[byClass.get(index)] = true;
    }
    return of(data, row -> isTest[row]);
  }

  /** Holds out the last {@code testRows} rows. */
  public static Split last(Dataset data, int testRows) {
    if (testRows < 1 || testRows >= data.size()) {
      throw new InvalidInputException(
          "The number of test rows must be at least 1 and below the %s rows of the data, not %s."
              .formatted(data.size(), testRows));
    }
    int firstTestRow = data.size() - testRows;
    return of(data, row -> row >= firstTestRow);
  }

  private static Split of(Dataset data, IntPredicate isTest) {
    Dataset train = data.keepRows(isTest.negate()).refitSchema();
    return new Split(train, data.keepRows(isTest).matchedTo(train.schema()));
  }

  /** Allocates the test rows to the classes by the largest remainder method. */
  private static int[] computeTestCounts(Dataset data, double fraction) {
    int[] rowCountByClass = Labels.countRowsByClass(data);
    int[] testCountByClass =
        IntStream.of(rowCountByClass).map(size -> (int) (size * fraction)).toArray();
    long remainingCount = Math.round(data.size() * fraction) - IntStream.of(testCountByClass).sum();
    IntStream.range(0, rowCountByClass.length)
        .filter(c -> testCountByClass[c] + 1 < rowCountByClass[c])
        .boxed()
        .sorted(
            Comparator.comparingDouble(c -> testCountByClass[c] - rowCountByClass[c] * fraction))
        .limit(remainingCount)
        .toList()
        .forEach(c -> testCountByClass[c]++);
    return testCountByClass;
  }
}
