package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.DecimalVector.toDecimal;
import static perceptron.theory.support.Fractions.toFraction;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.assertAtMostWithRoot;
import static perceptron.theory.support.TheoremAssertions.assertMeetsBound;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.RecordedRun;
import perceptron.theory.support.RecordedRun.RecordedUpdate;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;

/**
 * The perceptron on separable data. A run makes k updates on the points zᵢ = yᵢ(xᵢ, 1), of length
 * at most R. For a separator v with m = minᵢ v·zᵢ > 0, the margin is γ = m/‖v‖. Bounds are exact
 * fractions.
 */
@PropertyDefaults(tries = 300)
@StatisticsReport(onFailureOnly = true)
class NovikoffTheoremTest extends TheoremArbitraries {
  private static final String NOVIKOFF = "Block 1962, Novikoff 1962";

  /** Its maximum-margin separator gives each statement the tightest bound. */
  private static Separable certifySeparable(Dataset data, boolean bias) {
    return (Separable) new Certifier().withBias(bias).certify(data);
  }

  @Theorem(value = "k <= (R/gamma)^2, in every order and both forms", by = NOVIKOFF)
  @Property(tries = 600)
  void updatesAreBounded(
      @ForAll("separable") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(rows.toDataset());
    Separable certificate = certifySeparable(rows.toDataset(), true);
    DecimalVector v = new DecimalVector(certificate.separator());
    BigFraction radiusSquared = run.computeRadiusSquared();
    BigFraction marginSquared = v.computeMarginSquared(run.z());

    assertThat(v.computeMinProduct(run.z())).isPositive();
    assertAtMost(run.getUpdateCount(), radiusSquared.divide(marginSquared));
    if (certificate.bound() <= MAX_UPDATES) {
      assertThat(run.run().converged()).isTrue();
    }

    requireCoverage("ends within its bound", certificate.bound() <= MAX_UPDATES, 20);
    requireCoverage("at least 10 updates", run.run().updates() >= 10, 15);
    requireCoverage("a small margin", certificate.bound() > 1e4 && !rows.hasExtremeScale(), 2);
    requireCoverage("a tie", run.hasTie(), 5);
    requireCoverage("duplicates", rows.hasDuplicates(), 20);
    requireCoverage("an extreme scale", rows.hasExtremeScale(), 10);
  }

  @Theorem(value = "a run that ends has w.z > 0 on every row", by = "Rosenblatt 1958")
  @Property
  void convergedRunSeparates(
      @ForAll("separable") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(rows.toDataset());

    assertThat(run.getFinalWeights().computeMinProduct(run.z()).signum() > 0)
        .isEqualTo(run.run().converged());

    requireCoverage("converges", run.run().converged(), 50);
    requireCoverage("reaches the limit", !run.run().converged(), 5);
  }

  @Theorem(value = "lemma A: each update raises u.w by at least rate*gamma", by = NOVIKOFF)
  @Property
  void eachUpdateIncreasesSeparatorProduct(
      @ForAll("separable") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(rows.toDataset());
    DecimalVector v = new DecimalVector(certifySeparable(rows.toDataset(), true).separator());
    BigDecimal minIncrease =
        toDecimal(configuration.options().rate()).multiply(v.computeMinProduct(run.z()));

    for (RecordedUpdate step : run.steps()) {
      assertAtMost(minIncrease, v.dot(step.after()).subtract(v.dot(step.before())));
    }

    requireCoverage("at least 10 updates", run.run().updates() >= 10, 15);
  }

  @Theorem(value = "lemma B: each update raises |w|^2 by at most (rate*|z|)^2", by = NOVIKOFF)
  @Property
  void squaredNormIncreaseIsBounded(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(rows.toDataset());

    for (RecordedUpdate step : run.steps()) {
      assertAtMost(
          step.after().computeSquaredNorm().subtract(step.before().computeSquaredNorm()),
          step.z().multiply(configuration.options().rate()).computeSquaredNorm());
    }

    requireCoverage("at least 10 updates", run.run().updates() >= 10, 30);
    requireCoverage("a tie", run.hasTie(), 5);
  }

  @Theorem(value = "on n Hadamard rows, k = (R/gamma)^2 = n", by = NOVIKOFF)
  @Property
  void hadamardRowsMeetTheBound(
      @ForAll("hadamard") Dataset data,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(data);

    assertMeetsBound(run.getUpdateCount(), toFraction(certifySeparable(data, true).bound()));
    assertThat(run.run().updates()).isEqualTo(data.size());
    assertThat(run.getFinalWeights()).isEqualTo(DecimalVector.sumVectors(run.z()));
    assertThat(run.run().converged()).isTrue();
  }

  @Theorem(
      value = "n rows of 0 and +-1 can need (4^n - 1)/3 updates, in every order",
      by = "the exponential family")
  @Property(tries = 100)
  void updatesCanGrowExponentially(
      @ForAll @IntRange(min = 2, max = 7) int n,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    Dataset data = Generators.exponential(n);
    long expected = ((1L << (2 * n)) - 1) / 3;

    Run run =
        configuration
            .withOptions(options -> options.withMaxUpdates(expected + 1))
            .createTrainer()
            .fit(data);

    assertThat(run.updates()).isEqualTo(expected);
    assertThat(run.converged()).isTrue();
    assertThat(run.linearModel().weights())
        .isEqualTo(IntStream.range(1, n).mapToDouble(j -> 1 << j).toArray());
    assertThat(run.linearModel().bias()).isEqualTo(1);
    assertThat(certifySeparable(data, true).bound()).isEqualTo((double) (n * expected));
    assertAtMost(run.updates(), toFraction(certifySeparable(data, true).bound()));
  }

