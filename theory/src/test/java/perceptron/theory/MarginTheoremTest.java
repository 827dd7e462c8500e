package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.DecimalVector.toDecimal;
import static perceptron.theory.support.Fractions.toFraction;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Run;
import perceptron.core.Ties;
import perceptron.core.learners.Margin;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/**
 * The margin perceptron updates while w·z ≤ θ. As for the classic rule, γ = m/‖v‖ for the
 * maximum-margin separator v.
 */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class MarginTheoremTest extends TheoremArbitraries {
  private static final String KRAUTH_MEZARD = "Krauth and Mezard 1987";

  @Provide
  Arbitrary<TrainerConfiguration> margins() {
    return Combinators.combine(
            Arbitraries.oneOf(configurations(), unrounded()),
            Arbitraries.of(0.0, 0.3, 1.0, 2.0, 10.0))
        .as(
            (configuration, theta) ->
                withTheta(configuration, theta)
                    .withOptions(options -> options.withTies(Ties.MISTAKE)));
  }

  private static TrainerConfiguration withTheta(TrainerConfiguration configuration, double theta) {
    return configuration.withLearner(new Margin()).withParameter(Margin.THETA, theta);
  }

  private static BigDecimal getTheta(TrainerConfiguration configuration) {
    return toDecimal(configuration.options().get(Margin.THETA));
  }

  @Theorem(
      value =
          "it updates only where w.z <= theta, so |w|^2 rises by at most rate*(rate*|z|^2 + 2theta)",
      by = KRAUTH_MEZARD)
  @Property(tries = 200)
  void squaredNormIncreaseIsBounded(
      @ForAll("small") LabelledPoints rows, @ForAll("margins") TrainerConfiguration configuration) {
    BigDecimal rate = toDecimal(configuration.options().rate());
    BigDecimal twiceTheta = toDecimal(2).multiply(getTheta(configuration));

    RecordedRun run = configuration.recordRun(rows.toDataset());

    for (RecordedUpdate step : run.steps()) {
      assertThat(step.after()).isEqualTo(step.before().add(step.z().multiply(rate)));
      assertAtMost(
          step.after().computeSquaredNorm().subtract(step.before().computeSquaredNorm()),
          rate.multiply(rate.multiply(step.z().computeSquaredNorm()).add(twiceTheta)));
    }
    assertThat(run.run().mistakes())
        .isEqualTo(
            run.steps().stream().filter(step -> step.before().dot(step.z()).signum() <= 0).count());
    requireCoverage(
        "updates on a correctly classified row", run.run().mistakes() < run.run().updates(), 30);
  }

  @Theorem(value = "k <= (R^2 + 2theta/rate)/gamma^2", by = KRAUTH_MEZARD)
  @Property
  void updatesAreBounded(
      @ForAll("smallSeparable") LabelledPoints rows,
      @ForAll("margins") TrainerConfiguration configuration) {
    DecimalVector v = findMaxMarginSeparator(rows.toDataset());

    RecordedRun run = configuration.recordRun(rows.toDataset());

    BigFraction rate = toFraction(configuration.options().rate());
    BigFraction theta = toFraction(getTheta(configuration));
    BigFraction marginSquared = v.computeMarginSquared(run.z());

    assertAtMost(
        run.getUpdateCount(),
        run.computeRadiusSquared().add(theta.multiply(2).divide(rate)).divide(marginSquared));
    // γ ≤ ‖w‖/(ηk)
    assertAtMost(
        marginSquared,
        toFraction(run.getFinalWeights().computeSquaredNorm())
            .divide(rate.multiply(run.getUpdateCount()).pow(2)));
  }

  @Theorem(
      value = "it ends with every w.z > theta, and a margin above gamma*theta/(rate*R^2 + 2theta)",
      by = KRAUTH_MEZARD)
  @Property
  void finalMarginIsAFractionOfTheMaximum(
      @ForAll("smallSeparable") LabelledPoints rows,
      @ForAll("margins") TrainerConfiguration configuration) {
    DecimalVector v = findMaxMarginSeparator(rows.toDataset());

    RecordedRun run = configuration.recordRun(rows.toDataset());

    BigDecimal minProduct = run.getFinalWeights().computeMinProduct(run.z());
    assertThat(minProduct.compareTo(getTheta(configuration)) > 0).isEqualTo(run.run().converged());
    if (run.run().converged()) {
      BigFraction rate = toFraction(configuration.options().rate());
      BigFraction theta = toFraction(getTheta(configuration));
      BigFraction guaranteedRatio =
          theta.divide(rate.multiply(run.computeRadiusSquared()).add(theta.multiply(2)));
      assertAtMost(
          v.computeMarginSquared(run.z()).multiply(guaranteedRatio.pow(2)),
          run.getFinalWeights().computeMarginSquared(run.z()));
    }
    requireCoverage("converges", run.run().converged(), 50);
  }

  @Theorem(value = "on n Hadamard rows, k = n*(floor(theta/(rate*n)) + 1)", by = KRAUTH_MEZARD)
  @Property
  void hadamardRowsGiveExactUpdateCount(
      @ForAll("hadamard") Dataset data,
      @ForAll("unrounded") TrainerConfiguration configuration,
      @ForAll @IntRange(max = 6) int halves) {
    double theta = halves / 2.0 * configuration.options().rate() * data.size();

    Run run =
        withTheta(configuration, theta)
            .withOptions(options -> options.withMaxUpdates(MAX_UPDATES))
            .createTrainer()
            .fit(data);

    assertThat(run.updates()).isEqualTo(data.size() * (halves / 2 + 1L));
    requireCoverage("a score equals theta", halves > 0 && halves % 2 == 0, 20);
  }
}
