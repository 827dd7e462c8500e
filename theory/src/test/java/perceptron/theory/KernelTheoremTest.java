package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.TOLERANCE;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.assertMeetsBound;
import static perceptron.theory.support.TheoremAssertions.assertNearlyAtMost;
import static perceptron.theory.support.TheoremAssertions.assertNearlyEqual;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;
import org.ejml.simple.SimpleMatrix;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Model;
import perceptron.core.Run;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Classic;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Margin;
import perceptron.core.learners.Pocket;
import perceptron.core.learners.Voted;
import perceptron.dual.Rbf;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.LabelledPoints;
import perceptron.theory.support.PolynomialFeatureMap;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;
import perceptron.theory.support.TrainerConfiguration;
import perceptron.theory.support.UpdateLog;

/**
 * A kernel run is the plain run on features φ(x) with φ(x)·φ(x′) = K(x, x′). So the bound holds,
 * with R and γ measured among those features.
 */
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
class KernelTheoremTest extends TheoremArbitraries {
  private static final String KERNELS = "Aizerman, Braverman and Rozonoer 1964";
  private static final double GAMMA = 0.7;

  @Provide
  Arbitrary<Learner> unitStepLearners() {
    return Arbitraries.of(new Classic(), new Margin(), new Pocket(), new Averaged(), new Voted());
  }

  /** Distinct points of a 4 × 4 grid, with any labels of two classes. */
  @Provide
  Arbitrary<LabelledPoints> distinct() {
    return Combinators.combine(
            Arbitraries.shuffle(IntStream.range(0, 16).boxed().toList()),
            Arbitraries.of(-1, 1)
                .list()
                .ofMinSize(2)
                .ofMaxSize(12)
                .filter(y -> y.contains(-y.get(0))))
        .as(
            (cells, labels) ->
                new LabelledPoints(
                    cells.stream().limit(labels.size()).map(c -> List.of(c / 4, c % 4)).toList(),
                    labels,
                    List.of(0, 0)));
  }

  @Theorem(value = "a polynomial kernel makes the primal's run on all the products", by = KERNELS)
  @Property(tries = 200)
  void polynomialKernelEqualsPrimalOnFeatureMap(
      @ForAll("small") LabelledPoints rows,
      @ForAll("unrounded") TrainerConfiguration baseConfiguration,
      @ForAll("unitStepLearners") Learner learner,
      @ForAll("polynomials") PolynomialFeatureMap featureMap,
      @ForAll boolean bias) {
    TrainerConfiguration configuration =
        baseConfiguration.withLearner(learner).withOptions(options -> options.withBias(bias));
    Dataset data = rows.toDataset();
    Dataset mapped = featureMap.mapDataset(data);

    UpdateLog dual = configuration.withKernel(featureMap.createKernel()).logUpdates(data);
    UpdateLog primal =
        new TrainerConfiguration(Form.PRIMAL, configuration.options()).logUpdates(mapped);

    assertThat(dual.events()).isEqualTo(primal.events());
    assertThat(dual.run().stop()).isEqualTo(primal.run().stop());
    for (int i = 0; i < data.size(); i++) {
      assertNearlyEqual(
          dual.run().model().score(data.row(i)), primal.run().model().score(mapped.row(i)));
    }
    requireCoverage("at least 10 updates", dual.run().updates() >= 10, 30);
  }

  @Theorem(value = "k <= (R/gamma)^2 in the kernel's space", by = KERNELS)
  @Property
  void updatesAreBounded(
      @ForAll("small") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration,
      @ForAll("polynomials") PolynomialFeatureMap featureMap) {
    Dataset data = rows.toDataset();
    Assume.that(new Certifier().certify(featureMap.mapDataset(data)) instanceof Separable);
    List<DecimalVector> z = featureMap.computeSignedRows(data);
    DecimalVector v = findMaxMarginSeparator(featureMap.mapDataset(data));

    Run run = configuration.withKernel(featureMap.createKernel()).createTrainer().fit(data);

    assertAtMost(
        run.updates(), DecimalVector.computeRadiusSquared(z).divide(v.computeMarginSquared(z)));
    assertThat(featureMap.extractWeights(run.model()).computeMinProduct(z).signum() > 0)
        .isEqualTo(run.converged());
    requireCoverage("converges", run.converged(), 50);
    requireCoverage(
        "not linearly separable", new Certifier().certify(data) instanceof NotSeparable, 5);
  }

