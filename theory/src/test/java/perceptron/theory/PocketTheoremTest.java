package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Trainer;
import perceptron.core.learners.Pocket;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/** The pocket keeps the best of the weights that the classic rule passes through. */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class PocketTheoremTest extends TheoremArbitraries {
  private static final String GALLANT = "Gallant 1990";

  private static long countErrors(DecimalVector w, List<DecimalVector> z) {
    return z.stream().filter(each -> w.dot(each).signum() <= 0).count();
  }

  @Theorem(value = "the pocket is the earliest vector with the fewest mistakes", by = GALLANT)
  @Property(tries = 200)
  void pocketIsTheFirstErrorMinimum(
      @ForAll("small") LabelledPoints rows,
      @ForAll("unrounded") TrainerConfiguration baseConfiguration,
      @ForAll @Size(5) List<@IntRange(min = -2, max = 2) Integer> entries) {
    DecimalVector start = createVector(rows, entries, 1).multiply(10);
    TrainerConfiguration configuration =
        baseConfiguration.withOptions(options -> options.withStart(start.toStart()));
    RecordedRun classic = configuration.recordRun(rows.toDataset());
    List<DecimalVector> visited =
        Stream.concat(Stream.of(start), classic.steps().stream().map(RecordedUpdate::after))
            .toList();
    List<Long> errorCounts = visited.stream().map(w -> countErrors(w, classic.z())).toList();
    Long minErrorCount = Collections.min(errorCounts);

    RecordedRun pocket = configuration.withLearner(new Pocket()).recordRun(rows.toDataset());

    assertThat(pocket.steps()).isEqualTo(classic.steps());
    assertThat(pocket.getFinalWeights()).isEqualTo(visited.get(errorCounts.indexOf(minErrorCount)));
    requireCoverage(
        "the last is not the best",
        !pocket.getFinalWeights().equals(classic.getFinalWeights()),
        20);
    requireCoverage(
        "a later one is as good",
        !pocket.getFinalWeights().equals(visited.get(errorCounts.lastIndexOf(minErrorCount))),
        10);
    requireCoverage("the start is the best", errorCounts.indexOf(minErrorCount) == 0, 5);
  }

  @Theorem(value = "the pocket's error count never increases", by = GALLANT)
  @Property
  void pocketErrorCountNeverIncreases(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    List<DecimalVector> z = DecimalVector.computeSignedRows(rows.toDataset(), true);
    List<Long> errorCounts = new ArrayList<>();
    Observer counter =
        Observer.ofEpochs(
            epoch ->
                errorCounts.add(
                    countErrors(DecimalVector.of(((LinearModel) epoch.model()).hyperplane()), z)));

    configuration.withLearner(new Pocket()).createTrainer().fit(rows.toDataset(), counter);

    assertThat(errorCounts).isNotEmpty().isSortedAccordingTo(Comparator.reverseOrder());
    requireCoverage("the error count decreases", errorCounts.stream().distinct().count() > 1, 10);
  }

  @Theorem(
      value = "on separable rows, the pocket separates within (R/gamma)^2 updates",
      by = GALLANT)
  @Property
  void pocketSeparatesWithinTheBound(
      @ForAll("smallSeparable") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    long bound = (long) ((Separable) new Certifier().certify(rows.toDataset())).bound();

    RecordedRun run =
        configuration
            .withLearner(new Pocket())
            .withOptions(options -> options.withMaxUpdates(bound + 1))
            .recordRun(rows.toDataset());

    assertThat(countErrors(run.getFinalWeights(), run.z())).isZero();
    assertAtMost(run.getUpdateCount(), bound);
  }

  @Theorem(value = "in cyclic order it can miss the best: XOR stays at 2 mistakes", by = GALLANT)
  @Property(tries = 20)
  void cyclicPocketCanMissTheOptimum(
      @ForAll Form form, @ForAll @IntRange(min = 1, max = 100) int epochs) {
    Dataset xor = Dataset.of(new double[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, -1, 1, 1, -1);
    Options options =
        Options.defaults().withLearner(new Pocket()).withOrder(Order.CYCLIC).withMaxEpochs(epochs);

    RecordedRun run = new TrainerConfiguration(form, options).recordRun(xor);

    DecimalVector orWeights = DecimalVector.of(new double[] {2, 2}, -1);
    assertThat(countErrors(run.getFinalWeights(), run.z()))
        .isEqualTo(2)
        .isGreaterThan(countErrors(orWeights, run.z()));
  }

  @Theorem(value = "a pocket that is stopped and resumed is the uninterrupted one", by = GALLANT)
  @Property(tries = 60)
  void resumedPocketEqualsUninterruptedPocket(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 4) int classCount,
      @ForAll Multiclass multiclass) {
    Random random = new Random(seed);
    double[][] x = new double[24][];
    Arrays.setAll(x, row -> random.ints(2, -3, 4).asDoubleStream().toArray());
    Dataset data = Dataset.of(x, IntStream.range(0, x.length).map(i -> i % classCount).toArray());
    Options options = Options.defaults().withLearner(new Pocket()).withMulticlass(multiclass);
    Trainer twoEpochs = new PrimalTrainer(options.withMaxEpochs(2));
    Model halfway = twoEpochs.fit(data).model();

    Model resumed = twoEpochs.resume(halfway, data).model();

    Model uninterrupted = new PrimalTrainer(options.withMaxEpochs(4)).fit(data).model();
    assertThat(resumed.scorers()).isEqualTo(uninterrupted.scorers());
    requireCoverage("the pocket is kept", resumed.scorers().equals(halfway.scorers()), 10);
    requireCoverage("the pocket is replaced", !resumed.scorers().equals(halfway.scorers()), 10);
  }
}
