package perceptron.core.structured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Row;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.StopReason;
import perceptron.core.Ties;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Margin;
import perceptron.core.learners.Voted;

class StructuredTrainerTest {
  private static final Options CLASSIC = Options.defaults();
  private static final Options AVERAGED = CLASSIC.withLearner(new Averaged());

  private static final List<double[]> BOOK =
      List.of(new double[] {3, 3}, new double[] {4, 3}, new double[] {1, 1});
  private static final List<Integer> BOOK_LABELS = List.of(1, 1, -1);

  /** With Φ(x, y) = y(x, 1)/2, a mistake adds y(x, 1): the binary rule. */
  private record BinarySignStructure(int dimension) implements Structure<double[], Integer> {
    @Override
    public Row features(double[] x, Integer y) {
      return Row.of(y * x[0] / 2, y * x[1] / 2, y / 2.0);
    }

    @Override
    public Integer decode(double[] x, Weights w) {
      return w.get(0) * x[0] + w.get(1) * x[1] + w.get(2) >= 0 ? 1 : -1;
    }
  }

  private static StructuredRun<StructuredModel<double[], Integer>> fitBook(Options options) {
    return new StructuredTrainer<>(new BinarySignStructure(3), options).fit(BOOK, BOOK_LABELS);
  }

  private static void assertRejected(ThrowingCallable call, String expectedMessage) {
    assertThatThrownBy(call)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(expectedMessage);
  }

  @ParameterizedTest
  @EnumSource(Order.class)
  void withTwoOutputsItIsTheBinaryPerceptron(Order order) {
    Random random = new Random(order.toString().length());
    for (int trial = 0; trial < 40; trial++) {
      double[][] x = new double[12][];
      int[] y = new int[x.length];
      for (int i = 0; i < x.length; i++) {
        y[i] = i % 2 == 0 ? 1 : -1;
        x[i] = new double[] {random.nextInt(5) + trial % 3 * y[i], random.nextInt(5)};
      }
      Options options =
          (trial % 2 == 0 ? CLASSIC : AVERAGED)
              .withOrder(order)
              .withSeed(trial)
              .withRate(trial % 5 == 0 ? 0.25 : 1)
              .withMaxEpochs(1 + random.nextInt(30))
              .withMaxUpdates(1 + random.nextInt(100));

      Run binary = new PrimalTrainer(options.withTies(Ties.POSITIVE)).fit(Dataset.of(x, y));
      StructuredRun<StructuredModel<double[], Integer>> run =
          new StructuredTrainer<>(new BinarySignStructure(3), options)
              .fit(List.of(x), IntStream.of(y).boxed().toList());

      double[] w = binary.linearModel().weights();
      assertThat(run.model().weights())
          .containsExactly(new double[] {w[0], w[1], binary.linearModel().bias()}, within(1e-12));
      assertThat(run.stop()).isEqualTo(binary.stop());
      assertThat(run.epochs()).isEqualTo(binary.epochs());
      assertThat(run.updates()).isEqualTo(binary.updates());
      assertThat(run.updateCounts()).isEqualTo(binary.updateCounts());
      if (trial % 2 == 0) {
        assertThat(run.trainingErrors()).isEqualTo(binary.trainingErrors());
      }
    }
  }

  @Test
  void theAverageCountsEveryVisit() {
    // After each visit, w is 0, 0, (−1, −1, −1), and then (2, 2, 0), (2, 2, 0), (1, 1, −1).
    StructuredRun<StructuredModel<double[], Integer>> run =
        fitBook(AVERAGED.withOrder(Order.CYCLIC).withMaxEpochs(2));

    assertThat(run.model().weights()).containsExactly(4 / 6.0, 4 / 6.0, -2 / 6.0);
    assertThat(run)
        .hasToString("epoch-limit after 3 updates in 2 epochs, with 1 training errors: 3 weights");
  }

  @Test
  void theRateScalesTheWeightsAndBreaksNoTie() {
    StructuredModel<double[], Integer> unit = fitBook(CLASSIC).model();
    StructuredModel<double[], Integer> tenth = fitBook(CLASSIC.withRate(0.1)).model();

    assertThat(unit.weights()).containsExactly(1, 1, -3);
    assertThat(tenth.weights()).containsExactly(new double[] {0.1, 0.1, -0.3}, within(1e-15));
    for (int a = -50; a <= 50; a++) {
      assertThat(tenth.predict(new double[] {a, 3 - a})).isEqualTo(1);
    }
  }

