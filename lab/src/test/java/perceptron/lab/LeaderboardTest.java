package perceptron.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Options;
import perceptron.core.Split;
import perceptron.core.learners.Learners;
import perceptron.dual.AutoTrainer;
import perceptron.theory.Generators;

class LeaderboardTest {
  private static final Dataset CIRCLES = Generators.circles(80, 1);

  private static Leaderboard tuneLearner(
      Dataset data, Options shared, String learner, String... kernels) {
    Candidates candidates =
        Candidates.usual()
            .withOptions(shared)
            .withLearners(List.of(Learners.installed().named(learner)))
            .withKernels(List.of(kernels));
    return Leaderboard.of(data, candidates, 4, AutoTrainer::new, fraction -> {});
  }

  @Test
  void fixedParameterIsNeverDropped() {
    assertThatThrownBy(
            () -> Leaderboard.of(CIRCLES, Candidates.usual().withParameters(Map.of("thetaa", 3.0))))
        .hasMessageContaining("\"thetaa\"");
    assertThatThrownBy(
            () ->
                Leaderboard.of(
                    CIRCLES, Candidates.usual().withParameters(Map.of("gamma", 1.0, "width", 2.0))))
        .hasMessageContainingAll("gamma", "width");
  }

  @Test
  void gridValuesAreTriedInEveryCombination() {
    Candidates candidates =
        Candidates.usual()
            .withKernels(List.of("rbf"))
            .withParameterGrid(Map.of("width", List.of(0.3, 3.0, 0.3)));

    assertThat(candidates.enumerateSettings())
        .filteredOn(options -> options.learner().name().equals("budget") && !options.standardize())
        .extracting(options -> options.kernel().parameters().get("width"))
        .containsOnly(0.3, 3.0);
    assertThat(candidates.enumerateSettings()).doesNotHaveDuplicates();
    assertThatThrownBy(() -> candidates.withParameterGrid(Map.of("C", List.of())))
        .hasMessageContaining("no value for \"C\"");
  }

  @Test
  void kernelRanksFirstOnNonlinearDataAndEveryLearnerIsListed() {
    Leaderboard leaderboard = Leaderboard.of(CIRCLES);

    assertThat(leaderboard.best().kernel().isLinear()).isFalse();
    assertThat(leaderboard.entries())
        .isSortedAccordingTo(
            Comparator.comparingDouble(entry -> -Math.rint(1e9 * entry.accuracy().mean())));
    assertThat(
            leaderboard.entries().stream()
                .map(entry -> entry.options().learner().name())
                .distinct())
        .hasSize(11);
    assertThat(leaderboard.leftOut())
        .isNotEmpty()
        .allMatch(each -> each.reason().contains("Winnow"));
  }

  @Test
  void scalingAndWidthAreFittedInsideEachFold() {
    // One outlier changes both, for the folds that train on it.
    Dataset data = Generators.withNoise(Generators.circles(80, 2), 0.1, 1);
    data.matrix().set(0, 0, 500);

    for (Leaderboard.Entry entry :
        tuneLearner(data, Options.defaults(), "averaged", "linear", "rbf").entries()) {
      double[] expected =
          IntStream.range(0, 4)
              .mapToObj(fold -> Split.fold(data, fold, 4, 1))
              .mapToDouble(
                  split ->
                      Evaluation.of(
                              new AutoTrainer(entry.options()).fit(split.train()).model(),
                              split.test())
                          .accuracy())
              .toArray();
      assertThat(entry.accuracy().values()).containsExactlyInAnyOrder(expected);
    }
  }

  @Test
  void foldsPartitionRowsAndStratifyClasses() {
    Dataset data =
        Dataset.of(new double[23][1], IntStream.range(0, 23).map(i -> i < 8 ? 0 : 1).toArray());

    List<Dataset> tests =
        IntStream.range(0, 4).mapToObj(fold -> Split.fold(data, fold, 4, 1).test()).toList();

    assertThat(
            tests.stream()
                .flatMapToInt(test -> IntStream.range(0, test.size()).map(test::rowNumber))
                .sorted())
        .containsExactlyElementsOf(IntStream.rangeClosed(1, 23).boxed().toList());
    assertThat(tests).allMatch(test -> test.keepClasses("0").size() == 2);
  }

  @Test
  void rankingDoesNotDependOnTheThreads() {
    List<List<Options>> rankings =
        IntStream.of(1, 3)
            .mapToObj(
                threads ->
                    tuneLearner(
                        CIRCLES,
                        Options.defaults().withThreads(threads),
                        "pa1",
                        "linear",
                        "poly",
                        "rbf"))
            .map(
                leaderboard ->
                    leaderboard.entries().stream().map(Leaderboard.Entry::options).toList())
            .toList();

    assertThat(rankings.get(0)).hasSize(3 * (1 + 2 + 4) * 2).isEqualTo(rankings.get(1));
  }

  @Test
  void singletonClassCountsAsAnError() {
    Dataset data =
        Dataset.of(
            new double[][] {{-9}, {-8}, {-7}, {-6}, {6}, {7}, {8}, {9}}, 0, 0, 0, 0, 1, 1, 1, 2);

    assertThat(
            tuneLearner(data, Options.defaults(), "averaged", "linear")
                .entries()
                .get(0)
                .accuracy()
                .mean())
        .isBetween(0.5, 7 / 8.0);
  }
}
