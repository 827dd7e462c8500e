package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import perceptron.core.Dataset;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Update;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.Visit;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;

/**
 * A learner may decline to update on a wrong row. The run is then the classic rule's on the rest.
 */
@StatisticsReport(onFailureOnly = true)
class DeclinedRowTheoremTest extends TheoremArbitraries {
  private static final int ROW_COUNT = 16;
  private static final int MAX_UPDATES = 25;

  /** The classic rule, except that it declines every row whose first feature is negative. */
  private record DecliningLearner(String name, String summary) implements StepLearner {
    @Override
    public boolean triggers(Visit visit) {
      return visit.x().get(0) >= 0;
    }

    @Override
    public double step(Visit visit) {
      return 1;
    }
  }

  @Theorem(value = "a declined row is never updated on, but is a mistake", by = "definition")
  @Property(tries = 150)
  void declinedRowIsAMistakeWithoutAnUpdate(@ForAll long seed, @ForAll Order order) {
    Random random = new Random(seed);
    double[][] x = new double[ROW_COUNT][];
    Arrays.setAll(x, row -> random.ints(2, -3, 4).asDoubleStream().toArray());
    int[] y = IntStream.range(0, ROW_COUNT).map(row -> 2 * (row % 2) - 1).toArray();
    Options options =
        Options.defaults()
            .withLearner(new DecliningLearner("declining", "declines some mistakes"))
            .withOrder(order)
            .withMaxUpdates(MAX_UPDATES);
    List<Integer> updatedRows = new ArrayList<>();
    List<Long> updateVisits = new ArrayList<>();
    Observer recorder =
        new Observer() {
          @Override
          public void onUpdate(Update update) {
            updatedRows.add(update.row());
            updateVisits.add(update.visit());
          }
        };

    Run run = new PrimalTrainer(options).fit(Dataset.of(x, y), recorder);

    assertThat(updatedRows).allMatch(row -> x[row][0] >= 0);
    boolean isInFileOrder = List.of(Order.CYCLIC, Order.REPEAT, Order.RESTART).contains(order);
    boolean isComparable = isInFileOrder && run.updates() == MAX_UPDATES && !run.converged();
    if (isComparable) {
      requireFileOrderRun(x, y, order, run, updateVisits);
    }
    requireCoverage("declines a mistake", isComparable && run.mistakes() > run.updates(), 15);
  }

  /** Repeats the run visit by visit, up to the visit that its checkpoint holds. */
  private static void requireFileOrderRun(
      double[][] x, int[] y, Order order, Run run, List<Long> updateVisits) {
    long visitCount = run.model().provenance().checkpoints().get(0).visits();
    List<Long> expectedVisits = new ArrayList<>();
    double[] w = new double[3];
    long mistakeCount = 0;
    int i = 0;
    for (long visit = 1; visit <= visitCount; visit++) {
      boolean isMistake = y[i] * (w[0] * x[i][0] + w[1] * x[i][1] + w[2]) <= 0;
      boolean isUpdate = isMistake && x[i][0] >= 0;
      mistakeCount += isMistake ? 1 : 0;
      if (isUpdate) {
        w = new double[] {w[0] + y[i] * x[i][0], w[1] + y[i] * x[i][1], w[2] + y[i]};
        expectedVisits.add(visit);
      }
      boolean advances = !isUpdate || order == Order.CYCLIC;
      i = advances ? (i + 1) % ROW_COUNT : order == Order.RESTART ? 0 : i;
    }
    assertThat(updateVisits).isEqualTo(expectedVisits);
    assertThat(run.mistakes()).isEqualTo(mistakeCount);
  }
}
