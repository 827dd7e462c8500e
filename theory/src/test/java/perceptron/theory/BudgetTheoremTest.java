package perceptron.theory;

import static java.math.BigDecimal.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static perceptron.theory.support.Fractions.toFraction;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.assertNearlyAtMost;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Order;
import perceptron.dual.Budget;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.OnlineRound;
import perceptron.theory.support.PolynomialFeatureMap;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;
import perceptron.theory.support.UpdateLog;

/** The function f is the sum of at most B stored points z = y(φ(x), 1), one in each slot. */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class BudgetTheoremTest extends TheoremArbitraries {
  private static final String CAVALLANTI = "Cavallanti, Cesa-Bianchi and Gentile 2007";

  private static TrainerConfiguration configureBudget(
      int b, PolynomialFeatureMap featureMap, long seed) {
    return TrainerConfiguration.of(new Budget())
        .withParameter(Budget.BUDGET, b)
        .withKernel(featureMap.createKernel())
        .withOptions(options -> options.withSeed(seed));
  }

  /** The stored terms after z replaces each slot in turn. */
  private static List<List<DecimalVector>> enumerateEvictions(
      List<DecimalVector> terms, DecimalVector z) {
    return IntStream.range(0, terms.size())
        .mapToObj(
            slot -> {
              List<DecimalVector> next = appendTerm(terms, z);
              next.remove(slot);
              return next;
            })
        .toList();
  }

  private static List<DecimalVector> appendTerm(List<DecimalVector> terms, DecimalVector z) {
    List<DecimalVector> next = new ArrayList<>(terms);
    next.add(z);
    return next;
  }

  @Theorem(
      value = "a mistake is always stored, and first evicts one older row if B are stored",
      by = CAVALLANTI)
  @Property(tries = 60)
  void eachRoundFollowsTheRule(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("polynomials") PolynomialFeatureMap featureMap,
      @ForAll @IntRange(min = 1, max = 5) int b,
      @ForAll long seed) {
    List<DecimalVector> z = featureMap.computeSignedRows(rows.toDataset());

    List<OnlineRound> rounds =
        configureBudget(b, featureMap, seed).recordRounds(rows.toDataset(), 3);

    for (OnlineRound round : rounds) {
      DecimalVector latest = z.get(round.row());
      List<DecimalVector> before = featureMap.extractTerms(round.before());
      List<DecimalVector> after = featureMap.extractTerms(round.after());
      assertThat(round.updated())
          .isEqualTo(featureMap.extractWeights(round.before()).dot(latest).signum() <= 0);
      assertThat(after).hasSizeLessThanOrEqualTo(b);
      assertThat(featureMap.extractWeights(round.after()))
          .isEqualTo(DecimalVector.sumVectors(after));
      if (!round.updated()) {
        assertThat(after).isEqualTo(before);
      } else if (before.size() < b) {
        assertThat(after).isEqualTo(appendTerm(before, latest));
      } else {
        assertThat(enumerateEvictions(before, latest)).contains(after);
      }
    }
    requireCoverage("evicts", OnlineRound.countUpdates(rounds) > b, 40);
  }

  @Theorem(
      value = "over the B evictions, the mean new |f|^2 is at most (1 - 2/B)|f|^2 + 2R^2",
      by = CAVALLANTI)
  @Property(tries = 60)
  void evictionShrinksTheFunctionOnAverage(
      @ForAll("small") LabelledPoints rows,
      @ForAll @IntRange(min = 1, max = 5) int b,
      @ForAll long seed) {
    PolynomialFeatureMap featureMap = PolynomialFeatureMap.LINEAR;
    List<DecimalVector> z = featureMap.computeSignedRows(rows.toDataset());

    List<OnlineRound> rounds =
        configureBudget(b, featureMap, seed).recordRounds(rows.toDataset(), 3);

    BigFraction radiusSquared = DecimalVector.computeRadiusSquared(z);

    for (OnlineRound round : rounds.stream().filter(OnlineRound::updated).skip(b).toList()) {
      List<DecimalVector> terms = featureMap.extractTerms(round.before());
      BigFraction squaredNorm = toFraction(DecimalVector.sumVectors(terms).computeSquaredNorm());
      BigFraction meanNextSquaredNorm =
          toFraction(
                  enumerateEvictions(terms, z.get(round.row())).stream()
                      .map(next -> DecimalVector.sumVectors(next).computeSquaredNorm())
                      .reduce(ZERO, BigDecimal::add))
              .divide(b);
      BigFraction shrinkFactor = BigFraction.ONE.subtract(BigFraction.of(2, b));
      assertAtMost(
          meanNextSquaredNorm, shrinkFactor.multiply(squaredNorm).add(radiusSquared.multiply(2)));
    }
    requireCoverage("evicts", OnlineRound.countUpdates(rounds) > b, 40);
  }

  @Theorem(value = "each slot is evicted as often as any other", by = CAVALLANTI)
  @Property
  void evictionIsUniform(@ForAll @IntRange(min = 2, max = 5) int b) {
    // These rows are orthogonal, so each that is not stored is a mistake.
    Dataset data = Generators.hadamard(8, 1);
    List<DecimalVector> z = PolynomialFeatureMap.LINEAR.computeSignedRows(data);
    List<List<Integer>> slotsBySeed = new ArrayList<>();

    for (int seed = 0; seed < 3; seed++) {
      slotsBySeed.add(
          configureBudget(b, PolynomialFeatureMap.LINEAR, seed).recordRounds(data, 40).stream()
              .filter(OnlineRound::updated)
              .skip(b)
              .map(
                  round ->
                      enumerateEvictions(
                              PolynomialFeatureMap.LINEAR.extractTerms(round.before()),
                              z.get(round.row()))
                          .indexOf(PolynomialFeatureMap.LINEAR.extractTerms(round.after())))
              .toList());
    }

    assertThat(slotsBySeed).doesNotHaveDuplicates();
    for (List<Integer> slots : slotsBySeed) {
      double mean = (double) slots.size() / b;
      double deviation = Math.sqrt(mean * (1 - 1.0 / b));
      for (int slot = 0; slot < b; slot++) {
        assertThat((double) Collections.frequency(slots, slot))
            .isPositive()
            .isCloseTo(mean, within(4 * deviation));
      }
    }
  }

  @Theorem(value = "it is the kernel perceptron through mistake B + 1", by = CAVALLANTI)
  @Property
  void equalsKernelPerceptronUntilFirstEviction(
      @ForAll("small") LabelledPoints rows,
      @ForAll("unrounded") TrainerConfiguration baseConfiguration,
      @ForAll("polynomials") PolynomialFeatureMap featureMap,
      @ForAll @IntRange(min = 1, max = 24) int b) {
    TrainerConfiguration classic =
        baseConfiguration
            .withKernel(featureMap.createKernel())
            .withOptions(options -> options.withMaxUpdates(b + 1));

    UpdateLog updateLog =
        classic
            .withLearner(new Budget())
            .withParameter(Budget.BUDGET, b)
            .logUpdates(rows.toDataset());

    UpdateLog unlimited = classic.logUpdates(rows.toDataset());
    assertThat(updateLog.getUpdatedRows()).isEqualTo(unlimited.getUpdatedRows());
    assertThat(updateLog.getScores()).isEqualTo(unlimited.getScores());
    requireCoverage("reaches mistake B + 1", updateLog.run().updates() > b, 30);
  }

  /**
   * The bound is on the mean, which 20 seeds only estimate. No sampling tolerance is needed, since
   * the bound is more than twice the estimate.
   */
  @Theorem(value = "E[k] <= 2B(U + L)/(B - U), where U = R^2|v|^2 < B", by = CAVALLANTI)
  @Property(tries = 20)
  void meanMistakesAreBounded(
      @ForAll @IntRange(min = 1, max = 2) int logOfN,
      @ForAll @IntRange(min = 2, max = 3) int bOverU,
      @ForAll @Size(min = 4, max = 8) Set<@IntRange(max = 299) Integer> flipped) {
    Dataset clean = Generators.hadamard(1 << logOfN, 1);
    int n = clean.size();
    Dataset data =
        Dataset.of(
            IntStream.range(0, 300).mapToObj(t -> clean.row(t % n)).toArray(double[][]::new),
            IntStream.range(0, 300)
                .map(t -> (2 * clean.classIndex(t % n) - 1) * (flipped.contains(t) ? -1 : 1))
                .toArray());
    List<DecimalVector> z = DecimalVector.computeSignedRows(data, true);
    DecimalVector v = computeMeanPoint(clean);
    double u =
        DecimalVector.computeRadiusSquared(z)
            .multiply(toFraction(v.computeSquaredNorm()))
            .doubleValue();
    int b = (int) (u * bOverU);
    double bound = 2 * b * (u + z.stream().mapToDouble(v::computeHingeLoss).sum()) / (b - u);

    double mean =
        IntStream.range(0, 20)
            .mapToObj(seed -> configureBudget(b, PolynomialFeatureMap.LINEAR, seed))
            .map(
                configuration ->
                    configuration.withOptions(
                        options -> options.withOrder(Order.CYCLIC).withMaxEpochs(1)))
            .mapToLong(configuration -> configuration.createTrainer().fit(data).updates())
            .average()
            .orElseThrow();

    assertThat(bound).as("a non-trivial bound").isLessThan(data.size());
    assertNearlyAtMost(mean, bound);
    requireCoverage("evicts", mean > b, 50);
  }
}
