package perceptron.core.internal.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RandomStreams;
import perceptron.core.learners.Margin;

/** The rows here are numerous enough to be prefetched, and must be learned as a plain loop does. */
class PrefetcherTest {
  private static final int ROWS = 6_000;
  private static final int STORED = 40;

  @ParameterizedTest
  @CsvSource({"40, SHUFFLED", "400, SHUFFLED", "7000, SHUFFLED"})
  void noRowIsMissedOrVisitedTwice(int width, Order order) {
    Random random = new Random(1);
    List<Row> rows =
        Stream.generate(
                () ->
                    Row.sparse(
                        width,
                        random.ints(0, width).distinct().limit(STORED).sorted().toArray(),
                        random.ints(STORED, 1, 9).asDoubleStream().toArray()))
            .limit(ROWS)
            .toList();
    Dataset stored = Dataset.of(Rows.of(width, rows), random.ints(ROWS, 0, 2).toArray());
    Dataset data = width == STORED ? stored : stored.sparse();

    double[] w = new double[width + 1];
    for (int epoch = 0; epoch < 2; epoch++) {
      int[] permutation = IntStream.range(0, ROWS).toArray();
      if (order == Order.SHUFFLED) {
        RandomStreams.forOrder(1, epoch).shuffle(permutation);
      }
      for (int row : permutation) {
        double y = 2 * data.classIndex(row) - 1;
        if (y * (rows.get(row).dot(w) + w[width]) <= 1) {
          rows.get(row).addTo(w, y);
          w[width] += y;
        }
      }
    }

    for (Arithmetic arithmetic : Arithmetic.values()) {
      Options options =
          Options.defaults()
              .withLearner(new Margin())
              .withOrder(order)
              .withMaxEpochs(2)
              .withArithmetic(arithmetic);
      assertThat(new PrimalTrainer(options).fit(data).linearModel().hyperplane())
          .isEqualTo(Hyperplanes.fromAugmented(w));
    }
  }
}
