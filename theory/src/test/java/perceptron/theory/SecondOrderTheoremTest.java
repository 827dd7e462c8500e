package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.TOLERANCE;
import static perceptron.theory.support.TheoremAssertions.assertNearlyAtMost;
import static perceptron.theory.support.TheoremAssertions.assertNearlyEqual;
import static perceptron.theory.support.TheoremAssertions.assertNearlyMeetsBound;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;
import org.ejml.simple.SimpleMatrix;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Start;
import perceptron.core.learners.SecondOrder;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.OnlineRound;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/**
 * Over the mistakes so far, s = Σ z and A = aI + Σ zzᵀ. Q sums their zᵀA⁻¹z, each with the A just
 * after its update.
 */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class SecondOrderTheoremTest extends TheoremArbitraries {
  private static final String CESA_BIANCHI = "Cesa-Bianchi, Conconi and Gentile 2005";

  @Provide
  Arbitrary<Double> ridges() {
    return Arbitraries.of(0.3, 1.0, 4.0, 100.0);
  }

  private static TrainerConfiguration configureSecondOrder(double a) {
    return TrainerConfiguration.of(new SecondOrder()).withParameter(SecondOrder.A, a);
  }

  private static SimpleMatrix toColumn(DecimalVector v) {
    return new SimpleMatrix(v.toArray());
  }

  /** The learner's own A⁻¹ = (RᵀR)⁻¹, from its checkpoint. */
  private static SimpleMatrix extractInverse(Model model) {
    int size = model.schema().features().size() + 1;
    double[] entries = model.provenance().checkpoints().get(0).states().get(0).get("memory.R");
    SimpleMatrix r = new SimpleMatrix(size, size, true, entries);
    return r.transpose().mult(r).invert();
  }

  /** The sums of the theorem, kept beside a run. */
  private static final class SecondOrderSums {
    private final List<DecimalVector> z;
    private final List<DecimalVector> mistakes = new ArrayList<>();
    private SimpleMatrix matrix;
    private double q;

    SecondOrderSums(Dataset data, double a) {
      z = DecimalVector.computeSignedRows(data, true);
      matrix = SimpleMatrix.identity(data.dimension() + 1).scale(a);
    }

    void addRound(OnlineRound round) {
      if (round.updated()) {
        SimpleMatrix latest = toColumn(z.get(round.row()));
        mistakes.add(z.get(round.row()));
        matrix = matrix.plus(latest.mult(latest.transpose()));
        q += latest.dot(extractInverse(round.after()).mult(latest));
      }
    }

    /** L + √(vᵀAv·Q). */
    double computeBound(DecimalVector v) {
      return mistakes.stream().mapToDouble(v::computeHingeLoss).sum()
          + Math.sqrt(toColumn(v).dot(matrix.mult(toColumn(v))) * q);
    }
  }

  @Theorem(value = "w = A^-1 s and R'R = A, where only mistakes add to s and A", by = CESA_BIANCHI)
  @Property
  void eachRoundFollowsTheRule(@ForAll("small") LabelledPoints rows, @ForAll("ridges") double a) {
    SecondOrderSums sums = new SecondOrderSums(rows.toDataset(), a);
    SimpleMatrix identity = SimpleMatrix.identity(rows.toDataset().dimension() + 1);

    for (OnlineRound round : configureSecondOrder(a).recordRounds(rows.toDataset(), 2)) {
      double margin = round.getWeightsBefore().dot(sums.z.get(round.row())).doubleValue();
      if (Math.abs(margin) > TOLERANCE) {
        assertThat(round.updated()).isEqualTo(margin < 0);
      }
      sums.addRound(round);
      SimpleMatrix s = toColumn(DecimalVector.sumVectors(sums.mistakes));
      assertNearlyEqual(toColumn(round.getWeightsAfter()).minus(sums.matrix.solve(s)).normF(), 0);
      assertNearlyEqual(extractInverse(round.after()).mult(sums.matrix).minus(identity).normF(), 0);
    }
    requireCoverage("at least 5 mistakes", sums.mistakes.size() >= 5, 30);
  }

  @Theorem(value = "from w0, s starts at a*w0", by = CESA_BIANCHI)
  @Property(tries = 30)
  void initialWeightsInitialiseTheSum(
      @ForAll("small") LabelledPoints rows,
      @ForAll("ridges") double a,
      @ForAll("tenths") List<Integer> tenths) {
    DecimalVector start = createVector(rows, tenths, 1);
    TrainerConfiguration configuration =
        configureSecondOrder(a).withOptions(options -> options.withStart(start.toStart()));
    SecondOrderSums sums = new SecondOrderSums(rows.toDataset(), a);

    for (OnlineRound round : configuration.recordRounds(rows.toDataset(), 1)) {
      sums.addRound(round);
      DecimalVector s = sums.mistakes.stream().reduce(start.multiply(a), DecimalVector::add);
      assertNearlyEqual(
          toColumn(round.getWeightsAfter()).minus(sums.matrix.solve(toColumn(s))).normF(), 0);
    }
  }

  @Theorem(
      value = "s.w <= Q <= ln det(A/a), and k <= L + sqrt(v'Av * Q) for any v",
      by = CESA_BIANCHI)
  @Property
  void mistakesAreBounded(
      @ForAll("small") LabelledPoints rows,
      @ForAll("ridges") double a,
      @ForAll("tenths") List<Integer> tenths) {
    SecondOrderSums sums = new SecondOrderSums(rows.toDataset(), a);

    for (OnlineRound round : configureSecondOrder(a).recordRounds(rows.toDataset(), 2)) {
      sums.addRound(round);
      assertNearlyAtMost(
          DecimalVector.sumVectors(sums.mistakes).dot(round.getWeightsAfter()).doubleValue(),
          sums.q);
      assertNearlyAtMost(sums.q, Math.log(sums.matrix.divide(a).determinant()));
      assertNearlyAtMost(sums.mistakes.size(), sums.computeBound(createVector(rows, tenths, -1)));
    }
  }

  @Theorem(value = "the second-order bound is met on Hadamard rows", by = CESA_BIANCHI)
  @Property(tries = 30)
  void hadamardRowsMeetTheBound(@ForAll("hadamard") Dataset data) {
    double a = data.size();
    SecondOrderSums sums = new SecondOrderSums(data, a);
    // Each first visit scores 0, which rounding could make positive. This start makes it negative.
    Start start = computeMeanPoint(data).multiply(-1e-11).toStart();

    configureSecondOrder(a)
        .withOptions(options -> options.withStart(start))
        .recordRounds(data, 2)
        .forEach(sums::addRound);

    assertNearlyMeetsBound(sums.mistakes.size(), sums.computeBound(computeMeanPoint(data)));
    assertThat(sums.mistakes).containsExactlyInAnyOrderElementsOf(sums.z);
  }
}
