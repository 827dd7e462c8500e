package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static perceptron.theory.support.DecimalVector.toDecimal;
import static perceptron.theory.support.Fractions.toFraction;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;

/**
 * The two certificates, checked here with arithmetic of the tests' own and not by {@link Checker}.
 */
@PropertyDefaults(tries = 300)
@StatisticsReport(onFailureOnly = true)
class SeparabilityTheoremTest extends TheoremArbitraries {
  /** Σ λᵢzᵢ and Σ λᵢ, both times the product of the denominators. */
  private record ConvexCombination(DecimalVector sum, BigDecimal scale) {
    /** ‖Σ λᵢzᵢ‖². */
    BigFraction computeSquaredNorm() {
      return toFraction(sum.computeSquaredNorm()).divide(toFraction(scale).pow(2));
    }

    static ConvexCombination of(List<WeightedRow> rows, List<DecimalVector> z) {
      BigInteger commonDenominator =
          rows.stream()
              .map(each -> each.weight().getDenominator().abs())
              .reduce(BigInteger.ONE, BigInteger::multiply);
      List<BigDecimal> multiplier =
          rows.stream()
              .map(each -> new BigDecimal(each.weight().multiply(commonDenominator).getNumerator()))
              .toList();
      assertThat(rows).allMatch(each -> each.weight().signum() > 0);
      assertThat(multiplier.stream().reduce(BigDecimal.ZERO, BigDecimal::add))
          .isEqualByComparingTo(new BigDecimal(commonDenominator));
      return new ConvexCombination(
          DecimalVector.sumVectors(
              IntStream.range(0, rows.size())
                  .mapToObj(k -> z.get(rows.get(k).row()).multiply(multiplier.get(k)))
                  .toList()),
          new BigDecimal(commonDenominator));
    }
  }

  /**
   * There is always one. There are never both, since w·Σ λᵢzᵢ cannot be both 0 and above 0; so a
   * witness must refute every vector tried, and a separator every combination.
   */
  @Theorem(
      value = "either some w has all w.z > 0, or some convex combination of the z is 0, never both",
      by = "Gordan 1873")
  @Property(tries = 1000)
  void exactlyOneCertificateExists(
      @ForAll("extremeScale") LabelledPoints rows,
      @ForAll boolean bias,
      @ForAll("tenths") List<Integer> tenths) {
    List<DecimalVector> z = DecimalVector.computeSignedRows(rows.toDataset(), bias);

    Certificate certificate = new Certifier().withBias(bias).certify(rows.toDataset());

    if (certificate instanceof Separable separable) {
      assertThat(new DecimalVector(separable.separator()).computeMinProduct(z)).isPositive();
      assertThat(ConvexCombination.of(separable.support(), z).sum().isZero()).isFalse();
    } else {
      List<WeightedRow> witness = ((NotSeparable) certificate).witness();
      assertThat(ConvexCombination.of(witness, z).sum().isZero()).isTrue();
      assertThat(
              createVector(rows, tenths, -1)
                  .computeMinProduct(witness.stream().map(each -> z.get(each.row())).toList()))
          .isNotPositive();
    }
    requireCoverage("separable", certificate instanceof Separable, 20);
    requireCoverage("not separable", certificate instanceof NotSeparable, 20);
    requireCoverage(
        "margin below double precision",
        certificate instanceof Separable separable && separable.bound() > 1e32,
        5);
    requireCoverage("duplicates", rows.hasDuplicates(), 20);
  }

  @Theorem(
      value = "min w.z/|w| <= gamma <= |convex combination of the z|, and the two sides meet",
      by = "duality; Wolfe 1976")
  @Property(tries = 600)
  void marginIsTheDistanceToTheHull(@ForAll("extremeScale") LabelledPoints rows) {
    List<DecimalVector> z = DecimalVector.computeSignedRows(rows.toDataset(), true);

    Certificate certificate = new Certifier().certify(rows.toDataset());

    if (certificate instanceof Separable verdict) {
      DecimalVector w = new DecimalVector(verdict.separator());
      ConvexCombination nearest = ConvexCombination.of(verdict.support(), z);
      assertAtMost(toFraction(verdict.marginLower()).pow(2), w.computeMarginSquared(z));
      assertAtMost(nearest.computeSquaredNorm(), toFraction(verdict.marginUpper()).pow(2));
      assertAtMost(DecimalVector.computeRadiusSquared(z), toFraction(verdict.radius()).pow(2));
      assertThat(verdict.marginUpper())
          .isGreaterThanOrEqualTo(verdict.marginLower())
          .isCloseTo(verdict.marginLower(), withinPercentage(1e-4));
    }
    requireCoverage("separable", certificate instanceof Separable, 30);
  }

  @Theorem(
      value = "gamma ignores order, duplicates and swapped labels, and no new row raises it",
      by = "from the definition")
  @Property
  void marginDependsOnlyOnThePointSet(@ForAll("separable") LabelledPoints rows, @ForAll long seed) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, 2 * rows.points().size()).mapToObj(i -> i / 2).toList());
    Collections.shuffle(order, new Random(seed));
    LabelledPoints rearranged =
        new LabelledPoints(
            order.stream().map(rows.points()::get).toList(),
            order.stream().map(i -> -rows.labels().get(i)).toList(),
            rows.exponents());

    Separable original = (Separable) new Certifier().certify(rows.toDataset());
    Separable permuted = (Separable) new Certifier().certify(rearranged.toDataset());
    Separable subset =
        (Separable) new Certifier().certify(rows.toDataset().keepRows(row -> row > 0));

    assertThat(permuted.marginLower()).isCloseTo(original.marginLower(), withinPercentage(1e-4));
    assertAtMost(toDecimal(original.marginLower()), toDecimal(subset.marginUpper()));
    requireCoverage("the first row matters", subset.marginLower() > original.marginUpper(), 15);
  }

  @Theorem(
      value = "a witness needs at most d + 2 rows, and d + 1 without a bias",
      by = "Kirchberger 1903")
  @Property
  void witnessSizeIsBounded(@ForAll("extremeScale") LabelledPoints rows, @ForAll boolean bias) {
    Certificate certificate = new Certifier().withBias(bias).certify(rows.toDataset());

    if (certificate instanceof NotSeparable verdict) {
      assertAtMost(verdict.witness().size(), rows.exponents().size() + (bias ? 2 : 1));
    }
    requireCoverage("not separable", certificate instanceof NotSeparable, 20);
  }

  @Theorem(value = "a simplex around its centroid needs all d + 2", by = "Kirchberger 1903")
  @Property
  void witnessCanNeedEveryRow(@ForAll @IntRange(min = 1, max = 12) int d) {
    double[][] x = new double[d + 2][d];
    int[] y = new int[d + 2];
    for (int j = 0; j < d; j++) {
      x[j][j] = d + 1;
      x[d + 1][j] = 1;
    }
    y[d + 1] = 1;

    NotSeparable verdict = (NotSeparable) new Certifier().certify(Dataset.of(x, y));

    assertThat(verdict.witness()).hasSize(d + 2);
    assertAtMost(verdict.witness().size(), d + 2);
  }
}
