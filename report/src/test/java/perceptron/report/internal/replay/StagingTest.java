package perceptron.report.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Margin;
import perceptron.core.learners.WeightLearner;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;
import perceptron.io.DataFile;
import perceptron.lab.Experiment;
import perceptron.report.internal.space.Exhibit;
import perceptron.theory.Generators;

class StagingTest {
  private static Scene scene(Dataset data, Options options, int updates) {
    Run run = Experiment.of(data, options).run();
    Detail detail = new Detail(1, updates, 10, 1e9, 2e9, 8);
    return new Staging(new Exhibit(run, data, null, ""), Optional.empty(), detail, null)
        .scene("", List.of());
  }

  private static List<Scene.Standing> standings(Scene scene) {
    return scene.frames().stream().map(Scene.Frame::standing).filter(Objects::nonNull).toList();
  }

  @Property(tries = 60, seed = "7", edgeCases = EdgeCasesMode.NONE)
  void novikoffsChainHoldsAtEveryStep(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 5) int features,
      @ForAll @IntRange(max = 5) int variant,
      @ForAll boolean standardize) {
    Options base = Options.defaults().withRate(0.5).withStandardize(standardize);
    Options options =
        List.of(
                base,
                base.withStart(Start.random()),
                base.withLearner(new Margin()),
                base.withLearner(new Averaged()),
                base.withKernel(new Rbf()),
                base.withKernel(new Polynomial(2, 1, 1)).withLearner(new Margin()))
            .get(variant);
    for (Scene.Standing standing :
        standings(scene(Generators.separable(20, features, 0.05, seed), options, 25))) {
      List<Double> chain = standing.chain();
      for (int term = 0; term < 3; term++) {
        assertThat(chain.get(term)).isLessThanOrEqualTo(chain.get(term + 1) + 1e-5 * chain.get(3));
      }
    }
  }

  @Test
  void aKernelsChainIsThatOfItsFeatures() {
    Dataset book = DataFile.sample("book").read();
    List<Scene.Standing> plain = standings(scene(book, Options.defaults(), 9));
    List<Scene.Standing> kernel =
        standings(scene(book, Options.defaults().withKernel(new Polynomial(1, 1, 0)), 9));
    assertThat(kernel)
        .hasSize(8)
        .extracting(Scene.Standing::chain)
        .isEqualTo(plain.stream().map(Scene.Standing::chain).toList());
  }

  @Test
  void aSampledUpdateShowsWhatTheWholeReplayDoes() {
    Dataset iris = DataFile.sample("iris").withFeatures("1", "2").read();
    Options options = Options.defaults().withOrder(Order.SHUFFLED).withMaxEpochs(2);
    Scene sampled = scene(iris, options, 12);
    assertThat(sampled.notes()).singleElement().asString().contains("a sample: 12 of");
    assertThat(standings(sampled)).hasSize(13).isSubsetOf(standings(scene(iris, options, 1_000)));
  }

  @Property(tries = 200, seed = "7")
  void aSampleRisesToTheLast(
      @ForAll @IntRange(min = 1) int total, @ForAll @IntRange(min = 1, max = 300) int most) {
    Sampling sampling = new Sampling(total, most);
    List<Long> kept = new ArrayList<>();
    for (; sampling.next() <= total; sampling.advance()) {
      kept.add(sampling.next());
    }
    assertThat(kept)
        .hasSize(Math.min(total, most))
        .isSorted()
        .doesNotHaveDuplicates()
        .endsWith((long) total);
  }

  static Stream<Learner> learners() {
    return Learners.installed().all().stream();
  }

  @ParameterizedTest
  @MethodSource("learners")
  void everyLearnerIsReplayedToItsEnd(Learner learner) {
    Dataset and = DataFile.sample("and").read();
    Options options = Options.defaults().withLearner(learner).withMaxEpochs(20);
    for (Options each :
        learner instanceof WeightLearner
            ? List.of(options)
            : List.of(options, options.withKernel(new Rbf()))) {
      Run run = Experiment.of(and, each).run();
      Scene scene = scene(and, each, 500);
      assertThat(scene.frames()).hasSize((int) run.updates() + 2);
      assertThat(scene.epochs().get(scene.epochs().size() - 1).errors())
          .isEqualTo(run.trainingErrors());
      assertThat(standings(scene)).allMatch(it -> !it.primal().isEmpty() && !it.dual().isEmpty());
    }
  }

  @Test
  void aRunWithoutAnUpdateHasAStartAndAResult() {
    Dataset data = Generators.separable(50, 2, 0.2, 1);
    Hyperplane right = new PrimalTrainer().fit(data).linearModel().hyperplane();
    Scene scene = scene(data, Options.defaults().withStart(new Start.At(right)), 9);
    assertThat(scene.frames())
        .extracting(Scene.Frame::caption)
        .containsExactly("The start", "The result");
    assertThat(scene.dual().rows()).isEmpty();
  }

  @Test
  void theBoundIsTheOneForTheRunsStart() {
    Options options =
        Options.defaults().withStart(Start.at(new double[] {1, -2}, 0.5)).withRate(0.5);
    assertThat(scene(DataFile.sample("book").read(), options, 9).scores().get(0).figures())
        .endsWith(new Scene.Line("(R/γ)² + 2‖w₀‖/(ηγ)", "136 updates"));
  }

  @Test
  void theJointRuleNamesItsRival() {
    Dataset data = Dataset.of(new double[][] {{1, 0}, {0, 1}, {-1, -1}}, List.of("a", "b", "c"));
    Scene scene = scene(data, Options.defaults().withMulticlass(Multiclass.JOINT), 9);
    assertThat(scene.scores())
        .extracting(Scene.Score::name)
        .containsExactly("class a", "class b", "class c");
    assertThat(standings(scene).get(2).primal().get(0))
        .isEqualTo(new Scene.Line("own class's score − the best other's (a)", "−2 ≤ 0: a mistake"));
  }

  @Test
  void aFlippedLabelIsNamed() {
    Dataset clean = Generators.separable(100, 2, 0.1, 1);
    Model truth = new PrimalTrainer().fit(clean).model();
    int[] labels = IntStream.range(0, 100).map(clean::classIndex).toArray();
    int flipped = Largest.of(100, row -> truth.score(clean.row(row)), 20)[0];
    labels[flipped] = 0;
    List<String> suspects =
        scene(Dataset.of(clean.rows(), labels), Options.defaults(), 5).dual().suspects();
    assertThat(suspects.get(0))
        .startsWith("Row " + (flipped + 1) + " (0)")
        .contains("possibly mislabelled");
    assertThat(suspects.subList(1, suspects.size()))
        .isNotEmpty()
        .allMatch(line -> line.endsWith("a hard row."));
  }
}
