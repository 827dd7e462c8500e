package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.assertMeetsBound;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.learners.Winnow;
import perceptron.theory.support.OnlineRound;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TrainerConfiguration;

/**
 * Winnow on d features of 0 or 1, where the label is the OR of the first r. It makes P promotions,
 * on missed positives, and N demotions, on false ones.
 */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class WinnowTheoremTest {
  private static final String LITTLESTONE = "Littlestone 1988";
  private static final TrainerConfiguration WINNOW = TrainerConfiguration.of(new Winnow());

  /** Each row is the set of its features that are 1. */
  record Disjunction(int d, int r, List<Set<Integer>> rows) {
    /** Ends with a row of zeros and a row of ones, so that both classes occur. */
    Dataset toDataset() {
      List<Set<Integer>> all = new ArrayList<>(rows);
      all.add(Set.of());
      all.add(IntStream.range(0, d).boxed().collect(Collectors.toSet()));
      return Dataset.of(
          all.stream()
              .map(
                  activeFeatures ->
                      IntStream.range(0, d)
                          .mapToDouble(j -> activeFeatures.contains(j) ? 1 : 0)
                          .toArray())
              .toArray(double[][]::new),
          all.stream()
              .mapToInt(activeFeatures -> activeFeatures.stream().anyMatch(j -> j < r) ? 1 : -1)
              .toArray());
    }

    /** r⌈log₂d⌉. */
    long computeMaxPromotions() {
      return (long) r * BigInteger.valueOf(d - 1L).bitLength();
    }
  }

  @Provide
  Arbitrary<Disjunction> disjunctions() {
    return Combinators.combine(Arbitraries.of(4, 5, 8, 13, 16), Arbitraries.of(1, 2, 3))
        .flatAs(
            (d, r) ->
                Arbitraries.of(IntStream.range(0, d).boxed().toList())
                    .set()
                    .ofMaxSize(d - 1)
                    .withSizeDistribution(RandomDistribution.uniform())
                    .list()
                    .ofSize(20)
                    .map(rows -> new Disjunction(d, r, rows)));
  }

  private static double[] getWeights(Model model) {
    return ((LinearModel) model).weights();
  }

  @Theorem(
      value = "from ones, a wrong 'w.x >= d' doubles or halves the weights of the row's features",
      by = LITTLESTONE)
  @Property
  void eachRoundFollowsTheRule(@ForAll("disjunctions") Disjunction disjunction) {
    Dataset data = disjunction.toDataset();

    List<OnlineRound> rounds = WINNOW.recordRounds(data, 2);

    assertThat(getWeights(rounds.get(0).before())).containsOnly(1);
    for (OnlineRound round : rounds) {
      double[] x = data.row(round.row());
      double[] w = getWeights(round.before());
      boolean positive = data.classIndex(round.row()) == 1;
      boolean predicted =
          IntStream.range(0, disjunction.d()).mapToDouble(j -> w[j] * x[j]).sum()
              >= disjunction.d();
      double factor = predicted == positive ? 1 : positive ? 2 : 0.5;
      assertThat(round.updated()).isEqualTo(predicted != positive);
      assertThat(getWeights(round.after()))
          .containsExactly(
              IntStream.range(0, disjunction.d())
                  .mapToDouble(j -> w[j] * (x[j] == 1 ? factor : 1))
                  .toArray());
    }
  }

  @Theorem(value = "a rate is a power of the factor", by = "the definition")
  @Property(tries = 20)
  void rateIsAnExponentOfTheFactor(@ForAll("disjunctions") Disjunction disjunction) {
    TrainerConfiguration atRateTwo = WINNOW.withOptions(options -> options.withRate(2));
    TrainerConfiguration atFactorFour = WINNOW.withParameter(Winnow.FACTOR, 4);

    assertThat(atRateTwo.recordRun(disjunction.toDataset()).getFinalWeights())
        .isEqualTo(atFactorFour.recordRun(disjunction.toDataset()).getFinalWeights());
  }

  @Theorem(value = "on each prefix, P <= r*ceil(log2 d) and N <= 2P + 1", by = LITTLESTONE)
  @Property
  void mistakesAreBounded(@ForAll("disjunctions") Disjunction disjunction) {
    Dataset data = disjunction.toDataset();
    long promotionCount = 0;
    long demotionCount = 0;

    for (OnlineRound round : WINNOW.recordRounds(data, 3)) {
      promotionCount += round.updated() && data.classIndex(round.row()) == 1 ? 1 : 0;
      demotionCount += round.updated() && data.classIndex(round.row()) == 0 ? 1 : 0;
      assertAtMost(promotionCount, disjunction.computeMaxPromotions());
      assertAtMost(demotionCount, 2 * promotionCount + 1);
      // The two steps of the proof.
      double[] after = getWeights(round.after());
      assertThat(Arrays.stream(after).max().orElseThrow()).isLessThan(2.0 * disjunction.d());
      for (int j = 0; j < disjunction.r(); j++) {
        assertThat(after[j]).isGreaterThanOrEqualTo(getWeights(round.before())[j]);
      }
    }
    requireCoverage("a demotion", demotionCount > 0, 30);
  }

  @Theorem(
      value = "in any order, it learns the OR in 3r*ceil(log2 d) + 1 updates",
      by = LITTLESTONE)
  @Property
  void runLearnsTheDisjunction(
      @ForAll("disjunctions") Disjunction disjunction, @ForAll Order order) {
    long bound = 3 * disjunction.computeMaxPromotions() + 1;

    Run run =
        WINNOW
            .withOptions(options -> options.withOrder(order).withMaxUpdates(bound + 1))
            .createTrainer()
            .fit(disjunction.toDataset());

    assertAtMost(run.updates(), bound);
    assertThat(run.converged()).isTrue();
    assertThat(run.trainingErrors()).isZero();
  }

  @Theorem(value = "on the relevant unit vectors, P = r*ceil(log2 d)", by = LITTLESTONE)
  @Property
  void unitVectorsMeetTheBound(
      @ForAll @IntRange(min = 3, max = 32) int d, @ForAll @IntRange(min = 1, max = 3) int r) {
    Disjunction disjunction =
        new Disjunction(d, r, IntStream.range(0, r).mapToObj(Set::of).toList());

    Run run =
        WINNOW
            .withOptions(options -> options.withOrder(Order.REPEAT))
            .createTrainer()
            .fit(disjunction.toDataset());

    assertMeetsBound(run.updates(), BigFraction.of(disjunction.computeMaxPromotions()));
  }

  @Theorem(value = "the bounds need features of 0 or 1, so any other is rejected", by = LITTLESTONE)
  @Property(tries = 20)
  void nonBinaryFeaturesAreRejected(
      @ForAll @IntRange(max = 2) int column, @ForAll @IntRange(min = 2, max = 5) int value) {
    double[][] x = {{0, 1, 0}, {1, 0, 1}};
    x[1][column] = value;

    assertThatThrownBy(() -> WINNOW.createTrainer().fit(x, -1, 1))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("feature %s is %s", column + 1, value);
  }
}