  @Theorem(value = "the kernel bound is met on Hadamard rows", by = KERNELS)
  @Property(tries = 30)
  void hadamardRowsMeetTheBound(
      @ForAll("hadamard") Dataset data,
      @ForAll("textbookConfigurations") TrainerConfiguration configuration) {
    List<DecimalVector> z = PolynomialFeatureMap.LINEAR.computeSignedRows(data);

    Run run =
        configuration
            .withKernel(PolynomialFeatureMap.LINEAR.createKernel())
            .createTrainer()
            .fit(data);

    assertMeetsBound(run.updates(), DecimalVector.computeRadiusSquared(z)); // γ = 1.
    assertThat(PolynomialFeatureMap.LINEAR.extractWeights(run.model()))
        .isEqualTo(DecimalVector.sumVectors(z));
  }

  @Theorem(
      value = "a Gaussian separates any labelling of distinct points, by any margin theta",
      by = KERNELS)
  @Property
  void gaussianSeparatesAnyLabelling(
      @ForAll("distinct") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration baseConfiguration,
      @ForAll @IntRange(max = 2) int theta) {
    Dataset data = rows.toDataset();
    TrainerConfiguration configuration =
        theta == 0
            ? baseConfiguration
            : baseConfiguration.withLearner(new Margin()).withParameter(Margin.THETA, theta);
    SimpleMatrix g = computeSignedGram(rows);
    SimpleMatrix c = g.solve(SimpleMatrix.ones(data.size(), 1)); // Each row has (Gc)ᵢ = 1.
    double radiusSquared = g.diag().elementMax();

    Run run = withGaussianKernel(configuration).createTrainer().fit(data);

    assertThat(run.converged()).isTrue();
    assertThat(run.trainingErrors()).isZero();
    assertNearlyAtMost((double) run.updates(), (radiusSquared + 2 * theta) * c.dot(g.mult(c)));
    SimpleMatrix alpha =
        new SimpleMatrix(run.updateCounts().stream().mapToDouble(Long::doubleValue).toArray());
    double[] margins = computeMargins(run.model(), rows);
    for (int i = 0; i < data.size(); i++) {
      assertNearlyEqual(margins[i], g.mult(alpha).get(i));
      assertThat(margins[i]).isGreaterThan(theta - TOLERANCE);
    }
    requireCoverage(
        "not linearly separable", new Certifier().certify(data) instanceof NotSeparable, 30);
  }

  @Theorem(
      value = "so do a Gaussian's vote and average, once the last function outweighs the others",
      by = "Freund and Schapire 1999")
  @Property
  void gaussianVoteAndAverageEventuallySeparate(
      @ForAll("distinct") LabelledPoints rows,
      @ForAll("textbookConfigurations") TrainerConfiguration baseConfiguration,
      @ForAll boolean isVoted) {
    Dataset data = rows.toDataset();
    TrainerConfiguration configuration =
        withGaussianKernel(baseConfiguration.withLearner(isVoted ? new Voted() : new Averaged()));
    Run classic = withGaussianKernel(baseConfiguration).createTrainer().fit(data);

    Run run = configuration.createTrainer().fit(data);

    assertThat(run.updateCounts()).isEqualTo(classic.updateCounts());
    Assume.that(
        Arrays.stream(computeMargins(classic.model(), rows))
            .allMatch(margin -> margin > TOLERANCE));
    assertThat(run.converged()).isTrue();
    assertThat(run.model().predict(data.rows()))
        .isEqualTo(IntStream.range(0, data.size()).mapToObj(data::label).toList());
    requireCoverage("needs further visits", countVisits(run) > countVisits(classic), 10);
  }

  private static long countVisits(Run run) {
    return run.model().provenance().checkpoints().get(0).visits();
  }

  private static TrainerConfiguration withGaussianKernel(TrainerConfiguration configuration) {
    return configuration
        .withKernel(Rbf.ofGamma(GAMMA))
        .withOptions(options -> options.withMaxUpdates(5000));
  }

  /** Gᵢⱼ = yᵢyⱼ(exp(−γ‖xᵢ − xⱼ‖²) + 1). */
  private static SimpleMatrix computeSignedGram(LabelledPoints rows) {
    Dataset data = rows.toDataset();
    SimpleMatrix g = new SimpleMatrix(data.size(), data.size());
    for (int i = 0; i < data.size(); i++) {
      for (int j = 0; j < data.size(); j++) {
        double squaredDistance =
            DecimalVector.of(data.row(i), 0)
                .subtract(DecimalVector.of(data.row(j), 0))
                .computeSquaredNorm()
                .doubleValue();
        g.set(
            i,
            j,
            rows.labels().get(i) * rows.labels().get(j) * (Math.exp(-GAMMA * squaredDistance) + 1));
      }
    }
    return g;
  }

  private static double[] computeMargins(Model model, LabelledPoints rows) {
    Dataset data = rows.toDataset();
    return IntStream.range(0, data.size())
        .mapToDouble(i -> rows.labels().get(i) * model.score(data.row(i)))
        .toArray();
  }
}
