package perceptron.testkit;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import perceptron.core.Dataset;

/** The rows that the contract trains on, and modified copies of them. */
final class ContractDatasets {
  private static final int ROW_COUNT = 36;
  private static final int FEATURE_COUNT = 8;

  private ContractDatasets() {}

  /**
   * Features of 0 or 1. One marks each class and the others are random, so even weights that must
   * stay positive can separate the classes.
   */
  static Dataset createSeparable(int classCount) {
    Random random = new Random(1);
    double[][] rows = new double[ROW_COUNT][FEATURE_COUNT];
    int[] labels = new int[ROW_COUNT];
    for (int row = 0; row < ROW_COUNT; row++) {
      labels[row] = row % classCount;
      rows[row][labels[row]] = 1;
      for (int column = classCount; column < FEATURE_COUNT; column++) {
        rows[row][column] = random.nextInt(2);
      }
    }
    return Dataset.of(rows, labels);
  }

  /** The first row of each class, and a seeded quarter of the others. */
  static Dataset sampleRows(Dataset data, long seed) {
    Random random = new Random(seed);
    Set<Integer> seenClasses = new HashSet<>();
    boolean[] isKept = new boolean[data.size()];
    for (int row = 0; row < isKept.length; row++) {
      isKept[row] = seenClasses.add(data.classIndex(row)) || random.nextInt(4) == 0;
    }
    return data.keepRows(row -> isKept[row]);
  }

  /** With some rows repeated under a wrong label, so that no run converges before its limit. */
  static Dataset addConflictingRows(Dataset data) {
    Dataset noisy = data;
    List<String> classCount = data.classes();
    for (int row = 0; row < data.size(); row += 7) {
      noisy =
          appendRow(
              noisy, data.row(row), classCount.get((data.classIndex(row) + 1) % classCount.size()));
    }
    return noisy;
  }

  /** With one more row at the end. */
  static Dataset appendRow(Dataset data, double[] row, String label) {
    int n = data.size();
    return Dataset.of(
        IntStream.rangeClosed(0, n)
            .mapToObj(i -> i < n ? data.row(i) : row)
            .toArray(double[][]::new),
        IntStream.rangeClosed(0, n).mapToObj(i -> i < n ? data.label(i) : label).toList());
  }

  /** With unequal weights, none of them 0. */
  static Dataset addRowWeights(Dataset data) {
    return data.withRowWeights(
        IntStream.range(0, data.size()).mapToDouble(row -> 1.0 / (1 + row % 3)).toArray());
  }
}
