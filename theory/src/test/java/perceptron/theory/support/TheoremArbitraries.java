package perceptron.theory.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Ties;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certifier;
import perceptron.theory.Generators;

/**
 * The generators of the theorem tests. Points are lists of small integers, so ties and duplicates
 * are common, and a failure shrinks to a few points in one dimension.
 */
public abstract class TheoremArbitraries {
  /** Keeps a run on a very small margin short. A bound holds for each prefix of a run, too. */
  protected static final int MAX_UPDATES = 150;

  /** Exponents at which every weight is still a short decimal. */
  private static final Arbitrary<Integer> EXPONENTS =
      Arbitraries.of(0, 0, 0, 0, 0, 0, -1, -1, -2, 1, -9, 9);

  private static final Arbitrary<Integer> EXTREME_EXPONENTS =
      Arbitraries.of(0, 0, 0, 0, -1, -1, 9, -9, 23, -40, 100, -100);

  /** Either form, in any order, with either rule for ties, at any rate. */
  @Provide
  protected Arbitrary<TrainerConfiguration> configurations() {
    return Combinators.combine(
            Arbitraries.of(Form.class),
            Arbitraries.of(Order.class),
            Arbitraries.of(Ties.MISTAKE, Ties.MISTAKE, Ties.POSITIVE),
            Arbitraries.of(1.0, 0.1, 0.5, 3.0),
            Arbitraries.longs().between(0, 1000))
        .as(
            (form, order, ties, rate, seed) ->
                new TrainerConfiguration(
                    form,
                    Options.defaults()
                        .withOrder(order)
                        .withTies(ties)
                        .withRate(rate)
                        .withSeed(seed)
                        .withMaxUpdates(MAX_UPDATES)));
  }

  /** Either form, in any order, with the textbook's ties and rate. */
  @Provide
  protected Arbitrary<TrainerConfiguration> textbookConfigurations() {
    return configurations()
        .map(
            configuration ->
                configuration.withOptions(options -> options.withTies(Ties.MISTAKE).withRate(1)));
  }

  @Provide
  protected Arbitrary<LabelledPoints> separable() {
    return generateSeparable(true, EXPONENTS);
  }

  @Provide
  protected Arbitrary<LabelledPoints> separableWithoutBias() {
    return generateSeparable(false, EXPONENTS);
  }

  /** Separable or not. */
  @Provide
  protected Arbitrary<LabelledPoints> noisy() {
    return flipLabels(separable());
  }

  /** Separable or not, with columns that differ in size by up to 10²⁰⁰. */
  @Provide
  protected Arbitrary<LabelledPoints> extremeScale() {
    return flipLabels(generateSeparable(true, EXTREME_EXPONENTS));
  }

  /** Few enough points, on a small enough grid, to run until the weights repeat. */
  @Provide
  protected Arbitrary<LabelledPoints> tinyGrid() {
    return flipLabels(
        Arbitraries.integers()
            .between(1, 2)
            .flatMap(d -> generateLabelled(d, 2, 10, true, Arbitraries.just(0))));
  }

  /** Small integers, which doubles add and multiply without rounding. */
  @Provide
  protected Arbitrary<LabelledPoints> smallSeparable() {
    return Arbitraries.integers()
        .between(1, 3)
        .flatMap(d -> generateLabelled(d, 3, 14, true, Arbitraries.just(0)));
  }

  /** The same, separable or not. */
  @Provide
  protected Arbitrary<LabelledPoints> small() {
    return flipLabels(smallSeparable());
  }

  /**
   * Exact or in doubles, at a rate that is a power of two, so that small rows are never rounded.
   */
  @Provide
  protected Arbitrary<TrainerConfiguration> unrounded() {
    return Combinators.combine(
            textbookConfigurations(),
            Arbitraries.of(1.0, 0.5, 2.0),
            Arbitraries.of(Arithmetic.class))
        .as(
            (configuration, rate, arithmetic) ->
                configuration.withOptions(
                    options ->
                        options
                            .withRate(rate)
                            .withMaxUpdates(40)
                            .withArithmetic(
                                configuration.form() == Form.PRIMAL
                                    ? arithmetic
                                    : Arithmetic.EXACT)));
  }

  @Provide
  protected Arbitrary<PolynomialFeatureMap> polynomials() {
    return Combinators.combine(
            Arbitraries.of(1, 2, 2, 3), Arbitraries.of(1, 1, 2), Arbitraries.of(0, 1, 2))
        .as(PolynomialFeatureMap::new);
  }

  /** The maximum-margin separator, which gives the tightest bound. */
  protected static DecimalVector findMaxMarginSeparator(Dataset data) {
    return new DecimalVector(((Separable) new Certifier().certify(data)).separator());
  }

