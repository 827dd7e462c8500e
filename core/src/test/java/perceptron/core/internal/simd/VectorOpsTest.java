package perceptron.core.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class VectorOpsTest {
  private static final VectorOps SCALAR = VectorOps.plain();
  private static final VectorOps FASTEST = VectorOps.fastest();

  /** Without this, a broken vector class would fall back and every comparison would pass. */
  @Test
  void simdIsUsedIfAndOnlyIfItsModuleIsPresent() {
    boolean present = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();

    assertThat(FASTEST.getClass().getSimpleName()).isEqualTo(present ? "SimdOps" : "ScalarOps");
  }

  @Property(seed = "1958", tries = 300)
  void sumsAgreeToRoundingAndStoredValuesBitForBit(
      @ForAll @IntRange(min = 1, max = 70) int d,
      @ForAll @IntRange(max = 9) int offset,
      @ForAll long seed) {
    Random random = new Random(seed);
    double[] x = random.doubles(offset + d, -1, 1).toArray();
    double[] w = random.doubles(d, -1, 1).toArray();
    double[] scale = random.ints(d, 0, 4).mapToDouble(places -> Math.pow(10, places)).toArray();
    double[] rounder = random.ints(d, 0, 2).mapToDouble(on -> on * 0x1.8p52).toArray();

    assertThat(FASTEST.dot(x, offset, w, d)).isCloseTo(SCALAR.dot(x, offset, w, d), within(1e-13));
    assertThat(FASTEST.absDot(x, offset, w, d))
        .isCloseTo(SCALAR.absDot(x, offset, w, d), within(1e-13));

    double[] fast = w.clone();
    double[] scalar = w.clone();
    FASTEST.addScaled(0.3, x, offset, d, fast);
    SCALAR.addScaled(0.3, x, offset, d, scalar);
    FASTEST.addSteps(-3, x, offset, d, scale, rounder, fast);
    SCALAR.addSteps(-3, x, offset, d, scale, rounder, scalar);
    FASTEST.addSizes(-0.7, x, offset, d, fast);
    SCALAR.addSizes(-0.7, x, offset, d, scalar);
    assertThat(fast).isEqualTo(scalar).isNotEqualTo(w);

    for (VectorOps vectorOps : List.of(SCALAR, FASTEST)) {
      short[] rounded = new short[d + 1];
      vectorOps.round(x, offset, d, scale, rounded, 1);
      for (int j = 0; j < d; j++) {
        assertThat((double) rounded[j + 1]).isCloseTo(x[offset + j] * scale[j], within(0.5));
      }
    }
  }

  @Test
  void expIsWithinTwoUnitsInTheLastPlaceAndTheSameOnBothPaths() {
    Random random = new Random(1958);
    double[] powers =
        IntStream.range(0, 50_001)
            .mapToDouble(i -> -707 * Math.pow(random.nextDouble(), 1 + i % 9))
            .toArray();
    double[] fast = powers.clone();
    double[] scalar = powers.clone();

    FASTEST.exp(fast, 0, fast.length);
    SCALAR.exp(scalar, 0, scalar.length);

    assertThat(Arrays.mismatch(fast, scalar)).isEqualTo(-1);
    assertThat(
            IntStream.range(0, powers.length)
                .mapToDouble(i -> Math.abs(fast[i] - StrictMath.exp(powers[i])) / Math.ulp(fast[i]))
                .max()
                .orElseThrow())
        .isLessThanOrEqualTo(2);
    double[] boundaryValues = {0, -0.0, -709, -746, -1e300, Double.NEGATIVE_INFINITY, 0, 0};
    FASTEST.exp(boundaryValues, 0, boundaryValues.length);
    assertThat(boundaryValues).containsExactly(1, 1, 0, 0, 0, 0, 1, 1);
  }

  @Property(seed = "1958", tries = 300)
  void theSearchesFindTheFirstRowAtOrBelowTheBound(
      @ForAll @IntRange(min = 1, max = 90) int n,
      @ForAll @IntRange(min = 1, max = 11) int width,
      @ForAll long seed) {
    Random random = new Random(seed);
    int[][] rows =
        IntStream.range(0, n)
            .mapToObj(i -> random.ints(width, -2, 9).toArray())
            .toArray(int[][]::new);
    double[] sums = Arrays.stream(rows).mapToDouble(row -> IntStream.of(row).sum()).toArray();
    float bound = (float) sums[random.nextInt(n)] - random.nextInt(2 * width);
    float[] ones = new float[width];
    double[] factors = new double[n];
    Arrays.fill(ones, 1);
    Arrays.fill(factors, 1);

    for (VectorOps vectorOps : List.of(SCALAR, FASTEST)) {
      Panels panels = new Panels(n, width, vectorOps.panelHeight());
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < width; j++) {
          panels.values[panels.indexOf(i) + j * panels.height] = (float) rows[i][j];
        }
      }
      for (int from = 0; from <= n; from++) {
        int expected = IntStream.range(from, n).filter(i -> sums[i] <= bound).findFirst().orElse(n);
        assertThat(
                Math.min(n, vectorOps.scan(panels, ones, from, n, bound, new float[panels.height])))
            .isEqualTo(expected);
        assertThat(vectorOps.firstNotAbove(sums, 0, factors, from, n, bound)).isEqualTo(expected);
      }
    }
  }
}
