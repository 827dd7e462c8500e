package perceptron.bench;

import java.nio.file.Path;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import perceptron.core.Dataset;
import perceptron.core.Scaling;
import perceptron.io.DataFile;

/** Rows that make exact decisions hard, and the epochs to run on them. */
record Workload(Dataset data, int epochs) {
  private static final int ROWS = 2_000;
  private static final int EPOCHS = 200;

  /** One of the names below, or the path of a file, which is standardised. */
  static Workload named(String name) {
    return switch (name) {
      case "iris-sepals" ->
          new Workload(
              DataFile.sample("iris")
                  .withFeatures("1", "2")
                  .read()
                  .keepClasses("Iris-setosa", "Iris-versicolor"),
              700);
      case "zero-one-12" -> generate(12, random -> random.nextInt(2), random -> random.nextInt(2));
      case "zero-one-100" ->
          generate(100, random -> random.nextInt(2), random -> random.nextInt(2));
      case "huge-spread" -> besideSmall(random -> 1e9 * random.nextDouble());
      case "huge-constant" -> besideSmall(random -> 1e9);
      case "huge-rare" -> besideSmall(random -> random.nextInt(50) == 0 ? 1e9 : 0);
      default -> standardized(DataFile.at(Path.of(name)).read());
    };
  }

  private static Workload standardized(Dataset raw) {
    return new Workload(Scaling.of(raw).apply(raw), EPOCHS);
  }

  private static Workload besideSmall(ToDoubleFunction<Random> hugeColumn) {
    return generate(20, Random::nextDouble, hugeColumn);
  }

  /** Labels come from a random hyperplane over all columns but the last, and 5 % are flipped. */
  private static Workload generate(
      int d, ToDoubleFunction<Random> column, ToDoubleFunction<Random> lastColumn) {
    Random random = new Random(1);
    double[] truth = random.doubles(d - 1, -1, 1).toArray();
    double[][] rows = new double[ROWS][d];
    int[] labels = new int[ROWS];
    for (int i = 0; i < ROWS; i++) {
      double score = 0;
      for (int j = 0; j < d - 1; j++) {
        rows[i][j] = column.applyAsDouble(random);
        score += truth[j] * (rows[i][j] - 0.5);
      }
      rows[i][d - 1] = lastColumn.applyAsDouble(random);
      labels[i] = (score > 0) != (random.nextInt(20) == 0) ? 1 : -1;
    }
    return new Workload(Dataset.of(rows, labels), EPOCHS);
  }
}
