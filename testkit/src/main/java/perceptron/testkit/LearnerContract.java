package perceptron.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Parameter;
import perceptron.core.learners.StepLearner;
import perceptron.dual.Kernels;
import perceptron.dual.Rbf;

/**
 * What every learner must do, as JUnit tests. Extend it, and name the learner:
 *
 * <pre>{@code
 * class MyRuleTest extends LearnerContract {
 *   protected Learner learner() {
 *     return new MyRule();
 *   }
 * }
 * }</pre>
 *
 * <p>A learner may reject any option but its defaults, by throwing {@link InvalidInputException}
 * with a message before training starts. What it accepts must work.
 */
public abstract class LearnerContract {
  private static final int EPOCHS_TO_LEARN = 50;
  private static final int CONVERGENCE_SEED_COUNT = 20;
  private static final double MIN_ACCURACY = 0.9;
  private static final Kernel RBF = Rbf.ofGamma(0.25);
  private static final String RATE_REMEDY =
      "Scale the update by visit.rate(), which holds the rate and both weights.";

  /** The learner under test. Each test shares one instance among all its runs. */
  protected abstract Learner learner();

  /**
   * A few dozen dense rows that the learner can separate, of 2 or 3 classes. Their features are 0
   * or 1 unless this is overridden.
   */
  protected Dataset easyData(int classes) {
    return ContractDatasets.createSeparable(classes);
  }

  @Test
  public void isRegistered() {
    Learner learner = learner();
    assertEquals(
        Optional.of(learner.getClass()),
        Learners.installed().find(learner.name()).map(Learner::getClass),
        "Name %s in META-INF/services/%s"
            .formatted(learner.getClass().getName(), Learner.class.getName()));
  }

  @Test
  public void hasSummaryAndValidParameterNames() {
    Learner learner = learner();
    assertFalse(learner.summary().isBlank(), "--help needs a summary of " + learner.name());
    Set<String> names = new HashSet<>();
    for (Parameter parameter : learner.parameters()) {
      String name = parameter.name();
      assertFalse(
          !name.matches("[^\\s=,]+") || !names.add(name),
          "--set cannot address \"%s\". Give each parameter a unique name, without a space, comma or ="
              .formatted(name));
    }
  }

  @Test
  public void learnsTwoClasses() {
    TrainingScenario baseline = TrainingScenario.of(learner(), easyData(2));
    filterAccepted(baseline, baseline.withKernel(RBF)).forEach(LearnerContract::assertLearns);
  }

  @Test
  public void learnsThreeClasses() {
    TrainingScenario baseline = TrainingScenario.of(learner(), easyData(3));
    filterAccepted(baseline, baseline.withJointRule()).forEach(LearnerContract::assertLearns);
  }

  /** A run of a few rows is short, so an average or a vote often lags behind its weights. */
  @Test
  public void convergedModelHasNoTrainingErrors() {
    for (int classCount = 2; classCount <= 3; classCount++) {
      Dataset data = easyData(classCount);
      for (int seed = 1; seed <= CONVERGENCE_SEED_COUNT; seed++) {
        TrainingScenario scenario =
            TrainingScenario.of(learner(), ContractDatasets.sampleRows(data, seed)).withSeed(seed);
        filterAccepted(scenario, scenario.withoutLimits(), scenario.withoutLimits().withJointRule())
            .forEach(LearnerContract::assertNoErrorsIfConverged);
      }
    }
  }

  @Test
  public void sameSeedGivesSameModel() {
    EquivalenceAssertions.assertRepeatedRunsEqual(createScenarios());
  }

  @Test
  public void isThreadSafe() {
    EquivalenceAssertions.assertConcurrentRunsEqual(createScenarios());
  }

  @Test
  public void sparseEqualsDense() {
    createScenarios().forEach(EquivalenceAssertions::assertSparseEqualsDense);
  }

  @Test
  public void modelRoundTripsThroughFile(@TempDir Path directory) {
    createScenarios()
        .forEach(
            scenario ->
                EquivalenceAssertions.assertLoadedModelEqual(
                    scenario, directory.resolve("model.json")));
  }

