package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.Ties;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/**
 * The trainers run exactly the algorithm that the theorems are about. An upper bound alone is a
 * weak test, since a learner that never updates would pass it.
 */
@PropertyDefaults(tries = 300)
@StatisticsReport(onFailureOnly = true)
class RuleTheoremTest extends TheoremArbitraries {
  private static final String DEFINITION = "the definition";

  /** The rows that w misclassifies, in file order. */
  private static List<Integer> findMisclassifiedRows(
      DecimalVector w, List<DecimalVector> z, LabelledPoints rows, Ties ties) {
    return IntStream.range(0, z.size())
        .filter(
            i ->
                w.dot(z.get(i)).signum()
                    < (ties == Ties.POSITIVE && rows.labels().get(i) > 0 ? 0 : 1))
        .boxed()
        .toList();
  }

  @Theorem(
      value = "each update is w += rate*z, on the mistake that the order names",
      by = "Rosenblatt 1958")
  @Property(tries = 600)
  void eachUpdateFollowsTheRule(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration) {
    Options options = configuration.options();
    RecordedRun run = configuration.recordRun(rows.toDataset());
    int last = -1;

    for (RecordedUpdate step : run.steps()) {
      List<Integer> misclassified =
          findMisclassifiedRows(step.before(), run.z(), rows, options.ties());
      int from = options.order() == Order.REPEAT ? last : last + 1;
      switch (options.order()) {
        case CYCLIC, REPEAT ->
            assertThat(step.row())
                .isEqualTo(
                    misclassified.stream()
                        .filter(i -> i >= from)
                        .findFirst()
                        .orElse(misclassified.get(0)));
        case RESTART -> assertThat(step.row()).isEqualTo(misclassified.get(0));
        case WORST ->
            assertThat(step.row())
                .isEqualTo(
                    Collections.min(
                        misclassified,
                        Comparator.comparing(i -> step.before().dot(run.z().get(i)))));
        default -> assertThat(misclassified).contains(step.row());
      }
      assertThat(step.after()).isEqualTo(step.before().add(step.z().multiply(options.rate())));
      assertThat(step.score())
          .isEqualTo(
              step.before().dot(step.z().multiply(rows.labels().get(step.row()))).doubleValue());
      last = step.row();
    }

    assertThat(run.run().converged())
        .isEqualTo(
            findMisclassifiedRows(run.getFinalWeights(), run.z(), rows, options.ties()).isEmpty());
    requireCoverage("a tie", run.hasTie(), 5);
  }

  @Theorem(value = "epochs, counts and the stop reason describe the run", by = DEFINITION)
  @Property(tries = 600)
  void runStatisticsMatchObservedUpdates(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration,
      @ForAll @IntRange(min = 1, max = 6) int epochs,
      @ForAll @IntRange(min = 1, max = 30) int updates) {
    Order order = configuration.options().order();
    RecordedRun recording =
        configuration
            .withOptions(options -> options.withMaxEpochs(epochs).withMaxUpdates(updates))
            .recordRun(rows.toDataset());
    Run run = recording.run();
    int n = rows.points().size();
    long lastEpochWithUpdate =
        recording.steps().isEmpty()
            ? 0
            : recording.steps().get(recording.steps().size() - 1).epoch();

    assertThat(recording.steps().stream().map(RecordedUpdate::number))
        .isEqualTo(LongStream.rangeClosed(1, run.updates()).boxed().toList());
    assertThat(run.updateCounts())
        .isEqualTo(
            IntStream.range(0, n)
                .mapToObj(i -> (long) Collections.frequency(recording.getUpdatedRows(), i))
                .toList());
    assertThat(recording.updatesByEpoch())
        .isEqualTo(
            LongStream.rangeClosed(1, run.epochs())
                .mapToObj(
                    epoch ->
                        recording.steps().stream().filter(step -> step.epoch() == epoch).count())
                .toList());
    assertThat(run.epochs())
        .isEqualTo(
            order.makesPasses()
                ? lastEpochWithUpdate + (run.converged() ? 1 : 0)
                : (run.updates() + n - 1) / n);
    assertThat(run.epochs()).isLessThanOrEqualTo(epochs);
    assertThat(run.updates()).isLessThanOrEqualTo(Math.min(updates, epochs * n));
    switch (run.stop()) {
      case UPDATE_LIMIT -> assertThat(run.updates()).isEqualTo(updates);
      case EPOCH_LIMIT ->
          assertThat(
                  run.epochs() == epochs
                      || (order == Order.REPEAT && run.updates() == (long) epochs * n))
              .isTrue();
      default -> assertThat(run.stop()).isEqualTo(StopReason.CONVERGED);
    }

    for (StopReason stop :
        List.of(StopReason.CONVERGED, StopReason.EPOCH_LIMIT, StopReason.UPDATE_LIMIT)) {
      requireCoverage(stop.toString(), run.stop() == stop, 10);
    }
  }

