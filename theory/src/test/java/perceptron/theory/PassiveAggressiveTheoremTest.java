package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.TOLERANCE;
import static perceptron.theory.support.TheoremAssertions.assertNearlyAtMost;
import static perceptron.theory.support.TheoremAssertions.assertNearlyEqual;
import static perceptron.theory.support.TheoremAssertions.assertNearlyMeetsBound;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.learners.PassiveAggressive;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.OnlineRound;
import perceptron.theory.support.PolynomialFeatureMap;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;
import perceptron.theory.support.UpdateLog;
import perceptron.theory.support.UpdateLog.LoggedUpdate;

/**
 * Each round has the loss ℓ = max(0, 1 − w·z), and does w += τz. The sums run over all rounds, and
 * ℓᵥ is the loss of any fixed vector v.
 */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class PassiveAggressiveTheoremTest extends TheoremArbitraries {
  private static final String CRAMMER = "Crammer et al. 2006";
  private static final int PASS_COUNT = 3;

  private record LossRound(
      DecimalVector z, DecimalVector before, DecimalVector after, boolean updated) {
    double computeLoss() {
      return before.computeHingeLoss(z);
    }

    double computeLossAfter() {
      return after.computeHingeLoss(z);
    }

    double computeSquaredNorm() {
      return z.computeSquaredNorm().doubleValue();
    }

    /** τ, derived from the change in the weights. */
    double computeStepSize() {
      return z.isZero() ? 0 : after.subtract(before).dot(z).doubleValue() / computeSquaredNorm();
    }
  }

  private record LossHistory(List<LossRound> rounds) {
    static LossHistory of(TrainerConfiguration configuration, Dataset data, int passCount) {
      List<DecimalVector> z = DecimalVector.computeSignedRows(data, configuration.options().bias());
      return new LossHistory(
          configuration.recordRounds(data, passCount).stream()
              .map(
                  r ->
                      new LossRound(
                          z.get(r.row()), r.getWeightsBefore(), r.getWeightsAfter(), r.updated()))
              .toList());
    }

    double sumTerms(ToDoubleFunction<LossRound> term) {
      return rounds.stream().mapToDouble(term).sum();
    }

    double countMistakes() {
      return sumTerms(round -> round.before.dot(round.z).signum() <= 0 ? 1 : 0);
    }

    double sumSquaredLosses() {
      return sumTerms(round -> Math.pow(round.computeLoss(), 2));
    }

    double sumSquaredLossesOf(DecimalVector v) {
      return sumTerms(round -> Math.pow(v.computeHingeLoss(round.z), 2));
    }

    double computeRadiusSquared() {
      return rounds.stream().mapToDouble(LossRound::computeSquaredNorm).max().orElseThrow();
    }

    /** R²‖v‖². */
    double computePaBound(DecimalVector v) {
      return computeRadiusSquared() * v.computeSquaredNorm().doubleValue();
    }

    /** max(R², 1/C)·(‖v‖² + 2C·Σℓᵥ). */
    double computePa1Bound(DecimalVector v, double c) {
      return Math.max(computeRadiusSquared(), 1 / c)
          * (v.computeSquaredNorm().doubleValue()
              + 2 * c * sumTerms(round -> v.computeHingeLoss(round.z)));
    }

    /** (R² + 1/(2C))·(‖v‖² + 2C·Σℓᵥ²). */
    double computePa2Bound(DecimalVector v, double c) {
      return (computeRadiusSquared() + 1 / (2 * c))
          * (v.computeSquaredNorm().doubleValue() + 2 * c * sumSquaredLossesOf(v));
    }
  }

  private static TrainerConfiguration configurePa(Form form) {
    return new TrainerConfiguration(form, Options.defaults().withLearner(new PassiveAggressive()));
  }

  private static TrainerConfiguration configurePa1(Form form, double c) {
    return configurePa(form)
        .withLearner(new PassiveAggressive.One())
        .withParameter(PassiveAggressive.C, c);
  }

  private static TrainerConfiguration configurePa2(Form form, double c) {
    return configurePa(form)
        .withLearner(new PassiveAggressive.Two())
        .withParameter(PassiveAggressive.C, c);
  }

  @Provide
  Arbitrary<Double> aggressiveness() {
    return Arbitraries.of(0.01, 0.1, 0.25, 1.0, 7.0);
  }

  @Provide
  Arbitrary<TrainerConfiguration> paVariants() {
    return Combinators.combine(Arbitraries.of(Form.class), aggressiveness())
        .flatAs(
            (form, c) ->
                Arbitraries.of(configurePa(form), configurePa1(form, c), configurePa2(form, c)));
  }

  @Theorem(value = "w moves along z, and only in a round with a loss and z != 0", by = CRAMMER)
  @Property
  void zeroLossCausesNoUpdate(
      @ForAll("small") LabelledPoints rows,
      @ForAll("paVariants") TrainerConfiguration configuration,
      @ForAll boolean bias) {
    LossHistory history =
        LossHistory.of(
            configuration.withOptions(options -> options.withBias(bias)),
            rows.toDataset(),
            PASS_COUNT);

    for (LossRound round : history.rounds()) {
      assertNearlyEqual(
          round.after(), round.before().add(round.z().multiply(round.computeStepSize())));
      double marginDeficit = 1 - round.before().dot(round.z()).doubleValue();
      if (Math.abs(marginDeficit) > TOLERANCE) {
        assertThat(round.updated()).isEqualTo(marginDeficit > 0 && !round.z().isZero());
      }
      assertThat(round.updated() || round.after().equals(round.before())).isTrue();
    }
    requireCoverage("z = 0", history.rounds().stream().anyMatch(round -> round.z().isZero()), 5);
  }

  @Theorem(
      value = "after an update: w.z = 1 (PA), or else tau = C (PA-I); 1 - w.z = tau/(2C) (PA-II)",
      by = CRAMMER)
  @Property(tries = 60)
  void eachStepSolvesItsOptimisationProblem(
      @ForAll("small") LabelledPoints rows, @ForAll Form form, @ForAll("aggressiveness") double c) {
    for (LossRound round :
        LossHistory.of(configurePa(form), rows.toDataset(), PASS_COUNT).rounds()) {
      double margin = round.before().dot(round.z()).doubleValue();
      assertNearlyEqual(round.after().dot(round.z()).doubleValue(), Math.max(1, margin));
    }
    for (LossRound round :
        LossHistory.of(configurePa1(form, c), rows.toDataset(), PASS_COUNT).rounds()) {
      assertNearlyEqual(
          round.computeStepSize(), Math.min(c, round.computeLoss() / round.computeSquaredNorm()));
    }
    for (LossRound round :
        LossHistory.of(configurePa2(form, c), rows.toDataset(), PASS_COUNT).rounds()) {
      assertNearlyEqual(round.computeLossAfter(), round.computeStepSize() / (2 * c));
    }
  }

  @Theorem(value = "with a kernel too, PA steps to f.z = 1", by = CRAMMER)
  @Property(tries = 30)
  void kernelStepReachesAMarginOfOne(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("polynomials") PolynomialFeatureMap featureMap) {
    Dataset data = rows.toDataset();

    List<OnlineRound> rounds =
        configurePa(Form.DUAL).withKernel(featureMap.createKernel()).recordRounds(data, PASS_COUNT);

    for (OnlineRound round : rounds) {
      double[] x = data.row(round.row());
      int y = rows.labels().get(round.row());
      assertNearlyEqual(y * round.after().score(x), Math.max(1, y * round.before().score(x)));
    }
  }

  @Theorem(value = "on each prefix, sum of tau(2l - tau|z|^2 - 2l_v) <= |v|^2", by = CRAMMER)
  @Property
  void progressIsBounded(
      @ForAll("small") LabelledPoints rows,
      @ForAll("paVariants") TrainerConfiguration configuration,
      @ForAll("tenths") List<Integer> tenths) {
    DecimalVector v = createVector(rows, tenths, -1);

    LossHistory history = LossHistory.of(configuration, rows.toDataset(), PASS_COUNT);

    double progress = 0;
    for (LossRound round : history.rounds()) {
      double tau = round.computeStepSize();
      progress +=
          tau
              * (2 * round.computeLoss()
                  - tau * round.computeSquaredNorm()
                  - 2 * v.computeHingeLoss(round.z()));
      assertNearlyAtMost(progress, v.computeSquaredNorm().doubleValue());
    }
  }

  @Theorem(value = "PA: k <= sum of l^2 <= R^2|v|^2, if every v.z >= 1", by = CRAMMER)
  @Property(tries = 60)
  void paBoundHoldsOnSeparableData(
      @ForAll("smallSeparable") LabelledPoints rows, @ForAll Form form) {
    DecimalVector separator = findMaxMarginSeparator(rows.toDataset());
    DecimalVector v =
        separator.multiply(
            1
                / separator
                    .computeMinProduct(DecimalVector.computeSignedRows(rows.toDataset(), true))
                    .doubleValue());

    LossHistory history = LossHistory.of(configurePa(form), rows.toDataset(), PASS_COUNT);

    assertNearlyAtMost(history.countMistakes(), history.sumSquaredLosses());
    assertNearlyAtMost(history.sumSquaredLosses(), history.computePaBound(v));
  }

  @Theorem(
      value = "PA-I: k <= max(R^2, 1/C)(|v|^2 + 2C*sum of l_v); PA-II likewise, in squares",
      by = CRAMMER)
  @Property(tries = 60)
  void pa1AndPa2BoundsHoldOnAnyData(
      @ForAll("small") LabelledPoints rows,
      @ForAll Form form,
      @ForAll("aggressiveness") double c,
      @ForAll("tenths") List<Integer> tenths) {
    LossHistory pa1 = LossHistory.of(configurePa1(form, c), rows.toDataset(), PASS_COUNT);
    LossHistory pa2 = LossHistory.of(configurePa2(form, c), rows.toDataset(), PASS_COUNT);

    // The learner's own last weights are a far stronger comparator than a random vector.
    DecimalVector learned = pa2.rounds().get(pa2.rounds().size() - 1).after();
    for (DecimalVector v : List.of(createVector(rows, tenths, -1), learned)) {
      assertNearlyAtMost(pa1.countMistakes(), pa1.computePa1Bound(v, c));
      assertNearlyAtMost(pa2.sumSquaredLosses(), pa2.computePa2Bound(v, c));
    }
  }

  @Theorem(value = "all three bounds are met in one pass over Hadamard rows", by = CRAMMER)
  @Property(tries = 30)
  void hadamardRowsMeetTheBounds(
      @ForAll("hadamard") Dataset data,
      @ForAll Form form,
      @ForAll @IntRange(min = 1, max = 20) int cTimesN) {
    double c = (double) cTimesN / data.size();
    DecimalVector h = computeMeanPoint(data);

    LossHistory pa = LossHistory.of(configurePa(form), data, 1);
    LossHistory pa1 = LossHistory.of(configurePa1(form, c), data, 1);
    LossHistory pa2 = LossHistory.of(configurePa2(form, c), data, 1);

    // Each row is left at a margin of exactly 1, where the rule is passive.
    assertThat(OnlineRound.countUpdates(configurePa(form).recordRounds(data, 2)))
        .isEqualTo(data.size());
    assertNearlyMeetsBound(pa.sumSquaredLosses(), pa.computePaBound(h));
    assertNearlyMeetsBound(pa1.countMistakes(), pa1.computePa1Bound(h, c));
    assertNearlyMeetsBound(
        pa2.sumSquaredLosses(),
        pa2.computePa2Bound(h.multiply(2.0 * cTimesN / (1 + 2 * cTimesN)), c));
  }

  @Theorem(
      value = "updates need not end, so a run stops at a pass without a mistake that separates",
      by = CRAMMER)
  @Property
  void runStopsAfterAPassWithoutMistakes(
      @ForAll("small") LabelledPoints rows,
      @ForAll("paVariants") TrainerConfiguration baseConfiguration) {
    Dataset data = rows.toDataset();
    TrainerConfiguration configuration =
        baseConfiguration.withOptions(options -> options.withOrder(Order.CYCLIC).withoutLimits());

    UpdateLog updateLog = configuration.logUpdates(data);

    Run run = updateLog.run();
    List<OnlineRound> rounds = configuration.recordRounds(data, (int) run.epochs());
    DecimalVector w = rounds.get(rounds.size() - 1).getWeightsAfter();
    assertNearlyEqual(DecimalVector.of(run.linearModel().hyperplane()), w);
    List<LoggedUpdate> lastPass =
        updateLog.events().stream()
            .filter(update -> update.visit() > rounds.size() - data.size())
            .toList();
    if (run.converged()) {
      assertThat(lastPass).noneMatch(LoggedUpdate::mistake);
      assertThat(w.computeMinProduct(DecimalVector.computeSignedRows(data, true)).doubleValue())
          .isGreaterThan(-TOLERANCE);
      assertThat(run.trainingErrors()).isZero();
    } else {
      assertThat(run.epochs()).isEqualTo(20);
    }
    requireCoverage("still updating", run.converged() && !lastPass.isEmpty(), 10);
  }

  @Theorem(value = "with a limit of E epochs, the weights are those of E passes", by = CRAMMER)
  @Property(tries = 50)
  void givenEpochsAreAllRun(
      @ForAll("smallSeparable") LabelledPoints rows,
      @ForAll("paVariants") TrainerConfiguration baseConfiguration) {
    TrainerConfiguration configuration =
        baseConfiguration.withOptions(options -> options.withOrder(Order.CYCLIC).withMaxEpochs(12));
    List<OnlineRound> rounds = configuration.recordRounds(rows.toDataset(), 12);

    Run run = configuration.createTrainer().fit(rows.toDataset());

    assertNearlyEqual(
        DecimalVector.of(run.linearModel().hyperplane()),
        rounds.get(rounds.size() - 1).getWeightsAfter());
  }

  @Theorem(
      value = "a weighted step is min(weight * tau, l/|z|^2), so w.z never exceeds 1",
      by = CRAMMER)
  @Property(tries = 60)
  void weightedStepNeverOvershoots(
      @ForAll("small") LabelledPoints rows,
      @ForAll Form form,
      @ForAll("aggressiveness") double c,
      @ForAll @IntRange(min = 1, max = 100) int weightInTenths) {
    double weight = weightInTenths / 10.0;
    ClassWeights weights = ClassWeights.of(Map.of("1", weight, "-1", weight));

    LossHistory history =
        LossHistory.of(
            configurePa2(form, c).withOptions(options -> options.withClassWeights(weights)),
            rows.toDataset(),
            PASS_COUNT);

    for (LossRound round : history.rounds()) {
      double tau = round.computeLoss() / (round.computeSquaredNorm() + 1 / (2 * c));
      assertNearlyEqual(
          round.computeStepSize(),
          Math.min(weight * tau, round.computeLoss() / round.computeSquaredNorm()));
    }
  }
}