  @Test
  public void modelPredictsWithoutLearner(@TempDir Path directory) throws IOException {
    for (TrainingScenario scenario : createScenarios()) {
      EquivalenceAssertions.assertLoadsWithoutLearner(scenario, directory.resolve("model.json"));
    }
  }

  /**
   * A resumed run begins a new epoch, so only orders that make plain passes can match. Under a
   * kernel, a step's running scores are recomputed, and a correct rule may then break a tie the
   * other way. The check of a stream covers that case.
   */
  @Test
  public void resumedRunEqualsUninterruptedRun(@TempDir Path directory) {
    createScenarios().stream()
        .filter(
            scenario ->
                scenario.options().kernel().isLinear() || !(learner() instanceof StepLearner))
        .flatMap(
            scenario ->
                Stream.of(scenario.withOrder(Order.CYCLIC), scenario.withOrder(Order.SHUFFLED)))
        .filter(TrainingScenario::isAccepted)
        .forEach(
            scenario ->
                EquivalenceAssertions.assertResumedRunEqual(
                    scenario, directory.resolve("model.json")));
  }

  @Test
  public void resumedStreamEqualsUninterruptedStream(@TempDir Path directory) {
    createScenarios().stream()
        .filter(scenario -> !scenario.isRejected(() -> EquivalenceAssertions.startStream(scenario)))
        .forEach(
            scenario ->
                EquivalenceAssertions.assertResumedStreamEqual(
                    scenario, directory.resolve("model.json")));
  }

  @Test
  public void rejectsInvalidInput() {
    InvalidInputAssertions.assertInvalidInputRejected(createNoisyScenario(2));
  }

  @Test
  public void handlesExtremeValues() {
    InvalidInputAssertions.assertExtremeValuesHandled(createNoisyScenario(2));
  }

  @Test
  public void handlesZeroRow() {
    InvalidInputAssertions.assertZeroRowHandled(createNoisyScenario(2));
  }

  @Test
  public void eachParameterAffectsRun() {
    List<TrainingScenario> scenarios = createScenarios();
    learner()
        .parameters()
        .forEach(
            parameter -> OptionEffectAssertions.assertParameterAffectsRun(scenarios, parameter));
  }

