package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Scaling;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Margin;
import perceptron.core.learners.Pocket;
import perceptron.core.learners.Voted;
import perceptron.dual.internal.FormSwitchingPerceptron;

/**
 * Primal and dual, dense and sparse, SIMD and scalar all make the updates of exact arithmetic, in
 * every order.
 */
@StatisticsReport(onFailureOnly = true)
class ExactDecisionsTest {
  @Property(seed = "1958", tries = 1500)
  void everyRouteMatchesTheOracleOnShortDecimals(
      @ForAll("shortDecimals") GeneratedDataset sample,
      @ForAll("options") Options baseOptions,
      @ForAll("starts") int start) {
    Options options = withStart(baseOptions, start, sample);
    ExactPerceptronOracle expected = assertSameUpdatesOnEveryRoute(sample, sample.x(), options);

    if (!(options.start() instanceof Start.Random)) {
      Run run = new PrimalTrainer(options).fit(sample.toDataset());
      assertThat(Hyperplanes.toAugmented(run.linearModel().hyperplane()))
          .containsExactly(
              Arrays.stream(expected.w).mapToDouble(BigDecimal::doubleValue).toArray());
      assertThat(run.trainingErrors()).isEqualTo(expected.countErrors());
      assertThat(run.loss()).isEqualTo(expected.computeLoss());
    }

    Run rounded =
        new PrimalTrainer(options.withArithmetic(Arithmetic.FLOAT)).fit(sample.toDataset());
    requireCoverage("has a tie", expected.hasTie, 10);
    requireCoverage(
        "floating-point arithmetic diverges", rounded.updates() != expected.updatedRows.size(), 1);
    requireCoverage(
        "converges", new PrimalTrainer(options).fit(sample.toDataset()).converged(), 10);
    Route switching = new Route("auto", () -> FormSwitchingPerceptron::create, VectorOps.plain());
    requireCoverage(
        "changes form midway",
        switching.fit(sample.toDataset(), options).run().form() == Form.DUAL,
        5);
  }

  @Property(seed = "1958", tries = 150)
  void everyRouteMatchesTheOracleOnIllConditionedData(
      @ForAll("illConditioned") GeneratedDataset sample,
      @ForAll("options") Options baseOptions,
      @ForAll("starts") int start) {
    assertSameUpdatesOnEveryRoute(
        sample, sample.x(), withStart(baseOptions.withMaxEpochs(8), start, sample));
  }

  @Property(seed = "1958", tries = 300)
  void marginRuleMatchesTheOracle(
      @ForAll("anySample") GeneratedDataset sample,
      @ForAll("options") Options baseOptions,
      @ForAll("starts") int start,
      @ForAll("thresholds") double theta) {
    Options options =
        withStart(baseOptions.withMaxEpochs(8), start, sample)
            .withLearner(new Margin())
            .withParameter("theta", theta);

    ExactPerceptronOracle expected = assertSameUpdatesOnEveryRoute(sample, sample.x(), options);

    requireCoverage("a margin equals the threshold", expected.hasTie, 5);
    requireCoverage(
        "updates on a correctly classified row",
        expected.mistakes < expected.updatedRows.size(),
        20);
  }

  @Property(seed = "1958", tries = 200)
  void thePocketTheAverageAndTheVoteAreTheSameOnEveryRoute(
      @ForAll("anySample") GeneratedDataset sample,
      @ForAll("options") Options baseOptions,
      @ForAll("starts") int start,
      @ForAll("aggregatingLearners") Learner learner) {
    Options options = withStart(baseOptions.withMaxEpochs(4), start, sample).withLearner(learner);
    Route.Recording first = Route.ALL.get(0).fit(sample.toDataset(), options);

    assertThat(first.updatedRows())
        .isEqualTo(
            new ExactPerceptronOracle(sample.x(), sample.y(), first.start(), options).updatedRows);
    assertThat(first.run().trainingErrors())
        .isEqualTo(Evaluation.of(first.run().model(), sample.toDataset()).errors());
    for (Route route : Route.ALL) {
      Run run = route.fit(sample.toDataset(), options).run();
      assertThat(run.model()).as("%s", route).isEqualTo(first.run().model());
      assertThat(run.trainingErrors()).as("%s", route).isEqualTo(first.run().trainingErrors());
    }
  }

  @Property(seed = "1958", tries = 300)
  void afterStandardisingDecisionsAreExactOnTheStandardisedDoubles(
      @ForAll("shortDecimals") GeneratedDataset sample, @ForAll("options") Options options) {
    Scaling scaling = Scaling.of(sample.toDataset());
    double[][] standardised =
        Arrays.stream(sample.x()).map(scaling::apply).toArray(double[][]::new);

    assertSameUpdatesOnEveryRoute(
        sample, standardised, options.withStandardize(true).withMaxEpochs(8));
  }

  @Property(seed = "1958", tries = 10_000)
  void aConvergedModelPredictsEveryTrainingRowEvenIfItsWeightsAreRounded(
      @ForAll("smallIntegers") GeneratedDataset sample, @ForAll("options") Options options) {
    Run run = new PrimalTrainer(options.withStandardize(true)).fit(sample.toDataset());

    assertThat(run.trainingErrors())
        .isEqualTo(Evaluation.of(run.model(), sample.toDataset()).errors());
    assertThat(run.converged() && run.trainingErrors() > 0).isFalse();
    requireCoverage("converges", run.converged(), 10);
  }

