package perceptron.theory;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.core.internal.util.RandomStreams;

/**
 * Data sets with known properties. Each has both classes, and few enough decimals to be written to
 * a file without loss. A seed gives the same rows on every JDK.
 */
public final class Generators {
  private static final int MAX_VALUE_COUNT = 100_000_000;

  private Generators() {}

  /**
   * Separable rows in the unit ball, whose margin γ is {@code margin}, or at most 0.1 % above it.
   * With R² ≤ 2, Novikoff's bound is about 2/γ².
   *
   * @param margin from 10⁻⁹ to 0.9
   */
  public static Dataset separable(int rows, int features, double margin, long seed) {
    requireArgument(
        margin >= 1e-9 && margin <= 0.9,
        "margin must be between 1E-9 and 0.9, but is %s.".formatted(margin));
    requireSize(rows, features);
    RandomStreams random = RandomStreams.forData(seed);
    DMatrixRMaj normal = generateDirection(random, features);
    // Rounding moves a row by under half of this slack, so no distance falls below margin.
    int decimals =
        Math.min(15, (int) Math.ceil(StrictMath.log10(4000 * Math.sqrt(features) / margin)));
    double minDistance = margin + Math.sqrt(features) / StrictMath.pow(10, decimals);
    return createShuffledDataset(
        rows,
        features,
        random,
        i -> {
          // Rows 0 and 1 are mirror images in the boundary, which bounds the margin from above.
          DMatrixRMaj x = generateDirection(random, features);
          CommonOps_DDRM.scale(i < 2 ? 0 : StrictMath.pow(random.nextDouble(), 1.0 / features), x);
          double projection = CommonOps_DDRM.dot(x, normal);
          double distance = minDistance + (1 - minDistance) * Math.abs(projection);
          CommonOps_DDRM.addEquals(x, -projection, normal);
          CommonOps_DDRM.scale(
              Math.sqrt((1 - distance * distance) / (1 - projection * projection)), x);
          CommonOps_DDRM.addEquals(x, getLabel(i) * distance, normal);
          return roundValues(x.data, decimals);
        });
  }

  /** Four clusters in the plane, one in each quadrant, positive where x1 and x2 differ in sign. */
  public static Dataset xor(int rows, long seed) {
    requireSize(rows, 2);
    RandomStreams random = RandomStreams.forData(seed);
    return createShuffledDataset(
        rows,
        2,
        random,
        i -> {
          int sign = i / 2 % 2 == 0 ? 1 : -1;
          double[] x = {
            sign * (0.2 + 0.8 * random.nextDouble()),
            -getLabel(i) * sign * (0.2 + 0.8 * random.nextDouble())
          };
          return roundValues(x, 3);
        });
  }

  /** A positive disc of radius 0.5, inside a negative ring from 0.7 to 1. */
  public static Dataset circles(int rows, long seed) {
    requireSize(rows, 2);
    RandomStreams random = RandomStreams.forData(seed);
    return createShuffledDataset(
        rows,
        2,
        random,
        i -> {
          DMatrixRMaj x = generateDirection(random, 2);
          CommonOps_DDRM.scale(
              getLabel(i) > 0
                  ? 0.5 * Math.sqrt(random.nextDouble())
                  : 0.7 + 0.3 * random.nextDouble(),
              x);
          return roundValues(x.data, 3);
        });
  }

  /**
   * Two integer marks from 30 to 100. The label is 1, a pass, for a total of at least 120, and
   * otherwise 0.
   */
  public static Dataset examMarks(int rows, long seed) {
    requireSize(rows, 2);
    RandomStreams random = RandomStreams.forData(seed);
    Dataset signed =
        createShuffledDataset(
            rows,
            2,
            random,
            i -> {
              double[] marks;
              do {
                marks = new double[] {30 + random.nextInt(71), 30 + random.nextInt(71)};
              } while ((marks[0] + marks[1] >= 120) != (getLabel(i) > 0));
              return marks;
            });
    return Dataset.of(signed.matrix(), IntStream.range(0, rows).map(signed::classIndex).toArray())
        .withSchema(Schema.of(List.of("exam1", "exam2"), "passed"));
  }

  /**
   * Meets Novikoff's bound exactly: R² = n, γ = 1, and every order makes n updates. With the bias's
   * 1, the rows are those of a Hadamard matrix, and so orthogonal. The seed chooses the labels.
   *
   * @param rows a power of two
   */
  public static Dataset hadamard(int rows, long seed) {
    requireArgument(
        rows >= 2 && Integer.bitCount(rows) == 1,
        "rows must be 2, 4, 8, 16, ... for Hadamard data, but is %s.".formatted(rows));
    requireSize(rows, rows - 1);
    int[] labels = IntStream.range(0, rows).map(Generators::getLabel).toArray();
    RandomStreams.forData(seed).shuffle(labels);
    return createDataset(
        rows, rows - 1, (i, j) -> Integer.bitCount(i & (j + 1)) % 2 == 0 ? 1 : -1, labels);
  }

