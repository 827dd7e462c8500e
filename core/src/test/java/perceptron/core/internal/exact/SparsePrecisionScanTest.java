package perceptron.core.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Rows;
import perceptron.core.internal.simd.VectorOps;

/** A survey of sparse rows finds the grids of dense ones, and bounds that hold. */
class SparsePrecisionScanTest {
  /** Whole numbers, short decimals, thirds, and sizes at which a grid runs out of digits. */
  private static final double[] DIVISORS = {1, 10, 1000, 3, 1e-9, 1e-14, 1e14};

  @Property(seed = "1958", tries = 1000)
  void onAnyMixOfColumns(@ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int kinds) {
    Random random = new Random(seed);
    double[][] x = new double[random.nextInt(2, 30)][random.nextInt(1, 20)];
    int[] usual = random.ints(x[0].length, 0, kinds).toArray();
    for (double[] row : x) {
      for (int j = 0; j < row.length; j++) {
        int kind = random.nextInt(20) == 0 ? random.nextInt(kinds) : usual[j];
        row[j] = random.nextBoolean() ? 0 : random.nextInt(-99, 100) / DIVISORS[kind];
      }
    }

    assertAgreesWithDense(x);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.001, 1.0 / 3, 5000, 1e14})
  void whenOnlyTheLastOfManyRowsDiffers(double last) {
    Random random = new Random(1958);
    double[][] x = new double[30_000][20];
    Arrays.stream(x).forEach(row -> Arrays.setAll(row, j -> random.nextInt(1, 99) / 10.0));
    x[x.length - 1][7] = last;

    assertAgreesWithDense(x);
  }

  @Test
  void whenEachColumnHasAGridButTogetherTheyRunOutOfDigits() {
    assertAgreesWithDense(new double[][] {{9e14, 1e12 + 0.5}, {8e14, 2e12}});
  }

  @Test
  void aHugeColumnLeavesTheBoundsOfTheOthersSmall() {
    ColumnPrecision columns = sparse(new double[][] {{1e9, 0, 2}, {0, 3, 1}});

    assertThat(columns.maxima).containsExactly(1e9, 3, 2, 1);
  }

  private static void assertAgreesWithDense(double[][] x) {
    ColumnPrecision dense = new ColumnPrecision(Rows.of(x), 1, VectorOps.plain());
    ColumnPrecision sparse = sparse(x);

    assertThat(sparse.places).isEqualTo(dense.places);
    for (int j = 0; j < dense.maxima.length; j++) {
      assertThat(sparse.getMaxMagnitude(j)).isGreaterThanOrEqualTo(dense.getMaxMagnitude(j));
    }
    double largestRow =
        Arrays.stream(x)
            .mapToDouble(row -> Arrays.stream(row).map(Math::abs).sum() + 1)
            .max()
            .orElseThrow();
    assertThat(sparse.maxRowMagnitude).isBetween(largestRow * (1 - 1e-14), largestRow * 2);
  }

  private static ColumnPrecision sparse(double[][] x) {
    int[] labels = IntStream.range(0, x.length).map(row -> row % 2).toArray();
    return new ColumnPrecision(Dataset.of(x, labels).sparse().rows(), 2, VectorOps.fastest());
  }
}