  /** h, the mean of the zᵢ. On Hadamard rows, ‖h‖ = 1 and each h·zᵢ = 1. */
  protected static DecimalVector computeMeanPoint(Dataset data) {
    return DecimalVector.sumVectors(DecimalVector.computeSignedRows(data, true))
        .multiply(1.0 / data.size());
  }

  @Provide
  protected Arbitrary<Dataset> hadamard() {
    return Combinators.combine(Arbitraries.of(2, 4, 8, 16), Arbitraries.longs().between(0, 1000))
        .as(Generators::hadamard);
  }

  /** Up to four weights and a bias, in tenths. */
  @Provide
  protected Arbitrary<List<Integer>> tenths() {
    return Arbitraries.integers().between(-30, 30).list().ofSize(5);
  }

  /**
   * A vector for {@code rows}. Each weight is scaled by its column's scale to the {@code exponent}:
   * 1 or −1.
   */
  protected static DecimalVector createVector(
      LabelledPoints rows, List<Integer> tenths, int exponent) {
    double[] weights =
        IntStream.range(0, rows.exponents().size())
            .mapToDouble(
                j ->
                    Double.parseDouble(
                        tenths.get(j) + "e" + (exponent * rows.exponents().get(j) - 1)))
            .toArray();
    return DecimalVector.of(weights, tenths.get(4) / 10.0);
  }

  private static Arbitrary<LabelledPoints> generateSeparable(
      boolean bias, Arbitrary<Integer> exponents) {
    return Arbitraries.integers()
        .between(1, 4)
        .flatMap(
            d ->
                Arbitraries.of(1, 3, 20)
                    .flatMap(
                        maxCoordinate -> generateLabelled(d, maxCoordinate, 24, bias, exponents)));
  }

  private static Arbitrary<LabelledPoints> generateLabelled(
      int d, int maxCoordinate, int maxPointCount, boolean bias, Arbitrary<Integer> exponents) {
    Arbitrary<Integer> coordinate =
        Arbitraries.integers()
            .between(-maxCoordinate, maxCoordinate)
            .withDistribution(RandomDistribution.uniform());
    return Combinators.combine(
            coordinate
                .list()
                .ofSize(d)
                .list()
                .ofMaxSize(maxPointCount)
                .withSizeDistribution(RandomDistribution.uniform()),
            coordinate.list().ofSize(d),
            bias ? coordinate : Arbitraries.just(0),
            Arbitraries.oneOf(
                exponents.map(exponent -> Collections.nCopies(d, exponent)),
                exponents.list().ofSize(d)))
        .as(TheoremArbitraries::labelPoints);
  }

  /**
   * Labels points by the sign of v·x + b, drops those on the boundary, and adds one of any class
   * that is missing.
   */
  private static LabelledPoints labelPoints(
      List<List<Integer>> candidates, List<Integer> weights, int b, List<Integer> exponents) {
    List<Integer> v = new ArrayList<>(weights);
    v.set(0, Math.abs(v.get(0)) + 1);
    List<List<Integer>> points = new ArrayList<>();
    List<Integer> labels = new ArrayList<>();
    for (List<Integer> x : candidates) {
      int score = b + IntStream.range(0, v.size()).map(j -> v.get(j) * x.get(j)).sum();
      if (score != 0) {
        points.add(x);
        labels.add(Integer.signum(score));
      }
    }
    for (int y : List.of(1, -1)) {
      if (!labels.contains(y)) {
        points.add(
            IntStream.range(0, v.size())
                .mapToObj(j -> j == 0 ? y * (Math.abs(b) + 1) : 0)
                .toList());
        labels.add(y);
      }
    }
    return new LabelledPoints(points, labels, exponents);
  }

  /** Flips labels, but not the first of each class, so that both classes remain. */
  private static Arbitrary<LabelledPoints> flipLabels(Arbitrary<LabelledPoints> clean) {
    return Combinators.combine(
            clean,
            Arbitraries.integers()
                .between(0, 7)
                .withDistribution(RandomDistribution.uniform())
                .set()
                .ofMaxSize(4)
                .withSizeDistribution(RandomDistribution.uniform()))
        .as(
            (rows, flips) -> {
              List<Integer> y = rows.labels();
              List<Integer> flipped =
                  IntStream.range(0, y.size())
                      .mapToObj(
                          i -> flips.contains(i) && y.indexOf(y.get(i)) < i ? -y.get(i) : y.get(i))
                      .toList();
              return new LabelledPoints(rows.points(), flipped, rows.exponents());
            });
  }
}