  /**
   * The worst case in few rows: every order makes (4ⁿ − 1)/3 updates, and ends at the weights 2, 4,
   * …, 2ⁿ⁻¹ and the bias 1. Each weight must exceed the sum of the preceding ones.
   */
  public static Dataset exponential(int rows) {
    requireSize(rows, Math.max(1, rows - 1));
    return createDataset(
        rows,
        rows - 1,
        (i, j) -> j < i - 1 ? 1 : j == i - 1 ? -1 : 0,
        IntStream.range(0, rows).map(i -> i == 0 ? 1 : -1).toArray());
  }

  /** Meets the bound exactly without a bias: R = 1, γ = 1/√n, and every order makes n updates. */
  public static Dataset unitVectors(int rows) {
    requireSize(rows, rows);
    return createDataset(
        rows,
        rows,
        (i, j) -> i == j ? 1 : 0,
        IntStream.range(0, rows).map(Generators::getLabel).toArray());
  }

  /**
   * The same rows of two classes, with {@code noiseFraction} of the labels flipped, to the nearest
   * row.
   */
  public static Dataset withNoise(Dataset data, double noiseFraction, long seed) {
    requireArgument(
        noiseFraction >= 0 && noiseFraction <= 1,
        "noise must be between 0 and 1, but is %s.".formatted(noiseFraction));
    requireArgument(
        data.classes().size() == 2,
        "Label noise requires two classes, but the data has %s.".formatted(data.classes().size()));
    int[] rank = IntStream.range(0, data.size()).toArray();
    RandomStreams.forNoise(seed).shuffle(rank);
    long flipCount = Math.round(noiseFraction * data.size());
    List<String> labels =
        IntStream.range(0, data.size())
            .mapToObj(i -> data.classes().get(data.classIndex(i) ^ (rank[i] < flipCount ? 1 : 0)))
            .toList();
    Dataset noisy =
        Dataset.of(data.rows(), labels)
            .withSchema(data.schema())
            .withRowNumbers(IntStream.range(0, data.size()).map(data::rowNumber).toArray());
    if (data.hasRowWeights()) {
      noisy =
          noisy.withRowWeights(
              IntStream.range(0, data.size()).mapToDouble(data::rowWeight).toArray());
    }
    return noisy.classes().size() == 2 ? noisy.withPositive(data.classes().get(1)) : noisy;
  }

  private static int getLabel(int i) {
    return i % 2 == 0 ? 1 : -1;
  }

  /** Generates row i with {@link #getLabel}(i), and stores it at a random index. */
  private static Dataset createShuffledDataset(
      int rows, int features, RandomStreams random, IntFunction<double[]> row) {
    int[] order = IntStream.range(0, rows).toArray();
    random.shuffle(order);
    DMatrixRMaj matrix = new DMatrixRMaj(rows, features);
    for (int index = 0; index < rows; index++) {
      System.arraycopy(row.apply(order[index]), 0, matrix.data, index * features, features);
    }
    return Dataset.of(matrix, Arrays.stream(order).map(Generators::getLabel).toArray());
  }

  private static Dataset createDataset(
      int rows, int features, IntBinaryOperator entry, int[] labels) {
    DMatrixRMaj matrix = new DMatrixRMaj(rows, features);
    Arrays.setAll(matrix.data, index -> entry.applyAsInt(index / features, index % features));
    return Dataset.of(matrix, labels);
  }

  private static DMatrixRMaj generateDirection(RandomStreams random, int features) {
    DMatrixRMaj direction = DMatrixRMaj.wrap(1, features, random.nextGaussians(features, 1));
    NormOps_DDRM.normalizeF(direction);
    return direction;
  }

  private static double[] roundValues(double[] x, int decimals) {
    double scale = StrictMath.pow(10, decimals);
    return Arrays.stream(x).map(value -> Math.rint(value * scale) / scale + 0.0).toArray();
  }

  private static void requireSize(int rows, int features) {
    requireArgument(
        rows >= 2 && features >= 1,
        "Generated data needs at least 2 rows and 1 feature, but rows is %s and features is %s."
            .formatted(rows, features));
    requireArgument(
        (long) rows * features <= MAX_VALUE_COUNT,
        "rows * features must be at most 100 million, but is %s."
            .formatted((long) rows * features));
  }

  private static void requireArgument(boolean condition, String message) {
    if (!condition) {
      throw new InvalidInputException(message);
    }
  }
}
