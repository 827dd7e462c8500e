package perceptron.bench.jobs;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Row;
import perceptron.core.internal.util.Vectors;

/**
 * Seeded rows of three decimals. Each class has a random hyperplane, and the highest score gives
 * the label. A twentieth of the labels are then drawn anew, and the last row comes once with each
 * label, so that no learner converges and both sides of a race run all their epochs.
 */
final class Examples {
  private static final int SPARSE_WIDTH = 100;

  private final Size size;
  private final SplittableRandom random;

  /** The columns count from 0. */
  record Example(Row x, int label) {}

  Examples(Size size, long seed) {
    this.size = size;
    this.random = new SplittableRandom(seed);
  }

  Stream<Example> dense() {
    return labelled(size.features(), () -> Row.of(values(size.features())));
  }

  /** With the size's features as non-zeros, among a hundred times as many columns. */
  Stream<Example> sparse() {
    int width = SPARSE_WIDTH * size.features();
    return labelled(
        width,
        () ->
            Row.sparse(
                width,
                random.ints(0, width).distinct().limit(size.features()).sorted().toArray(),
                values(size.features())));
  }

  private double[] values(int count) {
    return DoubleStream.generate(() -> Math.rint(1000 * random.nextGaussian()) / 1000 + 0.0)
        .limit(count)
        .toArray();
  }

  private Stream<Example> labelled(int width, Supplier<Row> rows) {
    List<double[]> truths = Stream.generate(() -> values(width)).limit(size.classes()).toList();
    Row last = rows.get();
    return IntStream.range(0, size.rows())
        .mapToObj(
            i -> {
              if (size.rows() - i <= size.classes()) {
                return new Example(last, size.rows() - i - 1);
              }
              Row x = rows.get();
              int best = Vectors.findIndexOfMax(truths.stream().mapToDouble(x::dot).toArray(), -1);
              return new Example(
                  x, random.nextInt(20) == 0 ? random.nextInt(size.classes()) : best);
            });
  }
}
