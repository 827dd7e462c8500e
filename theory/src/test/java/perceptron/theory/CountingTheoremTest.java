package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Data;
import net.jqwik.api.ForAll;
import net.jqwik.api.FromData;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Table;
import net.jqwik.api.Tuple;
import net.jqwik.api.Tuple.Tuple2;
import net.jqwik.api.Tuple.Tuple3;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.Dataset;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremAssertions;

/**
 * How many of the 2ⁿ labellings of n points a hyperplane separates. The two with one class count.
 */
@StatisticsReport(onFailureOnly = true)
class CountingTheoremTest {
  private static final String COVER = "Cover 1965";

  @Theorem(
      value =
          "n points in general position have 2 * sum of C(n - 1, j), j <= d, separable labellings",
      by = COVER)
  @Property(tries = 40)
  void countMatchesCoversFormula(
      @ForAll("abscissae") Set<Integer> abscissae, @ForAll @IntRange(min = 1, max = 4) int d) {
    int n = abscissae.size();
    long expectedCount =
        2 * IntStream.rangeClosed(0, d).mapToLong(j -> computeBinomial(n - 1, j)).sum();

    assertThat(
            countSeparableLabellings(
                createMomentCurve(abscissae.stream().mapToInt(t -> t).toArray(), d)))
        .isEqualTo(expectedCount);

    TheoremAssertions.requireCoverage("not all are separable", expectedCount < 1 << n, 30);
  }

  @Theorem(value = "(n, d) = (4, 2), (6, 2), (8, 2), (8, 3) give 14, 32, 58, 128", by = COVER)
  @Property
  @FromData("counts")
  void countMatchesKnownValues(@ForAll int n, @ForAll int d, @ForAll int expectedCount) {
    assertThat(countSeparableLabellings(createMomentCurve(IntStream.range(0, n).toArray(), d)))
        .isEqualTo(expectedCount);
  }

  @Theorem(
      value = "points (t, t^2, ..., t^d) are separable iff their labels change at most d times",
      by = "a polynomial has at most d roots")
  @Property(tries = 500)
  void labelChangesDecideMomentCurveSeparability(
      @ForAll("abscissae") Set<Integer> abscissae,
      @ForAll @IntRange(min = 1, max = 4) int d,
      @ForAll @IntRange(max = 127) int labels) {
    int[] t = abscissae.stream().mapToInt(each -> each).sorted().toArray();
    long labelChangeCount =
        IntStream.range(1, t.length)
            .filter(i -> getBit(labels, i) != getBit(labels, i - 1))
            .count();

    assertThat(isSeparable(createMomentCurve(t, d), labels)).isEqualTo(labelChangeCount <= d);

    TheoremAssertions.requireCoverage("only just separable", labelChangeCount == d, 8);
    TheoremAssertions.requireCoverage("only just not separable", labelChangeCount == d + 1, 5);
  }

  @Theorem(
      value = "4, 14, 104 and 1,882 Boolean functions of 1 to 4 inputs are separable",
      by = "OEIS A000609")
  @Property
  @FromData("thresholdFunctions")
  void thresholdFunctionCountMatchesKnownValues(@ForAll int inputCount, @ForAll int expectedCount) {
    double[][] corners =
        IntStream.range(0, 1 << inputCount)
            .mapToObj(
                corner ->
                    IntStream.range(0, inputCount).mapToDouble(j -> getBit(corner, j)).toArray())
            .toArray(double[][]::new);

    assertThat(countSeparableLabellings(corners)).isEqualTo(expectedCount);
  }

  @Data
  Iterable<Tuple3<Integer, Integer, Integer>> counts() {
    return Table.of(
        Tuple.of(4, 2, 14), Tuple.of(6, 2, 32), Tuple.of(8, 2, 58), Tuple.of(8, 3, 128));
  }

  @Data
  Iterable<Tuple2<Integer, Integer>> thresholdFunctions() {
    return Table.of(Tuple.of(1, 4), Tuple.of(2, 14), Tuple.of(3, 104), Tuple.of(4, 1882));
  }

  @Provide
  Arbitrary<Set<Integer>> abscissae() {
    return Arbitraries.integers().between(-20, 20).set().ofMinSize(2).ofMaxSize(7);
  }

  private static long countSeparableLabellings(double[][] points) {
    return IntStream.range(0, 1 << points.length)
        .filter(labels -> isSeparable(points, labels))
        .count();
  }

  /** Bit i of the number labels point i. No answer counts unless it is proved. */
  private static boolean isSeparable(double[][] points, int labels) {
    Certificate certificate =
        new Certifier()
            .certify(
                Dataset.of(
                    points,
                    IntStream.range(0, points.length).map(i -> getBit(labels, i)).toArray()));
    assertThat(certificate).isInstanceOfAny(Separable.class, NotSeparable.class);
    return certificate instanceof Separable;
  }

  /** Any distinct t put these points in general position. */
  private static double[][] createMomentCurve(int[] abscissae, int d) {
    return IntStream.of(abscissae)
        .mapToObj(
            t -> IntStream.rangeClosed(1, d).mapToDouble(power -> Math.pow(t, power)).toArray())
        .toArray(double[][]::new);
  }

  private static int getBit(int bits, int index) {
    return (bits >> index) & 1;
  }

  private static long computeBinomial(int n, int k) {
    return k == 0 ? 1 : computeBinomial(n, k - 1) * (n - k + 1) / k;
  }
}