  @Property(seed = "1958", tries = 300)
  void fromAZeroStartTheRateChangesNoDecision(
      @ForAll("illConditioned") GeneratedDataset sample, @ForAll("options") Options options) {
    Dataset data = sample.toDataset();

    assertThat(new DualTrainer(options).fit(data).updateCounts())
        .isEqualTo(new PrimalTrainer(options.withRate(1)).fit(data).updateCounts());
  }

  private static ExactPerceptronOracle assertSameUpdatesOnEveryRoute(
      GeneratedDataset sample, double[][] x, Options options) {
    Route.Recording first = Route.ALL.get(0).fit(sample.toDataset(), options);
    ExactPerceptronOracle expected =
        new ExactPerceptronOracle(x, sample.y(), first.start(), options);
    for (Route route : Route.ALL.stream().filter(each -> each.takes(options)).toList()) {
      Route.Recording actual = route.fit(sample.toDataset(), options);
      Run run = actual.run();
      assertThat(actual.updatedRows()).as("%s", route).isEqualTo(expected.updatedRows);
      assertThat(run.mistakes()).as("%s", route).isEqualTo(expected.mistakes);
      assertThat(run.stop()).as("%s", route).isEqualTo(expected.stop);
      assertThat(run.epochs()).as("%s", route).isEqualTo(expected.epochs);
      assertThat(run.model()).as("%s", route).isEqualTo(first.run().model());
    }
    assertThat(first.run().updates()).isEqualTo(expected.updatedRows.size());
    assertThat(first.run().updateCounts())
        .isEqualTo(
            IntStream.range(0, x.length)
                .mapToObj(row -> (long) Collections.frequency(expected.updatedRows, row))
                .toList());
    assertWeightsMatchWithinRounding(first.run(), expected, x, options);
    return expected;
  }

  private static void assertWeightsMatchWithinRounding(
      Run run, ExactPerceptronOracle expected, double[][] x, Options options) {
    double[] weights = run.linearModel().learnedHyperplane().weights();
    for (int j = 0; j < weights.length; j++) {
      int column = j;
      double maxMagnitude =
          Arrays.stream(x).mapToDouble(row -> Math.abs(row[column])).max().orElseThrow();
      double exact = expected.w[j].doubleValue();
      // Only a converged run may have a rounding correction that preserves its margins' signs.
      double correctionBound = run.converged() ? 1e-12 * options.rate() * maxMagnitude : 0;
      assertThat(Math.abs(weights[j] - exact))
          .isLessThanOrEqualTo(1e-9 * Math.abs(exact) + correctionBound + Double.MIN_NORMAL);
    }
  }

  private static void requireCoverage(String label, boolean condition, double percent) {
    Statistics.label(label)
        .collect(condition)
        .coverage(check -> check.check(true).percentage(percentage -> percentage >= percent));
  }

  /** Most runs start from zero; the others from seeded noise, or from tenths that can cancel. */
  private static Options withStart(Options options, int start, GeneratedDataset sample) {
    if (start < 2) {
      return options.withStart(start == 1 ? Start.random() : Start.zero());
    }
    double[] weights =
        IntStream.range(0, sample.x()[0].length)
            .mapToDouble(j -> ((start + 3 * j) % 7 - 3) / 10.0)
            .toArray();
    return options.withStart(Start.at(weights, options.bias() ? start / 10.0 : 0));
  }

  @Provide
  Arbitrary<Double> thresholds() {
    return Arbitraries.of(1.0, 1.0, 0.1, 0.3, 2.5, 1e-30, 1.0 / 3);
  }

  @Provide
  Arbitrary<Learner> aggregatingLearners() {
    return Arbitraries.of(new Pocket(), new Averaged(), new Voted());
  }

  @Provide
  Arbitrary<GeneratedDataset> anySample() {
    return Arbitraries.oneOf(
        GeneratedDataset.generateShortDecimals(),
        GeneratedDataset.generateSmallIntegers(),
        GeneratedDataset.generateIllConditioned());
  }

  @Provide
  Arbitrary<Integer> starts() {
    return Arbitraries.of(0, 0, 0, 0, 0, 1, 2, 3, 5);
  }

  @Provide
  Arbitrary<GeneratedDataset> shortDecimals() {
    return GeneratedDataset.generateShortDecimals();
  }

  @Provide
  Arbitrary<GeneratedDataset> smallIntegers() {
    return GeneratedDataset.generateSmallIntegers();
  }

  @Provide
  Arbitrary<GeneratedDataset> illConditioned() {
    return GeneratedDataset.generateIllConditioned();
  }

  @Provide
  Arbitrary<Options> options() {
    return Combinators.combine(
            Arbitraries.of(Order.class),
            Arbitraries.of(Ties.class),
            Arbitraries.of(1.0, 0.1, 0.3, 2.5),
            Arbitraries.of(true, true, false),
            Arbitraries.longs())
        .as(
            (order, ties, rate, bias, seed) ->
                Options.defaults()
                    .withOrder(order)
                    .withTies(ties)
                    .withRate(rate)
                    .withBias(bias)
                    .withSeed(seed)
                    .withMaxEpochs(25));
  }
}
