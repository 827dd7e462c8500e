package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.SeparableByKernel;

class KernelCheckerTest {
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;
  private static final List<WeightedRow> HALVES = createWeights(2, 1, 1);

  private static List<WeightedRow> createWeights(int denominator, int... numerators) {
    List<WeightedRow> rows = new ArrayList<>();
    for (int numerator : numerators) {
      rows.add(new WeightedRow(rows.size(), BigFraction.of(numerator, denominator)));
    }
    return rows;
  }

  /** Claims only that these coefficients separate. */
  private static SeparableByKernel createSeparable(String... c) {
    return new SeparableByKernel(
        Stream.of(c).map(BigDecimal::new).toList(), UNBOUNDED, 0, UNBOUNDED, UNBOUNDED, HALVES);
  }

  @Test
  void noPartOfACertificateCanBeImproved() {
    Dataset data = Generators.circles(30, 1);
    Kernel lambda = (x, other) -> new Polynomial(2).apply(x, other);
    for (Kernel kernel : List.of(new Polynomial(2), new Rbf(), lambda)) {
      SeparableByKernel valid =
          (SeparableByKernel) new Certifier().withKernel(kernel).certify(data);
      Checker checker = new Checker(data, true, kernel);
      List<BigDecimal> c = valid.coefficients();
      List<BigDecimal> withOneZeroed = new ArrayList<>(c);
      withOneZeroed.set(valid.support().get(0).row(), BigDecimal.ZERO);
      double r = valid.radius();
      double lower = valid.marginLower();
      double upper = valid.marginUpper();
      double bound = valid.bound();
      double shrinkFactor = 1 - 1e-14;
      List<WeightedRow> support = valid.support();

      assertThat(checker.proves(valid)).isTrue();
      assertThat(
              List.of(
                  new SeparableByKernel(c, r * shrinkFactor, lower, upper, bound, support),
                  new SeparableByKernel(c, r, lower / shrinkFactor, upper, bound, support),
                  new SeparableByKernel(c, r, lower, upper * shrinkFactor, bound, support),
                  new SeparableByKernel(c, r, lower, upper, bound * shrinkFactor, support),
                  new SeparableByKernel(c, r, lower, upper, bound, HALVES),
                  new SeparableByKernel(c, r, lower, upper, bound, support.subList(0, 2)),
                  new SeparableByKernel(withOneZeroed, r, lower, upper, bound, support),
                  new SeparableByKernel(c.subList(1, 30), r, lower, upper, bound, support),
                  new NotSeparable(r, support)))
          .noneMatch(checker::proves);
      assertThat(new Checker(data, true, Rbf.ofWidth(2)).proves(valid)).isFalse();
    }
  }

  @Test
  void gaussianScoreIsVerifiedBeyondDoublePrecision() {
    // The second row scores c₂ − c₁/e, and 1/e = 0.367879441171442321595523770161460867…
    Checker checker =
        new Checker(Dataset.of(new double[][] {{0}, {1}}, 1, -1), false, Rbf.ofGamma(1));

    assertThat(checker.proves(createSeparable("1", "0.367879441171442321595523770162"))).isTrue();
    assertThat(checker.proves(createSeparable("1", "0.367879441171442321595523770161"))).isFalse();
  }

  @Test
  void gaussianValueThatRoundsToZeroStillCountsAgainstTheClaim() {
    // The second row scores 10⁻⁶⁰ − e⁻¹⁰⁰, which is below 0.
    Checker checker =
        new Checker(Dataset.of(new double[][] {{0}, {10}}, 1, -1), false, Rbf.ofGamma(1));

    assertThat(checker.proves(createSeparable("1", "1e-60"))).isFalse();
  }

  @Test
  void witnessMustCancelExactly() {
    Dataset line = Dataset.of(new double[][] {{0}, {0.1}, {0.2}, {0.3}}, 1, -1, 1, -1);
    Checker quadratic = new Checker(line, true, new Polynomial(2));
    NotSeparable valid = new NotSeparable(UNBOUNDED, createWeights(8, 1, 3, 3, 1));
    Dataset near = Dataset.of(new double[][] {{0}, {1e-100}}, 1, -1);

    assertThat(quadratic.proves(valid)).isTrue();
    assertThat(quadratic.proves(new NotSeparable(UNBOUNDED, createWeights(4, 1, 2, 1)))).isFalse();
    assertThat(new Checker(line, true, new Polynomial(3)).proves(valid)).isFalse();
    assertThat(new Checker(near, true, Rbf.ofGamma(1)).proves(new NotSeparable(UNBOUNDED, HALVES)))
        .isFalse();
  }

  @Test
  void primalAndKernelCertificatesAreNotInterchangeable() {
    Dataset data = Dataset.of(new double[][] {{1}, {-1}}, 1, -1);
    SeparableByKernel dual = createSeparable("1", "0.5");
    Separable primal =
        new Separable(dual.coefficients(), UNBOUNDED, 0, UNBOUNDED, UNBOUNDED, HALVES);

    assertThat(List.of(dual, primal))
        .filteredOn(new Checker(data, false)::proves)
        .containsExactly(primal);
    assertThat(List.of(dual, primal))
        .filteredOn(new Checker(data, false, new Polynomial(3))::proves)
        .containsExactly(dual);
  }
}
