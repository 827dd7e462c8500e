package perceptron.theory;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.DecimalVector.toDecimal;
import static perceptron.theory.support.Fractions.toFraction;
import static perceptron.theory.support.TheoremAssertions.assertAtMostWithRoot;
import static perceptron.theory.support.TheoremAssertions.assertMeetsBoundWithRoot;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/**
 * The perceptron on data that need not be separable. The bounds hold against any vector v at all.
 */
@PropertyDefaults(tries = 300)
@StatisticsReport(onFailureOnly = true)
class NoiseTheoremTest extends TheoremArbitraries {
  private static final String FREUND_SCHAPIRE = "Freund and Schapire 1999";
  private static final String HINGE = "surveyed by Mohri and Rostamizadeh 2013";

  /** max(0, target − v·z) at each update, repeats included. */
  private static Stream<BigDecimal> computeHingeLosses(
      RecordedRun run, DecimalVector v, BigDecimal target) {
    return run.steps().stream().map(step -> target.subtract(v.dot(step.z())).max(ZERO));
  }

  /** ((R + D)/γ)², expanded as term + √radicand, for the direction v/‖v‖ and γ = target/‖v‖. */
  private record DeviationBound(BigFraction term, BigFraction radicand) {
    static DeviationBound of(RecordedRun run, DecimalVector v, BigDecimal target) {
      BigFraction targetSquared = toFraction(target).pow(2);
      // (R/γ)² and (D/γ)², in a form that is also defined for v = 0.
      BigFraction radiusTerm =
          run.computeRadiusSquared()
              .multiply(toFraction(v.computeSquaredNorm()))
              .divide(targetSquared);
      BigFraction deviationTerm =
          toFraction(
                  computeHingeLosses(run, v, target)
                      .map(each -> each.pow(2))
                      .reduce(ZERO, BigDecimal::add))
              .divide(targetSquared);
      return new DeviationBound(
          radiusTerm.add(deviationTerm), radiusTerm.multiply(deviationTerm).multiply(4));
    }
  }

  @Theorem(
      value = "k <= ((R + D)/gamma)^2, where D^2 sums the squared shortfalls from any gamma",
      by = FREUND_SCHAPIRE)
  @Property
  void deviationBoundHolds(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration,
      @ForAll("tenths") List<Integer> tenths,
      @ForAll @IntRange(min = 1, max = 50) int target) {
    RecordedRun run = configuration.recordRun(rows.toDataset());

    DeviationBound bound =
        DeviationBound.of(run, createVector(rows, tenths, -1), toDecimal(target / 10.0));

    assertAtMostWithRoot(run.getUpdateCount(), bound.term(), bound.radicand());
    requireCoverage(
        "not separable", new Certifier().certify(rows.toDataset()) instanceof NotSeparable, 20);
  }

  @Theorem(
      value = "the deviation bound is met on Hadamard rows, for any gamma >= 1",
      by = FREUND_SCHAPIRE)
  @Property
  void hadamardRowsMeetTheDeviationBound(
      @ForAll("hadamard") Dataset data,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration,
      @ForAll @IntRange(min = 10, max = 50) int tenthsOfGamma) {
    RecordedRun run = configuration.recordRun(data);

    DeviationBound bound =
        DeviationBound.of(
            run,
            DecimalVector.sumVectors(run.z()).multiply(1.0 / data.size()),
            toDecimal(tenthsOfGamma / 10.0));

    assertMeetsBoundWithRoot(run.getUpdateCount(), bound.term(), bound.radicand());
  }

  @Theorem(value = "k <= L + R|v|sqrt(k), where L sums the hinge loss of any v", by = HINGE)
  @Property
  void hingeBoundHolds(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration,
      @ForAll("tenths") List<Integer> tenths) {
    RecordedRun run = configuration.recordRun(rows.toDataset());
    DecimalVector v = createVector(rows, tenths, -1);

    BigFraction loss = toFraction(computeHingeLosses(run, v, ONE).reduce(ZERO, BigDecimal::add));

    assertAtMostWithRoot(
        run.getUpdateCount(),
        loss,
        run.computeRadiusSquared()
            .multiply(toFraction(v.computeSquaredNorm()))
            .multiply(run.getUpdateCount()));
    requireCoverage(
        "not separable", new Certifier().certify(rows.toDataset()) instanceof NotSeparable, 20);
    requireCoverage(
        "the loss alone is no bound", loss.subtract(run.getUpdateCount()).signum() < 0, 10);
  }

  @Theorem(
      value = "the hinge bound is met on Hadamard rows, for any v along their mean",
      by = HINGE)
  @Property
  void hadamardRowsMeetTheHingeBound(
      @ForAll("hadamard") Dataset data,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration,
      @ForAll @IntRange(max = 10) int tenthsOfLength) {
    RecordedRun run = configuration.recordRun(data);
    DecimalVector v =
        DecimalVector.sumVectors(run.z())
            .multiply(1.0 / data.size())
            .multiply(tenthsOfLength / 10.0);

    BigFraction loss = toFraction(computeHingeLosses(run, v, ONE).reduce(ZERO, BigDecimal::add));

    assertMeetsBoundWithRoot(
        run.getUpdateCount(),
        loss,
        run.computeRadiusSquared()
            .multiply(toFraction(v.computeSquaredNorm()))
            .multiply(run.getUpdateCount()));
  }

  @Theorem(
      value = "the weights repeat if, and only if, the data is not separable",
      by = "Minsky and Papert 1969, Block and Levin 1970")
  @Property
  void weightCycleImpliesNotSeparable(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    RecordedRun run =
        configuration
            .withOptions(options -> options.withMaxUpdates(600))
            .recordRun(rows.toDataset());

    List<RecordedUpdate> cycle = findFirstCycle(run.steps());

    assertThat(cycle.isEmpty()).isEqualTo(run.run().converged());
    assertThat(new Certifier().certify(rows.toDataset()) instanceof NotSeparable)
        .isEqualTo(!cycle.isEmpty());
    if (!cycle.isEmpty()) {
      // A separator would have a positive product with this sum.
      assertThat(DecimalVector.sumVectors(cycle.stream().map(RecordedUpdate::z).toList()).isZero())
          .isTrue();
    }
    requireCoverage("repeats", !cycle.isEmpty(), 20);
    requireCoverage("converges", cycle.isEmpty(), 20);
  }

  /** The updates between the first two visits to the same weights. */
  private static List<RecordedUpdate> findFirstCycle(List<RecordedUpdate> steps) {
    Map<DecimalVector, Integer> indexByWeights = new HashMap<>();
    for (int k = 0; k < steps.size(); k++) {
      indexByWeights.put(steps.get(k).before(), k);
      if (indexByWeights.containsKey(steps.get(k).after())) {
        return steps.subList(indexByWeights.get(steps.get(k).after()), k + 1);
      }
    }
    return List.of();
  }
}
