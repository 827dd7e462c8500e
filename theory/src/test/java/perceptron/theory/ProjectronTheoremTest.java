package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.TOLERANCE;
import static perceptron.theory.support.TheoremAssertions.assertNearlyAtMost;
import static perceptron.theory.support.TheoremAssertions.assertNearlyEqual;
import static perceptron.theory.support.TheoremAssertions.assertNearlyMeetsBound;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.ejml.simple.SimpleMatrix;
import perceptron.core.Dataset;
import perceptron.core.KernelModel;
import perceptron.core.Model;
import perceptron.core.Order;
import perceptron.core.Row;
import perceptron.core.Run;
import perceptron.core.learners.Classic;
import perceptron.dual.Projectron;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.OnlineRound;
import perceptron.theory.support.PolynomialFeatureMap;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;
import perceptron.theory.support.UpdateLog;

/**
 * A mistake z = y(φ(x), 1) lies at a distance δ from the span of the stored rows. If δ ≤ ε, its
 * projection is added to f instead.
 */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class ProjectronTheoremTest extends TheoremArbitraries {
  private static final String ORABONA = "Orabona, Keshet and Caputo 2008";

  /** Small kernel values, which keep the inverse accurate. */
  @Provide
  Arbitrary<PolynomialFeatureMap> featureMaps() {
    return Arbitraries.of(PolynomialFeatureMap.LINEAR, new PolynomialFeatureMap(2, 1, 1));
  }

  @Provide
  Arbitrary<Double> tolerances() {
    return Arbitraries.of(0.0, 0.31, 0.77, 1.37, 2.11);
  }

  private static TrainerConfiguration configureProjectron(
      double epsilon, PolynomialFeatureMap featureMap) {
    return TrainerConfiguration.of(new Projectron())
        .withParameter(Projectron.EPSILON, epsilon)
        .withKernel(featureMap.createKernel());
  }

  /** The stored rows, each as one of the zᵢ. */
  private static List<DecimalVector> getStoredPoints(
      Model model, Dataset data, List<DecimalVector> z) {
    KernelModel kernelModel = (KernelModel) model;
    List<Row> all = IntStream.range(0, data.size()).mapToObj(data.rows()::get).toList();
    return Arrays.stream(kernelModel.expansions().get(0).rows())
        .mapToObj(slot -> z.get(all.indexOf(kernelModel.support().get(slot))))
        .toList();
  }

  /** The point nearest to z in the span of these, by least squares. */
  private static DecimalVector projectOntoSpan(DecimalVector z, List<DecimalVector> span) {
    if (span.isEmpty()) {
      return z.multiply(0);
    }
    SimpleMatrix basis =
        new SimpleMatrix(span.stream().map(DecimalVector::toArray).toArray(double[][]::new))
            .transpose();
    SimpleMatrix c = basis.solve(new SimpleMatrix(z.toArray()));
    return DecimalVector.sumVectors(
        IntStream.range(0, span.size()).mapToObj(k -> span.get(k).multiply(c.get(k))).toList());
  }

  @Theorem(
      value = "a mistake within epsilon of the span adds its projection, and any other is stored",
      by = ORABONA)
  @Property(tries = 150)
  void eachRoundFollowsTheRule(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("featureMaps") PolynomialFeatureMap featureMap,
      @ForAll("tolerances") double epsilon) {
    Dataset data = rows.toDataset();
    List<DecimalVector> z = featureMap.computeSignedRows(data);
    boolean hasProjectionError = false;

    for (OnlineRound round : configureProjectron(epsilon, featureMap).recordRounds(data, 2)) {
      DecimalVector f = featureMap.extractWeights(round.before());
      DecimalVector latest = z.get(round.row());
      double margin = f.dot(latest).doubleValue();
      if (Math.abs(margin) > TOLERANCE) {
        assertThat(round.updated()).isEqualTo(margin < 0);
      }
      if (round.updated()) {
        List<DecimalVector> span = getStoredPoints(round.before(), data, z);
        DecimalVector nearest = projectOntoSpan(latest, span);
        double delta = latest.subtract(nearest).computeNorm();
        boolean isFar = delta > epsilon + TOLERANCE;
        DecimalVector change = featureMap.extractWeights(round.after()).subtract(f);
        assertNearlyEqual(change, isFar ? latest : nearest);
        assertNearlyAtMost(change.subtract(latest).computeNorm(), epsilon);
        assertThat(getStoredPoints(round.after(), data, z))
            .hasSize(span.size() + (isFar ? 1 : 0))
            .hasSizeLessThanOrEqualTo(latest.entries().size());
        hasProjectionError |= !isFar && delta > TOLERANCE;
      }
    }
    requireCoverage("projects a row from outside the span", hasProjectionError, 8);
  }

  /** After a tie the two may diverge, since the projection rounds a score of 0 to either side. */
  @Theorem(value = "epsilon = 0 gives the kernel perceptron's scores", by = ORABONA)
  @Property
  void zeroToleranceEqualsKernelPerceptron(
      @ForAll("small") LabelledPoints rows,
      @ForAll("featureMaps") PolynomialFeatureMap featureMap) {
    Dataset data = rows.toDataset();
    TrainerConfiguration configuration =
        configureProjectron(0, featureMap).withOptions(options -> options.withRate(0.5));
    List<OnlineRound> classic = configuration.withLearner(new Classic()).recordRounds(data, 3);

    List<OnlineRound> rounds = configuration.recordRounds(data, 3);

    int t = 1;
    for (; t < rounds.size(); t++) {
      assertNearlyEqual(
          featureMap.extractWeights(rounds.get(t).before()),
          featureMap.extractWeights(classic.get(t).before()));
      if (classic.get(t).before().score(data.row(classic.get(t).row())) == 0) {
        break;
      }
    }
    requireCoverage(
        "at least 5 updates before a tie", OnlineRound.countUpdates(rounds.subList(0, t)) >= 5, 20);
  }

  @Theorem(value = "k(1 - epsilon|v|) <= L + R|v|sqrt(k), for any v", by = ORABONA)
  @Property
  void mistakesAreBoundedOnAnyData(
      @ForAll("tinyGrid") LabelledPoints rows,
      @ForAll("featureMaps") PolynomialFeatureMap featureMap,
      @ForAll("tolerances") double epsilon,
      @ForAll @IntRange(min = 1, max = 10) int hundredths) {
    List<DecimalVector> z = featureMap.computeSignedRows(rows.toDataset());
    DecimalVector v = DecimalVector.sumVectors(z).multiply(hundredths / 100.0 / z.size());

    UpdateLog updateLog = configureProjectron(epsilon, featureMap).logUpdates(rows.toDataset());

    double k = updateLog.events().size();
    double loss =
        updateLog.getUpdatedRows().stream()
            .mapToDouble(row -> v.computeHingeLoss(z.get(row)))
            .sum();
    double radius = Math.sqrt(DecimalVector.computeRadiusSquared(z).doubleValue());
    assertNearlyAtMost(
        k * (1 - epsilon * v.computeNorm()), loss + radius * v.computeNorm() * Math.sqrt(k));
    requireCoverage("epsilon|v| < 1", epsilon * v.computeNorm() < 1, 60);
  }

  @Theorem(
      value = "if gamma > epsilon, it ends within (R/(gamma - epsilon))^2 updates",
      by = ORABONA)
  @Property
  void mistakesAreBoundedOnSeparableData(
      @ForAll("smallSeparable") LabelledPoints rows,
      @ForAll("featureMaps") PolynomialFeatureMap featureMap,
      @ForAll Order order,
      @ForAll @IntRange(max = 9) int tenthsOfGamma) {
    Separable certificate =
        (Separable) new Certifier().certify(featureMap.mapDataset(rows.toDataset()));
    double epsilon = certificate.marginLower() * tenthsOfGamma / 10;
    double bound = Math.pow(certificate.radius() / (certificate.marginLower() - epsilon), 2);

    Run run =
        configureProjectron(epsilon, featureMap)
            .withOptions(options -> options.withOrder(order).withMaxUpdates((long) bound + 1))
            .createTrainer()
            .fit(rows.toDataset());

    assertNearlyAtMost((double) run.updates(), bound);
    assertThat(run.converged()).isTrue();
  }

  @Theorem(
      value = "on n Hadamard rows, k = (R/gamma)^2 = n; but epsilon = R stores none of them",
      by = ORABONA)
  @Property(tries = 20)
  void hadamardRowsMeetTheBound(
      @ForAll @IntRange(min = 1, max = 2) int halfRadius, @ForAll long seed) {
    int radius = 2 * halfRadius;
    Dataset data = Generators.hadamard(radius * radius, seed);

    Run exact = configureProjectron(0, PolynomialFeatureMap.LINEAR).createTrainer().fit(data);
    Run projectingAll =
        configureProjectron(radius, PolynomialFeatureMap.LINEAR).createTrainer().fit(data);

    assertNearlyMeetsBound((double) exact.updates(), radius * radius);
    assertThat(PolynomialFeatureMap.LINEAR.extractTerms(exact.model()))
        .containsExactlyInAnyOrderElementsOf(PolynomialFeatureMap.LINEAR.computeSignedRows(data));
    assertThat(PolynomialFeatureMap.LINEAR.extractTerms(projectingAll.model())).isEmpty();
  }
}
