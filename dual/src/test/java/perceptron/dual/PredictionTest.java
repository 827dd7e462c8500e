package perceptron.dual;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.learners.Voted;

class PredictionTest {
  private static final List<Options> CONFIGURATIONS =
      Stream.of(
              Options.defaults(),
              Options.defaults().withLearner(new Voted()),
              Options.defaults().withKernel(new Polynomial(2, 1, 1)),
              Options.defaults().withKernel(new Rbf()))
          .map(options -> options.withMaxEpochs(2))
          .flatMap(options -> Stream.of(options, options.withStandardize(true)))
          .toList();

  private static Dataset generateData(int rows, int features, int classes, DoubleSupplier value) {
    double[][] x = new double[rows][];
    Arrays.setAll(x, i -> DoubleStream.generate(value).limit(features).toArray());
    return Dataset.of(x, IntStream.range(0, rows).map(i -> i % classes).toArray());
  }

  @Property(tries = 200, seed = "8", edgeCases = EdgeCasesMode.NONE)
  void bulkScoresMatchSingleRowScores(
      @ForAll long seed,
      @ForAll @IntRange(max = 7) int configurationIndex,
      @ForAll @IntRange(min = 1, max = 20) int features,
      @ForAll @IntRange(min = 2, max = 19) int classes,
      @ForAll boolean sparse) {
    Random random = new Random(seed);
    // Tenths make many ties, which plain sums would round.
    Dataset dense =
        generateData(
            60 + random.nextInt(90), features, classes, () -> (random.nextInt(5) - 2) / 10.0);
    Dataset data = sparse ? dense.sparse() : dense;
    Model model =
        new AutoTrainer(CONFIGURATIONS.get(configurationIndex).withBias(random.nextBoolean()))
            .fit(data)
            .model();

    double[][] scores = model.scores(data.rows());
    List<String> labels = model.predict(data.rows());
    for (int row = 0; row < data.size(); row++) {
      assertThat(scores[row]).isEqualTo(model.scores(data.rows().get(row)));
      assertThat(labels.get(row)).isEqualTo(model.predict(data.row(row)));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, false", "3, false", "2, true", "3, true"})
  void oneRowAllocatesNothing(int classes, boolean sparse) {
    Random random = new Random(1);
    Dataset dense =
        generateData(
            60, 30, classes, () -> sparse && random.nextInt(12) > 0 ? 0 : random.nextGaussian());
    double[] values = DoubleStream.generate(random::nextGaussian).limit(30).toArray();
    Row row = Row.sparse(30, new int[] {0, 4, 9}, new double[] {0.31, -1.7, 0.52});
    // Vector code allocates until it is compiled, so large Gaussian models are left to the
    // benchmarks.
    for (Options options : CONFIGURATIONS.subList(0, 6)) {
      Model model = new AutoTrainer(options).fit(sparse ? dense.sparse() : dense).model();
      Runnable calls =
          () -> {
            model.predict(values);
            model.predict(row);
            model.score(values);
          };
      assertThat(measureMinAllocatedBytes(calls)).as(options.toString()).isZero();
    }
  }

  @Test
  void aRowThatIsItselfInTheSupportAllocatesNothing() {
    double[][] xor = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    Model model =
        new DualTrainer(Options.defaults().withKernel(new Rbf())).fit(xor, -1, 1, 1, -1).model();

    assertThat(measureMinAllocatedBytes(() -> model.predict(xor[1]))).isZero();
  }

  private static long measureMinAllocatedBytes(Runnable calls) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long minBytes = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      calls.run();
      minBytes = Math.min(minBytes, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return minBytes;
  }
}
