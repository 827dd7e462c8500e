package perceptron.dual;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import perceptron.core.Dataset;

/** Generated rows with both labels, ±1. */
@SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
record GeneratedDataset(double[][] x, int[] y) {
  private static final List<ToDoubleFunction<Random>> SHORT_DECIMALS =
      List.of(
          random -> random.nextInt(-6, 7) / 10.0,
          random -> random.nextInt(0, 25) / 10.0,
          random -> random.nextInt(-3, 4) * 15 / 100.0,
          random -> random.nextInt(-20, 21) / 100.0);

  /** Columns chosen to break an error bound: long decimals, extreme magnitudes and near ties. */
  private static final List<ToDoubleFunction<Random>> ILL_CONDITIONED =
      List.of(
          random -> random.nextInt(2),
          random -> random.nextInt(-6, 7) / 10.0,
          random -> random.nextInt(-6, 7) * 0.1,
          random -> random.nextInt(-3, 4) / 3.0,
          random -> random.nextInt(-2, 3) * Math.sqrt(0.5),
          random -> random.nextInt(-2, 3) + random.nextInt(-2, 3) * 1e-8,
          random -> random.nextInt(-2, 3) + random.nextInt(-2, 3) * 0x1p-50,
          Random::nextGaussian,
          random -> 0,
          random -> 1e9,
          random -> 1e9 * Math.PI,
          random -> 1e9 + random.nextInt(5) / 10.0,
          random -> random.nextInt(6) == 0 ? 1e9 : 0,
          random -> 1e15 - 1 - random.nextInt(9),
          random -> Double.parseDouble(random.nextInt(-2, 3) + "e23"),
          random -> random.nextInt(-2, 3) * 1e45,
          random -> random.nextInt(-2, 3) * 1e140,
          random -> random.nextInt(-2, 3) * 1e-20,
          random -> random.nextInt(-2, 3) * 1e-42,
          random -> random.nextInt(-2, 3) * 1e-170,
          random -> random.nextInt(-20, 21) * Double.MIN_VALUE);

  static Arbitrary<GeneratedDataset> generateShortDecimals() {
    return of(SHORT_DECIMALS, 40);
  }

  static Arbitrary<GeneratedDataset> generateIllConditioned() {
    return of(ILL_CONDITIONED, 40);
  }

  /** Standardising turns the ties of such rows into margins of about 10⁻¹⁶. */
  static Arbitrary<GeneratedDataset> generateSmallIntegers() {
    return of(List.of(random -> random.nextInt(3)), 9);
  }

  private static Arbitrary<GeneratedDataset> of(
      List<ToDoubleFunction<Random>> generators, int maxRows) {
    // Narrow rows tie most often; wide ones fill whole vectors and leave a tail.
    Arbitrary<Integer> widths = Arbitraries.of(1, 1, 2, 2, 2, 3, 3, 4, 8, 9, 19);
    return Combinators.combine(
            Arbitraries.integers().between(2, maxRows), widths, Arbitraries.longs())
        .as((n, d, seed) -> generate(n, d, generators, new Random(31 * seed + 1_000_003L * n + d)));
  }

  private static GeneratedDataset generate(
      int n, int d, List<ToDoubleFunction<Random>> generators, Random random) {
    double[][] x = new double[n][d];
    double[] scores = new double[n];
    int generatorIndex = random.nextInt(generators.size());
    for (int j = 0; j < d; j++) {
      generatorIndex = random.nextBoolean() ? generatorIndex : random.nextInt(generators.size());
      int weight = random.nextInt(-3, 4);
      for (int i = 0; i < n; i++) {
        x[i][j] = generators.get(generatorIndex).applyAsDouble(random);
        scores[i] += weight * x[i][j];
      }
    }
    double threshold = scores[random.nextInt(n)];
    boolean noisy = random.nextBoolean();
    int[] y =
        Arrays.stream(scores)
            .mapToInt(score -> (score >= threshold) != (noisy && random.nextInt(5) == 0) ? 1 : -1)
            .toArray();
    if (Arrays.stream(y).allMatch(label -> label == y[0])) {
      y[random.nextInt(n)] *= -1;
    }
    return new GeneratedDataset(x, y);
  }

  Dataset toDataset() {
    return Dataset.of(x, y);
  }

  @Override
  public String toString() {
    return Arrays.deepToString(x) + " labelled " + Arrays.toString(y);
  }
}
