package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Ballot;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.StopReason;
import perceptron.core.Trainer;
import perceptron.core.VotedModel;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Voted;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;
import perceptron.theory.support.UpdateLog.LoggedUpdate;

/** The average and the vote of w₁ … w_T, the weights after each of a run's T visits. */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class VotingTheoremTest extends TheoremArbitraries {
  private static final String FREUND_SCHAPIRE = "Freund and Schapire 1999";

  /** Every exact setting, and those in doubles that do not round. */
  @Provide
  Arbitrary<TrainerConfiguration> anyConfiguration() {
    return Arbitraries.oneOf(configurations(), unrounded())
        .map(configuration -> configuration.withOptions(options -> options.withMaxUpdates(40)));
  }

  private static long countVisits(Run run) {
    return run.model().provenance().checkpoints().get(0).visits();
  }

  /**
   * w₁ … w_T of the classic rule, each written out, whether or not its visit changed it. T is the
   * number of visits that the given learner counts.
   */
  private static List<DecimalVector> listWeightsAfterEachVisit(
      TrainerConfiguration classic, Learner learner, Dataset data) {
    long visitCount = countVisits(classic.withLearner(learner).createTrainer().fit(data));
    Assume.that(visitCount < 10_000);
    RecordedRun run = classic.recordRun(data);
    List<LoggedUpdate> updates = classic.logUpdates(data).events();
    List<DecimalVector> weights = new ArrayList<>();
    for (int k = 0; k < updates.size(); k++) {
      while (weights.size() < updates.get(k).visit() - 1) {
        weights.add(run.steps().get(k).before());
      }
      weights.add(run.steps().get(k).after());
    }
    while (weights.size() < visitCount) {
      weights.add(run.getFinalWeights());
    }
    return weights;
  }

  @Theorem(value = "every visit is a step, whether or not it makes an update", by = FREUND_SCHAPIRE)
  @Property(tries = 200)
  void everyVisitCounts(
      @ForAll("small") LabelledPoints rows,
      @ForAll("anyConfiguration") TrainerConfiguration configuration) {
    Dataset data = rows.toDataset();
    long n = data.size();
    Order order = configuration.options().order();
    TrainerConfiguration oneMore = configuration.withOptions(options -> options.withMaxUpdates(41));
    List<RecordedUpdate> steps = oneMore.recordRun(data).steps();
    List<LoggedUpdate> updates = oneMore.logUpdates(data).events();

    long lastVisit = 0;
    for (int k = 0; k < steps.size(); k++) {
      long earlierVisits = (steps.get(k).epoch() - 1) * n;
      long rowNumber = steps.get(k).row() + 1L;
      long visit = updates.get(k).visit();
      switch (order) {
        case CYCLIC -> assertThat(visit).isEqualTo(earlierVisits + rowNumber);
        case REPEAT -> assertThat(visit).isEqualTo(earlierVisits + rowNumber + k);
        case RESTART -> assertThat(visit).isEqualTo(lastVisit + rowNumber);
        case RANDOM, WORST -> assertThat(visit).isEqualTo(lastVisit + 1);
        case SHUFFLED, SHUFFLED_ONCE ->
            assertThat(visit).isBetween(Math.max(lastVisit, earlierVisits) + 1, earlierVisits + n);
      }
      lastVisit = visit;
    }

    Run run = configuration.createTrainer().fit(data);
    long visitsIfConverged =
        switch (order) {
          case CYCLIC, SHUFFLED, SHUFFLED_ONCE -> run.epochs() * n;
          case REPEAT -> run.epochs() * n + run.updates();
          case RESTART -> lastVisit + n;
          case RANDOM, WORST -> lastVisit;
        };
    // A restart's last scan is not counted, since a resumed run makes it again.
    long visitsIfLimited =
        lastVisit - (order == Order.RESTART ? steps.get(steps.size() - 1).row() + 1 : 1);
    assertThat(countVisits(run)).isEqualTo(run.converged() ? visitsIfConverged : visitsIfLimited);
    requireCoverage("converges", run.converged(), 20);
    requireCoverage("reaches the limit", !run.converged(), 20);
  }

  @Theorem(value = "the lazy average is the mean of all T vectors, bias too", by = FREUND_SCHAPIRE)
  @Property
  void averageIsTheMeanOverAllVisits(
      @ForAll("small") LabelledPoints rows,
      @ForAll("anyConfiguration") TrainerConfiguration configuration) {
    List<DecimalVector> weights =
        listWeightsAfterEachVisit(configuration, new Averaged(), rows.toDataset());
    BigDecimal visits = BigDecimal.valueOf(weights.size());

    DecimalVector average =
        configuration.withLearner(new Averaged()).recordRun(rows.toDataset()).getFinalWeights();

    assertThat(average.toArray())
        .containsExactly(
            DecimalVector.sumVectors(weights).entries().stream()
                .mapToDouble(sum -> sum.divide(visits, MathContext.DECIMAL128).doubleValue())
                .toArray());
    requireCoverage("a vector lasts", weights.stream().distinct().count() < weights.size(), 50);
  }

  @Theorem(value = "a ballot holds each vector once for each visit it lasted", by = FREUND_SCHAPIRE)
  @Property
  void ballotListsEveryVector(
      @ForAll("small") LabelledPoints rows,
      @ForAll("anyConfiguration") TrainerConfiguration configuration) {
    VotedModel model =
        (VotedModel)
            configuration.withLearner(new Voted()).createTrainer().fit(rows.toDataset()).model();
    Ballot ballot = model.ballots().get(0);

    DecimalVector w = DecimalVector.of(new double[rows.exponents().size()], 0);
    List<DecimalVector> voters = new ArrayList<>(Collections.nCopies((int) ballot.votes()[0], w));
    for (int k = 0; k < ballot.rows().length; k++) {
      DecimalVector x = DecimalVector.of(model.support().get(ballot.rows()[k]).toArray(), 1);
      w = w.add(x.multiply(ballot.coefficients()[k]));
      voters.addAll(Collections.nCopies((int) ballot.votes()[k + 1], w));
    }

    assertThat(voters)
        .isEqualTo(listWeightsAfterEachVisit(configuration, new Voted(), rows.toDataset()));
  }

  @Theorem(value = "the vote is the mean of sign(w_t.x), and a zero abstains", by = FREUND_SCHAPIRE)
  @Property(tries = 200)
  void voteIsTheMeanSign(
      @ForAll("small") LabelledPoints rows,
      @ForAll("anyConfiguration") TrainerConfiguration baseConfiguration,
      @ForAll @Size(5) List<@IntRange(min = -2, max = 2) Integer> start,
      @ForAll boolean fromZero) {
    Dataset data = rows.toDataset();
    Start explicitStart = createVector(rows, start, 1).multiply(10).toStart();
    TrainerConfiguration configuration =
        fromZero
            ? baseConfiguration
            : baseConfiguration.withOptions(options -> options.withStart(explicitStart));
    List<DecimalVector> weights = listWeightsAfterEachVisit(configuration, new Voted(), data);
    Assume.that(!weights.isEmpty());

    Model model = configuration.withLearner(new Voted()).createTrainer().fit(data).model();

    boolean abstained = false;
    for (int i = 0; i < data.size(); i++) {
      DecimalVector x = DecimalVector.of(data.row(i), 1);
      int[] signs = weights.stream().mapToInt(w -> w.dot(x).signum()).toArray();
      assertThat(model.score(data.row(i))).isEqualTo(IntStream.of(signs).average().orElseThrow());
      abstained |= IntStream.of(signs).anyMatch(sign -> sign == 0);
    }
    requireCoverage("a vector abstains", abstained, 20);
  }

  @Theorem(value = "from zero, the rate changes no vote, at any scale", by = "rate invariance")
  @Property(tries = 200)
  void rateChangesNoVote(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration baseConfiguration,
      @ForAll boolean tiny) {
    Dataset data = rows.scaleByPowerOfTen(tiny ? -20 : 0).toDataset();
    TrainerConfiguration voted = baseConfiguration.withLearner(new Voted());

    Model atATenth =
        voted.withOptions(options -> options.withRate(0.1)).createTrainer().fit(data).model();

    assertThat(atATenth.scores(data.rows()))
        .isDeepEqualTo(voted.createTrainer().fit(data).model().scores(data.rows()));
  }

  @Theorem(
      value = "after T random rows, the vote errs with probability at most 2E[k]/(T + 1)",
      by = FREUND_SCHAPIRE)
  @Property(tries = 30)
  void voteGeneralises(@ForAll("small") LabelledPoints rows, @ForAll Form form) {
    Dataset data = rows.toDataset();
    Assume.that(data.size() >= 3 && rows.labels().subList(0, 3).containsAll(List.of(-1, 1)));
    Trainer trainer =
        new TrainerConfiguration(form, Options.defaults().withLearner(new Voted())).createTrainer();
    int trainingSize = 5;
    long errorCount = 0;
    long mistakeCount = 0;

    // Each sequence of T + 1 draws from the first three rows is a number in base 3.
    for (int sequence = 0; sequence < Math.pow(3, trainingSize + 1); sequence++) {
      OnlineRun run = trainer.online(data.schema(), "-1", "1");
      int draws = sequence;
      for (int t = 0; t < trainingSize; t++, draws /= 3) {
        run.learn(data.row(draws % 3), data.label(draws % 3));
      }
      errorCount += rows.labels().get(draws) * run.model().score(data.row(draws)) <= 0 ? 1 : 0;
      run.learn(data.row(draws), data.label(draws));
      mistakeCount += run.mistakes();
    }

    long sequenceCount = (long) Math.pow(3, trainingSize + 1);
    BigFraction errorProbability = BigFraction.of(errorCount, sequenceCount);
    BigFraction meanMistakeCount = BigFraction.of(mistakeCount, sequenceCount);
    assertAtMost(errorProbability, meanMistakeCount.multiply(2).divide(trainingSize + 1));
    requireCoverage("the vote errs at times", errorCount > 0, 10);
  }

  @Theorem(
      value = "the average need not separate when the running weights first do",
      by = "Li Hang's example")
  @Property
  void averageNeedNotSeparate(@ForAll Form form) {
    Dataset book = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, 1, 1, -1);
    Options options = Options.defaults().withLearner(new Averaged()).withOrder(Order.CYCLIC);

    Run run = new TrainerConfiguration(form, options.withMaxEpochs(6)).createTrainer().fit(book);

    assertThat(run.stop()).isEqualTo(StopReason.EPOCH_LIMIT);
    assertThat(run.linearModel().hyperplane())
        .isEqualTo(new Hyperplane(new double[] {31 / 18.0, 31 / 18.0}, -23 / 18.0));
    assertThat(run.model().predict(1, 1)).isEqualTo("1");
    assertThat(run.trainingErrors()).isEqualTo(1);
  }

  @Theorem(
      value = "after enough clean passes, the average and the vote separate",
      by = FREUND_SCHAPIRE)
  @Property
  void cleanPassesAreCountedUntilTheRowsAreSeparated(
      @ForAll("smallSeparable") LabelledPoints rows, @ForAll Form form, @ForAll boolean isVoted) {
    Dataset data = rows.toDataset();
    Options classic = Options.defaults().withMaxUpdates(100_000);
    Options options =
        classic.withLearner(isVoted ? new Voted() : new Averaged()).withOrder(Order.CYCLIC);
    long classicEpochs = new TrainerConfiguration(form, classic).createTrainer().fit(data).epochs();

    Run run = new TrainerConfiguration(form, options).createTrainer().fit(data);

    assertThat(run.converged()).isTrue();
    assertThat(run.trainingErrors()).isZero();
    assertThat(countVisits(run)).isEqualTo(run.epochs() * data.size());
    if (run.epochs() > classicEpochs) {
      Run shorter =
          new TrainerConfiguration(form, options.withMaxEpochs(run.epochs() - 1))
              .createTrainer()
              .fit(data);
      assertThat(shorter.trainingErrors()).isPositive();
    }
    requireCoverage("needs further passes", run.epochs() > classicEpochs, 4);
  }

  @Theorem(
      value = "a vote that is stopped and resumed is the uninterrupted one",
      by = FREUND_SCHAPIRE)
  @Property(tries = 50)
  void resumedVoteEqualsUninterruptedVote(
      @ForAll("small") LabelledPoints rows,
      @ForAll("tenths") List<Integer> tenths,
      @ForAll boolean bias) {
    Dataset data = rows.toDataset();
    Start start =
        Start.at(Arrays.copyOf(createVector(rows, tenths, 1).toArray(), data.dimension()), 0);
    Options options = Options.defaults().withLearner(new Voted()).withStart(start).withBias(bias);
    Trainer twoEpochs = new PrimalTrainer(options.withMaxEpochs(2));

    Model resumed = twoEpochs.resume(twoEpochs.fit(data).model(), data).model();

    Model unbroken = new PrimalTrainer(options.withMaxEpochs(4)).fit(data).model();
    assertThat(resumed.scorers()).isEqualTo(unbroken.scorers());
  }
}