  @Theorem(
      value = "shuffled changes its order each epoch, and shuffled-once never does",
      by = DEFINITION)
  @Property(tries = 50)
  void onlyShuffledOrderChangesEachEpoch(
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    int n = 16;
    Dataset data = Generators.hadamard(n, 1);
    // From here each row needs exactly two updates: one in each epoch.
    TrainerConfiguration twoEpochs =
        configuration.withOptions(
            options ->
                options.withStart(
                    DecimalVector.sumVectors(DecimalVector.computeSignedRows(data, true))
                        .multiply(-1)
                        .toStart()));
    List<Integer> fileOrder = IntStream.range(0, n).boxed().toList();

    List<Integer> reshuffled =
        twoEpochs
            .withOptions(options -> options.withOrder(Order.SHUFFLED))
            .recordRun(data)
            .getUpdatedRows();
    List<Integer> shuffledOnce =
        twoEpochs
            .withOptions(options -> options.withOrder(Order.SHUFFLED_ONCE))
            .recordRun(data)
            .getUpdatedRows();
    List<Integer> randomOrder =
        twoEpochs
            .withOptions(options -> options.withOrder(Order.RANDOM))
            .recordRun(data)
            .getUpdatedRows();

    assertThat(reshuffled.subList(0, n))
        .containsExactlyInAnyOrderElementsOf(fileOrder)
        .isNotEqualTo(fileOrder)
        .isNotEqualTo(reshuffled.subList(n, 2 * n));
    assertThat(shuffledOnce.subList(0, n))
        .containsExactlyInAnyOrderElementsOf(fileOrder)
        .isNotEqualTo(fileOrder)
        .isEqualTo(shuffledOnce.subList(n, 2 * n));
    assertThat(randomOrder.equals(randomOrder.stream().sorted().toList())).isFalse();
  }

  @Theorem(
      value = "on small integers, plain doubles make the exact run",
      by = "no sum exceeds 2^53")
  @Property
  void doublesAreExactOnIntegers(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration,
      @ForAll boolean bias) {
    Options options = configuration.options().withRate(0.5).withBias(bias);

    RecordedRun exact =
        new TrainerConfiguration(configuration.form(), options).recordRun(rows.toDataset());
    RecordedRun floatingPoint =
        new TrainerConfiguration(Form.PRIMAL, options.withArithmetic(Arithmetic.FLOAT))
            .recordRun(rows.toDataset());

    assertThat(floatingPoint.steps()).isEqualTo(exact.steps());
    assertThat(floatingPoint.run().form()).isEqualTo(Form.PRIMAL);
    requireCoverage("a tie", exact.hasTie(), 15);
  }

  @Theorem(
      value = "a row's weight multiplies its step, and a weight of 0 excludes it",
      by = DEFINITION)
  @Property(tries = 100)
  void rowWeightScalesTheUpdate(
      @ForAll("small") LabelledPoints rows,
      @ForAll("unrounded") TrainerConfiguration configuration) {
    double[] weights = IntStream.range(0, rows.labels().size()).mapToDouble(i -> i % 3).toArray();

    RecordedRun run = configuration.recordRun(rows.toDataset().withRowWeights(weights));

    assertThat(run.steps()).isNotEmpty();
    for (RecordedUpdate step : run.steps()) {
      assertThat(weights[step.row()]).isPositive();
      assertThat(step.after().subtract(step.before()))
          .isEqualTo(step.z().multiply(configuration.options().rate() * weights[step.row()]));
    }
  }
}
