package perceptron.theory;

import static java.math.BigDecimal.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.Fractions.toFraction;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.assertMeetsBound;
import static perceptron.theory.support.TheoremAssertions.assertNearlyEqual;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Trainer;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.PassiveAggressive;
import perceptron.core.learners.Winnow;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.OnlineRound;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;
import perceptron.theory.support.UpdateLog;
import perceptron.theory.support.UpdateLog.LoggedUpdate;

/** More than two classes. Each class c has weights w_c, and x̂ = (x, 1). */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class MulticlassTheoremTest extends TheoremArbitraries {
  private static final String KESLER = "Duda and Hart 1973, Crammer and Singer 2003";
  private static final String BY_DEFINITION = "one-vs-rest";

  /** Points labelled by their nearest centre, and the centres themselves. */
  record VoronoiCells(List<List<Integer>> centres, List<List<Integer>> points) {
    /** v_c = (2c, −‖c‖²) scores highest for the nearest centre c. */
    List<DecimalVector> computeSeparators() {
      return centres.stream()
          .map(c -> DecimalVector.of(toDoubles(c), 0))
          .map(
              c ->
                  c.multiply(2)
                      .subtract(
                          DecimalVector.of(new double[2], 1).multiply(c.computeSquaredNorm())))
          .toList();
    }

    /** Without the points that two centres share. */
    Dataset toDataset() {
      List<DecimalVector> v = computeSeparators();
      List<double[]> rows = new ArrayList<>();
      List<String> labels = new ArrayList<>();
      for (List<Integer> point : Stream.concat(points.stream(), centres.stream()).toList()) {
        for (int c = 0; c < v.size(); c++) {
          if (computeMargin(v, DecimalVector.of(toDoubles(point), 1), c).signum() > 0) {
            rows.add(toDoubles(point));
            labels.add(String.valueOf(c));
          }
        }
      }
      return Dataset.of(rows.toArray(double[][]::new), labels);
    }

    private static double[] toDoubles(List<Integer> point) {
      return point.stream().mapToDouble(Integer::doubleValue).toArray();
    }
  }

  @Provide
  Arbitrary<VoronoiCells> cells() {
    Arbitrary<List<Integer>> point = Arbitraries.of(-3, -2, -1, 0, 1, 2, 3).list().ofSize(2);
    return Combinators.combine(
            point.list().uniqueElements().ofMinSize(3).ofMaxSize(5), point.list().ofMaxSize(12))
        .as(VoronoiCells::new);
  }

  /** All but Winnow, which takes only features of 0 or 1. */
  @Provide
  Arbitrary<Learner> learners() {
    return Arbitraries.of(
        Learners.installed().all().stream().filter(each -> !(each instanceof Winnow)).toList());
  }

  /** How far class y's score lies above the best of the others. */
  private static BigDecimal computeMargin(List<DecimalVector> w, DecimalVector x, int y) {
    return IntStream.range(0, w.size())
        .filter(c -> c != y)
        .mapToObj(c -> w.get(y).subtract(w.get(c)).dot(x))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static BigDecimal computeMinMargin(List<DecimalVector> w, Dataset data) {
    return IntStream.range(0, data.size())
        .mapToObj(i -> computeMargin(w, DecimalVector.of(data.row(i), 1), data.classIndex(i)))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** 2R²‖V‖²/m². */
  private static BigFraction computeUpdateBound(List<DecimalVector> v, Dataset data) {
    BigFraction radiusSquared =
        DecimalVector.computeRadiusSquared(
            IntStream.range(0, data.size())
                .mapToObj(i -> DecimalVector.of(data.row(i), 1))
                .toList());
    BigFraction squaredNorm =
        toFraction(v.stream().map(DecimalVector::computeSquaredNorm).reduce(ZERO, BigDecimal::add));
    BigFraction minMargin = toFraction(computeMinMargin(v, data));
    return radiusSquared.multiply(2).multiply(squaredNorm).divide(minMargin.pow(2));
  }

  private static List<DecimalVector> getWeights(Model model) {
    return model.asLinear().orElseThrow().hyperplanes().stream().map(DecimalVector::of).toList();
  }

  private static TrainerConfiguration withJointRule(TrainerConfiguration configuration) {
    return configuration.withOptions(options -> options.withMulticlass(Multiclass.JOINT));
  }

  @Theorem(
      value = "a mistake moves x from the best other class to its own, so the weights sum to 0",
      by = KESLER)
  @Property
  void eachRoundFollowsTheJointRule(
      @ForAll("cells") VoronoiCells cells,
      @ForAll("unrounded") TrainerConfiguration configuration) {
    Dataset data = cells.toDataset();

    for (OnlineRound round : withJointRule(configuration).recordRounds(data, 2)) {
      DecimalVector x = DecimalVector.of(data.row(round.row()), 1);
      int y = data.classIndex(round.row());
      List<DecimalVector> w = getWeights(round.before());
      BigDecimal margin = computeMargin(w, x, y);
      List<DecimalVector> expected = new ArrayList<>(w);
      if (margin.signum() <= 0) {
        int competingClass =
            IntStream.range(0, w.size())
                .filter(c -> c != y && w.get(y).subtract(w.get(c)).dot(x).compareTo(margin) == 0)
                .findFirst()
                .orElseThrow();
        expected.set(y, w.get(y).add(x.multiply(configuration.options().rate())));
        expected.set(
            competingClass,
            w.get(competingClass).subtract(x.multiply(configuration.options().rate())));
      }
      assertThat(getWeights(round.after())).isEqualTo(expected);
      assertThat(DecimalVector.sumVectors(getWeights(round.after())).isZero()).isTrue();
    }
  }

  @Theorem(value = "k <= 2R^2|V|^2/m^2, however many classes there are", by = KESLER)
  @Property
  void jointUpdatesAreBounded(
      @ForAll("cells") VoronoiCells cells,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    Dataset data = cells.toDataset();

    Run run = withJointRule(configuration).createTrainer().fit(data);

    List<DecimalVector> learned = getWeights(run.model());
    assertThat(computeMinMargin(learned, data).signum() > 0).isEqualTo(run.converged());
    for (List<DecimalVector> v :
        List.of(cells.computeSeparators(), run.converged() ? learned : cells.computeSeparators())) {
      assertAtMost(run.updates(), computeUpdateBound(v, data));
    }
    requireCoverage("converges", run.converged(), 50);
  }

  @Theorem(value = "the joint bound is met on Hadamard rows, with V = (-h, h)", by = KESLER)
  @Property(tries = 30)
  void hadamardRowsMeetTheJointBound(
      @ForAll("hadamard") Dataset data,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    List<DecimalVector> v = List.of(computeMeanPoint(data).multiply(-1), computeMeanPoint(data));

    Run run = withJointRule(configuration).createTrainer().fit(data);

    assertMeetsBound(run.updates(), computeUpdateBound(v, data));
  }

  @Theorem(value = "on two classes, the joint rule is the binary one with twice the w", by = KESLER)
  @Property
  void twoClassesGiveTheBinaryRun(
      @ForAll("small") LabelledPoints rows,
      @ForAll("unrounded") TrainerConfiguration configuration) {
    RecordedRun binary = configuration.recordRun(rows.toDataset());

    UpdateLog updateLog = withJointRule(configuration).logUpdates(rows.toDataset());

    assertThat(updateLog.getUpdatedRows()).isEqualTo(binary.getUpdatedRows());
    assertThat(getWeights(updateLog.run().model()))
        .containsExactly(binary.getFinalWeights().multiply(2));
  }

  @Theorem(
      value = "a joint PA step puts the row's class exactly 1 above the competing class",
      by = "Crammer et al. 2006")
  @Property(tries = 30)
  void jointAggressiveStepReachesUnitMargin(@ForAll("cells") VoronoiCells cells) {
    Dataset data = cells.toDataset();

    List<OnlineRound> rounds =
        withJointRule(TrainerConfiguration.of(new PassiveAggressive())).recordRounds(data, 1);

    assertThat(rounds.get(0).updated()).isTrue();
    for (OnlineRound round : rounds) {
      DecimalVector x = DecimalVector.of(data.row(round.row()), 1);
      int y = data.classIndex(round.row());
      DecimalVector weightChange =
          getWeights(round.after()).get(y).subtract(getWeights(round.before()).get(y));
      // The competing class loses what the row's class gains.
      double margin = computeMargin(getWeights(round.before()), x, y).doubleValue();
      assertNearlyEqual(margin + 2 * weightChange.dot(x).doubleValue(), Math.max(1, margin));
    }
  }

  @Theorem(value = "each class makes the run that it would make alone", by = BY_DEFINITION)
  @Property(tries = 150)
  void oneVsRestEqualsBinaryRuns(
      @ForAll("cells") VoronoiCells cells,
      @ForAll("unrounded") TrainerConfiguration baseConfiguration,
      @ForAll("learners") Learner learner) {
    TrainerConfiguration configuration =
        baseConfiguration
            .withLearner(learner)
            .withOptions(
                options -> learner.settles() ? options : options.withOrder(Order.SHUFFLED));
    Dataset data = cells.toDataset();

    UpdateLog multiclass = configuration.logUpdates(data);

    List<Run> runs = new ArrayList<>();
    for (int c = 0; c < data.classes().size(); c++) {
      int classIndex = c;
      UpdateLog binary = configuration.logUpdates(data.againstTheRest(data.classes().get(c)));
      assertThat(
              multiclass.events().stream()
                  .filter(e -> e.classIndex() == classIndex)
                  .map(LoggedUpdate::toBinary))
          .containsExactlyElementsOf(binary.events());
      for (int i = 0; i < data.size(); i++) {
        assertNearlyEqual(
            multiclass.run().model().scores(data.rows().get(i))[c],
            binary.run().model().score(data.row(i)));
      }
      runs.add(binary.run());
    }
    assertThat(multiclass.run().converged()).isEqualTo(runs.stream().allMatch(Run::converged));
    assertThat(multiclass.run().epochs())
        .isEqualTo(runs.stream().mapToLong(Run::epochs).max().orElseThrow());
    requireCoverage(
        "only some classes converge", runs.stream().map(Run::stop).distinct().count() > 1, 20);
  }

  @Theorem(value = "also on enough rows to be partitioned among threads", by = BY_DEFINITION)
  @Property(tries = 7)
  void oneVsRestEqualsBinaryRunsOnLargeData(@ForAll Order order) {
    Random random = new Random(1);
    double[][] x = new double[700][];
    Arrays.setAll(x, i -> random.ints(250, -3, 4).asDoubleStream().toArray());
    Dataset data = Dataset.of(x, random.ints(x.length, 0, 3).toArray());
    Trainer trainer =
        new PrimalTrainer(
            Options.defaults()
                .withOrder(order)
                .withThreads(2)
                .withMaxUpdates(order.makesPasses() ? 500 : 10));

    Run multiclass = trainer.fit(data);

    assertThat(multiclass.linearModel().hyperplanes())
        .containsExactlyElementsOf(
            data.classes().stream()
                .map(label -> trainer.fit(data.againstTheRest(label)).linearModel().hyperplane())
                .toList());
  }
}