  /** The repeat order is excluded: it equals the cyclic one if each update corrects its row. */
  @Test
  public void orderAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    Stream.of(Order.values())
        .filter(order -> order != Order.CYCLIC && order != Order.REPEAT)
        .forEach(
            order ->
                OptionEffectAssertions.assertOptionAffectsRun(
                    scenario.withOrder(Order.CYCLIC), scenario.withOrder(order), ""));
  }

  @Test
  public void seedAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2).withOrder(Order.SHUFFLED);
    OptionEffectAssertions.assertOptionAffectsRun(
        scenario, scenario.withOptions("with another seed", options -> options.withSeed(2)), "");
  }

  @Test
  public void rateAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    OptionEffectAssertions.assertOptionAffectsRun(
        scenario,
        scenario.withOptions("at half the rate", options -> options.withRate(0.5)),
        RATE_REMEDY);
  }

  @Test
  public void tiesAffectRun() {
    OptionEffectAssertions.assertTiesAffectRun(createNoisyScenario(2).withOrder(Order.CYCLIC));
  }

  @Test
  public void startAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    double[] ones = DoubleStream.generate(() -> 1).limit(scenario.data().dimension()).toArray();
    Map.of("from a given start", Start.at(ones, -2), "from a random start", Start.random())
        .forEach(
            (change, start) ->
                OptionEffectAssertions.assertOptionAffectsRun(
                    scenario,
                    scenario.withOptions(change, options -> options.withStart(start)),
                    "Do not overwrite the initial weights."));
  }

  @Test
  public void biasAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    TrainingScenario withoutBias = scenario.withoutBias();
    // Later updates could coincidentally cancel an erroneous bias.
    TrainingScenario singleUpdate = withoutBias.withMaxUpdates(1);
    singleUpdate.assertCondition(
        !singleUpdate.isAccepted()
            || singleUpdate.fit().model().asLinear().map(model -> model.bias() == 0).orElse(true),
        "learned a non-zero bias. Update it from visit.z(), whose last entry is then 0.");
    OptionEffectAssertions.assertOptionAffectsRun(
        scenario, withoutBias, "Update the bias too, which is the last weight.");
  }

  @Test
  public void standardisingAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    OptionEffectAssertions.assertOptionAffectsRun(scenario, scenario.withStandardization(), "");
  }

  @Test
  public void stopsAtLimits() {
    TrainingScenario scenario = createNoisyScenario(2);
    TrainingScenario limited = scenario.withMaxUpdates(2);
    String fault =
        "did not stop at its limit, on rows that contradict each other. Return true from triggers(visit) on a mistake.";
    scenario.assertCondition(scenario.fit().epochs() == TrainingScenario.EPOCH_COUNT, fault);
    limited.assertCondition(!limited.isAccepted() || limited.fit().updates() == 2, fault);
  }

  @Test
  public void classWeightsAffectRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    ClassWeights weights = ClassWeights.of(Map.of(scenario.data().label(0), 0.5));
    OptionEffectAssertions.assertOptionAffectsRun(
        scenario,
        scenario.withOptions("with class weights", options -> options.withClassWeights(weights)),
        RATE_REMEDY);
  }

  @Test
  public void rowWeightsAffectRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    OptionEffectAssertions.assertOptionAffectsRun(scenario, scenario.withRowWeights(), RATE_REMEDY);
  }

  @Test
  public void kernelAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(2);
    OptionEffectAssertions.assertOptionAffectsRun(
        scenario.withKernel(Kernels.named("poly", Map.of())), scenario.withKernel(RBF), "");
  }

  @Test
  public void jointRuleAffectsRun() {
    TrainingScenario scenario = createNoisyScenario(3);
    OptionEffectAssertions.assertOptionAffectsRun(scenario, scenario.withJointRule(), "");
  }

  private static void assertLearns(TrainingScenario scenario) {
    Evaluation result =
        Evaluation.of(scenario.withMaxEpochs(EPOCHS_TO_LEARN).fit().model(), scenario.data());
    scenario.assertCondition(
        result.accuracy() >= MIN_ACCURACY,
        "did not learn easy data: %s after %s epochs. Check the sign of the update, or override easyData if it needs other rows."
            .formatted(result, EPOCHS_TO_LEARN));
  }

  private static void assertNoErrorsIfConverged(TrainingScenario scenario) {
    Run run = scenario.fit();
    Evaluation result = Evaluation.of(run.model(), scenario.data());
    scenario.assertCondition(
        !run.converged() || result.accuracy() == 1,
        "converged, but its model has training errors: %s.".formatted(result));
  }

  private TrainingScenario createNoisyScenario(int classes) {
    return TrainingScenario.of(learner(), ContractDatasets.addConflictingRows(easyData(classes)));
  }

  /** The main code paths of the framework, all with one instance of the learner. */
  private List<TrainingScenario> createScenarios() {
    TrainingScenario binary = createNoisyScenario(2);
    TrainingScenario multiclass =
        TrainingScenario.of(
            binary.options().learner(), ContractDatasets.addConflictingRows(easyData(3)));
    return filterAccepted(
        binary,
        binary.withRowWeights(),
        binary.withStandardization(),
        binary.withoutBias(),
        binary.withKernel(RBF),
        multiclass,
        multiclass.withJointRule(),
        multiclass.withKernel(RBF));
  }

  /** {@code first} is always included, so a learner cannot pass by rejecting everything. */
  private static List<TrainingScenario> filterAccepted(
      TrainingScenario first, TrainingScenario... others) {
    return Stream.concat(Stream.of(first), Stream.of(others).filter(TrainingScenario::isAccepted))
        .toList();
  }
}