  @Test
  void withNoLimitARunHasTwentyEpochs() {
    StructuredRun<?> run =
        new StructuredTrainer<>(new BinarySignStructure(3), CLASSIC)
            .fit(Collections.nCopies(2, new double[] {1, 1}), List.of(1, -1));

    assertThat(run.stop()).isEqualTo(StopReason.EPOCH_LIMIT);
    assertThat(run.converged()).isFalse();
    assertThat(run.epochs()).isEqualTo(20);
  }

  @Test
  void anInterruptEndsTheRun() {
    Thread.currentThread().interrupt();
    StructuredRun<StructuredModel<double[], Integer>> run = fitBook(AVERAGED);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(run.stop()).isEqualTo(StopReason.INTERRUPTED);
    assertThat(run.model().weights()).containsOnly(0);
  }

  @Test
  void modelIsImmutable() {
    StructuredRun<StructuredModel<double[], Integer>> run = fitBook(CLASSIC);

    run.model().weights()[0] = 99;

    assertThat(run.converged()).isTrue();
    assertThat(run.model().weight(0)).isEqualTo(1);
  }

  /** Accessing every weight at each update would take 4·10¹¹ steps. */
  @Test
  @Timeout(20)
  void anUpdateCostsOnlyItsOwnFeatures() {
    StructuredRun<?> run =
        new StructuredTrainer<>(
                new Chain(1_000_000, 2), AVERAGED.withOrder(Order.CYCLIC).withMaxUpdates(200_000))
            .fit(Collections.nCopies(2, new int[][] {{7}}), List.of(new int[] {0}, new int[] {1}));

    assertThat(run.updates()).isEqualTo(200_000);
  }

  static Stream<Arguments> listUnsupportedOptions() {
    return Stream.of(
        arguments(CLASSIC.withLearner(new Voted()), "voted learner has no structured form"),
        arguments(CLASSIC.withLearner(new Margin()), "margin learner has no structured form"),
        arguments(CLASSIC.withKernel((a, b) -> a[0] * b[0]), "no kernel"),
        arguments(CLASSIC.withMulticlass(Multiclass.JOINT), "multiclass=joint"),
        arguments(CLASSIC.withClassWeights(ClassWeights.of(Map.of("a", 2.0))), "class weight"),
        arguments(CLASSIC.withTies(Ties.POSITIVE), "decoder breaks ties"),
        arguments(CLASSIC.withStart(Start.random()), "start"),
        arguments(CLASSIC.withBias(false), "no separate bias"),
        arguments(CLASSIC.withStandardize(true), "standardize=true"));
  }

  @ParameterizedTest
  @MethodSource("listUnsupportedOptions")
  void unsupportedOptionsAreRejected(Options options, String expectedMessage) {
    assertRejected(
        () -> new StructuredTrainer<>(new BinarySignStructure(3), options), expectedMessage);
    assertRejected(
        () -> new SequenceTrainer<String>((words, t) -> words, options), expectedMessage);
  }

  @Test
  void invalidInputIsRejected() {
    StructuredTrainer<double[], Integer> trainer =
        new StructuredTrainer<>(new BinarySignStructure(3), CLASSIC);

    assertRejected(() -> trainer.fit(List.of(), List.of()), "no examples");
    assertRejected(
        () -> trainer.fit(BOOK, List.of(1)), "inputs (3) is not the number of outputs (1)");
    assertRejected(
        () -> new StructuredTrainer<>(new BinarySignStructure(0), CLASSIC), "at least 1, not 0");
    assertRejected(
        () -> new StructuredTrainer<>(new BinarySignStructure(4), CLASSIC).fit(BOOK, BOOK_LABELS),
        "Example 3 has 3 features, but the structure's dimension is 4.");
    assertRejected(() -> fitBook(CLASSIC.withRate(1e308)), "Overflow");
    assertRejected(() -> Weights.of(1, 2).dot(Row.of(1)), "(1) is not the number of features (2)");
  }
}