  @Theorem(value = "from w0, k <= (R/gamma)^2 + 2|w0|/(rate*gamma)", by = NOVIKOFF)
  @Property
  void initialWeightsIncreaseTheBound(
      @ForAll("separable") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration,
      @ForAll("tenths") List<Integer> tenths) {
    DecimalVector start = createVector(rows, tenths, 1);
    RecordedRun run =
        configuration
            .withOptions(options -> options.withStart(start.toStart()))
            .recordRun(rows.toDataset());
    Separable certificate = certifySeparable(rows.toDataset(), true);
    DecimalVector v = new DecimalVector(certificate.separator());
    double rate = configuration.options().rate();
    BigFraction marginSquared = v.computeMarginSquared(run.z());
    // (2‖w₀‖/(ηγ))²
    BigFraction startTermSquared =
        toFraction(start.multiply(2).computeSquaredNorm())
            .divide(toFraction(rate).pow(2).multiply(marginSquared));

    assertAtMostWithRoot(
        run.getUpdateCount(), run.computeRadiusSquared().divide(marginSquared), startTermSquared);
    assertThat((double) run.run().updates())
        .isLessThanOrEqualTo(
            certificate.boundFrom(((Start.At) start.toStart()).hyperplane(), rate));

    requireCoverage(
        "exceeds the bound for a zero start", run.run().updates() > certificate.bound(), 3);
  }

  @Theorem(
      value = "on Hadamard rows, a start of j rows saves j updates, and -c times all adds c*n",
      by = NOVIKOFF)
  @Property
  void initialWeightsGiveExactCountOnHadamardRows(
      @ForAll("hadamard") Dataset data,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration,
      @ForAll @IntRange(min = 1, max = 2) int j,
      @ForAll @IntRange(min = 1, max = 5) int c) {
    List<DecimalVector> z = DecimalVector.computeSignedRows(data, true);
    Start alignedStart = DecimalVector.sumVectors(z.subList(0, j)).toStart();
    Start opposedStart = DecimalVector.sumVectors(z).multiply(-c).toStart();

    assertThat(
            configuration
                .withOptions(options -> options.withStart(alignedStart))
                .createTrainer()
                .fit(data)
                .updates())
        .isEqualTo(z.size() - j);
    assertThat(
            configuration
                .withOptions(options -> options.withStart(opposedStart))
                .createTrainer()
                .fit(data)
                .updates())
        .isEqualTo(z.size() * (c + 1L));
  }

  @Theorem(
      value = "without a bias the bound holds with R = max |x|, and scaling x changes nothing",
      by = NOVIKOFF)
  @Property
  void boundHoldsWithoutBias(
      @ForAll("separableWithoutBias") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration baseConfiguration,
      @ForAll @IntRange(min = -100, max = 100) int exponent) {
    TrainerConfiguration configuration =
        baseConfiguration.withOptions(options -> options.withBias(false));
    RecordedRun run = configuration.recordRun(rows.toDataset());
    DecimalVector v = new DecimalVector(certifySeparable(rows.toDataset(), false).separator());

    assertAtMost(
        run.getUpdateCount(), run.computeRadiusSquared().divide(v.computeMarginSquared(run.z())));
    assertThat(run.run().linearModel().bias()).isZero();
    assertThat(
            configuration
                .createTrainer()
                .fit(rows.scaleByPowerOfTen(exponent).toDataset())
                .updateCounts())
        .isEqualTo(run.run().updateCounts());

    requireCoverage("at least 5 updates", run.run().updates() >= 5, 10);
  }

  @Theorem(value = "without a bias, on n unit vectors, k = (R/gamma)^2 = n", by = NOVIKOFF)
  @Property(tries = 100)
  void unitVectorsMeetTheBound(
      @ForAll @IntRange(min = 2, max = 12) int n,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    Dataset data = Generators.unitVectors(n);

    RecordedRun run = configuration.withOptions(options -> options.withBias(false)).recordRun(data);

    assertMeetsBound(run.getUpdateCount(), toFraction(certifySeparable(data, false).bound()));
    assertThat(run.run().updates()).isEqualTo(n);
  }

  @Theorem(value = "from zero, the rate scales w and changes no mistake", by = "rate invariance")
  @Property
  void rateOnlyScalesTheWeights(
      @ForAll("noisy") LabelledPoints rows,
      @ForAll("configurations") TrainerConfiguration configuration) {
    RecordedRun run = configuration.recordRun(rows.toDataset());
    RecordedRun atRateOne =
        configuration.withOptions(options -> options.withRate(1)).recordRun(rows.toDataset());

    assertThat(run.getUpdatedRows()).isEqualTo(atRateOne.getUpdatedRows());
    assertThat(run.getFinalWeights())
        .isEqualTo(atRateOne.getFinalWeights().multiply(configuration.options().rate()));

    requireCoverage(
        "a tie at a rate that doubles round",
        run.hasTie() && configuration.options().rate() == 0.1,
        1);
  }
}
