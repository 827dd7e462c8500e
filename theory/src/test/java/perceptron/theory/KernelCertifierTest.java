package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.dual.DualTrainer;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.SeparableByKernel;
import perceptron.theory.Certificate.Undecided;

class KernelCertifierTest {
  private static final Dataset XOR =
      Dataset.of(new double[][] {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, -1, 1, 1, -1);
  private static final Kernel DOT =
      (x, other) -> IntStream.range(0, x.length).mapToDouble(j -> x[j] * other[j]).sum();

  private static Certificate certifyWithKernel(Dataset data, Kernel kernel) {
    return new Certifier().withKernel(kernel).certify(data);
  }

  @Test
  void xorUnderQuadraticKernelHasExactCertificate() {
    // G has 10 on its diagonal, and each row adds up to 8.
    SeparableByKernel xor = (SeparableByKernel) certifyWithKernel(XOR, new Polynomial(2));

    assertThat(xor.coefficients()).hasSize(4).allMatch(c -> c.toString().equals("0.125"));
    assertThat(xor.radius()).isCloseTo(Math.sqrt(10), withinPercentage(1e-12));
    assertThat(xor.marginLower()).isCloseTo(Math.sqrt(2), withinPercentage(1e-12));
    assertThat(xor.marginUpper()).isCloseTo(Math.sqrt(2), withinPercentage(1e-12));
    assertThat(xor.bound()).isEqualTo(5);
  }

  @Test
  void gaussianMarginOfTwoPointsMatchesClosedForm() {
    for (double distance : new double[] {30, 1, 1e-3, 1e-9, 1e-30, 1e-140}) {
      Dataset pair = Dataset.of(new double[][] {{0}, {distance}}, 1, -1);
      double margin = Math.sqrt(-Math.expm1(-3 * distance * distance) / 2);

      Bounded actual = (Bounded) certifyWithKernel(pair, Rbf.ofGamma(3));

      assertThat(actual.marginLower()).isCloseTo(margin, withinPercentage(1e-6));
      assertThat(actual.marginUpper()).isCloseTo(margin, withinPercentage(1e-6));
    }
  }

  @Test
  void degreeOneAgreesWithTheLinearCertifier() {
    assertAgreesWithFeatureMap(new Polynomial(1, 1, 0), x -> x);
  }

  @Test
  void degreeTwoAgreesWithItsFeatureMap() {
    // (2x·x′ + 4)² = 4(x·x′)² + 16x·x′ + 16.
    assertAgreesWithFeatureMap(
        new Polynomial(2, 2, 4),
        x ->
            new double[] {
              2 * x[0] * x[0],
              2 * x[0] * x[1],
              2 * x[1] * x[0],
              2 * x[1] * x[1],
              4 * x[0],
              4 * x[1],
              4
            });
  }

  @Test
  void lambdaAgreesWithItsFeatureMap() {
    assertAgreesWithFeatureMap(
        (x, other) -> DOT.apply(x, other) * DOT.apply(x, other),
        x -> new double[] {x[0] * x[0], x[0] * x[1], x[1] * x[0], x[1] * x[1]});
  }

  /** Small grids are full of repeated and collinear points. */
  private static void assertAgreesWithFeatureMap(Kernel kernel, UnaryOperator<double[]> map) {
    Random random = new Random(1);
    Set<Boolean> verdicts = new HashSet<>();
    for (int iteration = 0; iteration < 150; iteration++) {
      double[][] x = new double[2 + random.nextInt(10)][];
      Arrays.setAll(x, i -> random.ints(2, -3, 4).asDoubleStream().toArray());
      int[] y = random.ints(x.length, 0, 2).toArray();
      Certifier certifier = new Certifier().withBias(iteration % 2 == 0);

      Certificate expected =
          certifier.certify(Dataset.of(Arrays.stream(x).map(map).toArray(double[][]::new), y));
      Certificate actual = certifier.withKernel(kernel).certify(Dataset.of(x, y));

      verdicts.add(expected instanceof Bounded);
      if (expected instanceof Bounded linear) {
        Bounded dual = (Bounded) actual;
        assertThat(dual.radius()).isCloseTo(linear.radius(), withinPercentage(1e-9));
        assertThat(dual.marginLower()).isCloseTo(linear.marginUpper(), withinPercentage(1e-3));
        assertThat(dual.marginLower()).isLessThanOrEqualTo(linear.marginUpper());
        assertThat(dual.marginUpper()).isGreaterThanOrEqualTo(linear.marginLower());
        assertThat(dual.bound()).isCloseTo(linear.bound(), withinPercentage(1e-3));
      } else {
        Dataset mapped = Dataset.of(Arrays.stream(x).map(map).toArray(double[][]::new), y);
        assertThat(actual).isInstanceOf(NotSeparable.class);
        assertThat(new Checker(mapped, iteration % 2 == 0).proves(actual)).isTrue();
      }
    }
    assertThat(verdicts).hasSize(2);
  }

  @Test
  void alternatingLabelsNeedAHighEnoughDegreeAndTheWitnessIsBinomial() {
    Dataset line = Dataset.of(new double[][] {{0.1}, {0.2}, {0.3}, {0.4}, {0.5}}, 1, -1, 1, -1, 1);

    assertThat(((NotSeparable) certifyWithKernel(line, new Polynomial(3))).witness())
        .map(WeightedRow::fraction)
        .containsExactly("1/16", "1/4", "3/8", "1/4", "1/16");
    assertThat(certifyWithKernel(line, new Polynomial(4))).isInstanceOf(SeparableByKernel.class);
  }

  @Test
  void onlyConflictingDuplicatesAreInseparableUnderGaussian() {
    Dataset conflicting =
        Dataset.of(new double[][] {{0, 1}, {2, 2}, {2, 2}, {-0.0, 1}}, 1, 1, 1, -1);
    Dataset distinct =
        Dataset.of(new double[][] {{0.3}, {2}, {2}, {Math.nextUp(0.3)}}, 1, 1, 1, -1);

    assertThat(((NotSeparable) certifyWithKernel(conflicting.sparse(), new Rbf())).witness())
        .containsExactly(
            new WeightedRow(0, BigFraction.of(1, 2)), new WeightedRow(3, BigFraction.of(1, 2)));
    assertThat(((Bounded) certifyWithKernel(distinct, new Rbf())).bound()).isGreaterThan(1e30);
  }

  @Test
  void marginBelowDoublePrecisionIsTight() {
    Dataset noisy = Generators.withNoise(Generators.xor(80, 1), 0.3, 1);

    Bounded actual = (Bounded) certifyWithKernel(noisy, Rbf.ofWidth(1000));

    assertThat(actual.marginUpper()).isLessThan(1e-20);
    assertThat(actual.isTight()).isTrue();
  }

  @Test
  void kernelPerceptronStaysWithinTheBound() {
    Dataset data = Generators.circles(40, 1);
    for (Kernel kernel : new Kernel[] {new Polynomial(2), new Rbf(), Rbf.ofWidth(0.25)}) {
      for (Order order : Order.values()) {
        Run run = new DualTrainer(Options.defaults().withKernel(kernel).withOrder(order)).fit(data);

        assertThat(run.converged()).isTrue();
        assertThat((double) run.updates())
            .isBetween(2.0, ((Bounded) certifyWithKernel(data, kernel)).bound());
      }
    }
  }

  @Test
  void narrowGaussianMeetsTheBound() {
    Dataset data = Generators.xor(30, 1);
    Kernel narrow = Rbf.ofGamma(1e9);
    Options options = Options.defaults().withKernel(narrow).withBias(false);

    Bounded actual = (Bounded) new Certifier().withBias(false).withKernel(narrow).certify(data);

    assertThat(actual.radius()).isEqualTo(1);
    assertThat(actual.bound()).isBetween(30.0, 30.000001);
    assertThat(new DualTrainer(options).fit(data).updates()).isEqualTo(30);
  }

  @Test
  void customKernelRoundingNeverProvesSeparability() {
    Random random = new Random(1);
    for (int iteration = 0; iteration < 50; iteration++) {
      double[][] line =
          random.doubles(3).sorted().mapToObj(x -> new double[] {x}).toArray(double[][]::new);

      assertThat(certifyWithKernel(Dataset.of(line, 1, -1, 1), DOT)).isNotInstanceOf(Bounded.class);
    }
  }

  @Test
  void indefiniteKernelGetsNoVerdict() {
    assertThat(certifyWithKernel(XOR, (x, other) -> Arrays.equals(x, other) ? 1 : 5))
        .isInstanceOfSatisfying(
            Undecided.class,
            actual -> assertThat(actual.reason()).contains("positive semidefinite"));
    assertThatThrownBy(() -> certifyWithKernel(XOR, (x, other) -> -1))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("row 1");
    assertThatThrownBy(() -> certifyWithKernel(XOR, (x, other) -> Double.NaN))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("finite");
  }

  @Test
  void exceededBudgetGivesUndecided() {
    Certifier gaussian = new Certifier().withKernel(new Rbf());
    Dataset noisy = Generators.withNoise(Generators.xor(150, 1), 0.4, 1);

    assertThat(gaussian.certify(Generators.circles(50_000, 1)))
        .isEqualTo(new Undecided("50000 rows of 2 features are too many."));
    assertThat(new Certifier().withKernel(Rbf.ofWidth(1e6)).withEffort(7e8).certify(noisy))
        .isEqualTo(new Undecided("The search reached its limit of work before a proof."));
    assertThat(certifyWithKernel(XOR, new Polynomial(1_000_000_000, 0.1, 0.1)))
        .isInstanceOf(Undecided.class);
  }
}
