package perceptron.lab;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import perceptron.core.internal.util.NumberFormatter;

/** A metric's values over repeated runs. Immutable. */
public final class Distribution {
  private static final int MAX_BIN_COUNT = 12;

  private final double[] values;

  /** Each value is an integer divided by this. All bins span equally many such integers. */
  private final int denominator;

  /** The number of values in the half-open interval [from, to). */
  public record Bin(double from, double to, int count) {}

  private Distribution(DoubleStream values, int denominator) {
    this.values = values.toArray();
    this.denominator = denominator;
  }

  static Distribution ofCounts(LongStream counts) {
    return new Distribution(counts.asDoubleStream(), 1);
  }

  /** Fractions with the denominator {@code rowCount}. */
  static Distribution ofFractions(DoubleStream fractions, int rowCount) {
    return new Distribution(fractions, rowCount);
  }

  /** One for each run; in a {@link Comparison}, in the order of the repeats. */
  public double[] values() {
    return values.clone();
  }

  public double mean() {
    return computeSum(values) / values.length;
  }

  /** The sample standard deviation; 0 for a single run. */
  public double deviation() {
    double mean = mean();
    double[] squares =
        Arrays.stream(values).map(value -> (value - mean) * (value - mean)).toArray();
    return least() == most() ? 0 : Math.sqrt(computeSum(squares) / (values.length - 1));
  }

  /** Left to right, since a stream's own sum differs between JDKs. */
  private static double computeSum(double[] values) {
    return Arrays.stream(values).reduce(0, Double::sum);
  }

  public double least() {
    return Arrays.stream(values).min().orElseThrow();
  }

  public double most() {
    return Arrays.stream(values).max().orElseThrow();
  }

  /** At most 12 bins that cover all the values. Their width is a round count, or number of rows. */
  public List<Bin> histogram() {
    long width = computeBinWidth();
    long first = computeBinIndex(least(), width);
    int[] counts = new int[(int) (computeBinIndex(most(), width) - first + 1)];
    for (double value : values) {
      counts[(int) (computeBinIndex(value, width) - first)]++;
    }
    IntToDoubleFunction edge = bin -> (double) (width * (first + bin)) / denominator;
    return IntStream.range(0, counts.length)
        .mapToObj(bin -> new Bin(edge.applyAsDouble(bin), edge.applyAsDouble(bin + 1), counts[bin]))
        .toList();
  }

  /** The smallest of 1, 2, 5, 10, … that gives at most {@link #MAX_BIN_COUNT} bins. */
  private long computeBinWidth() {
    for (long power = 1; ; power *= 10) {
      for (long width : new long[] {power, 2 * power, 5 * power}) {
        if (computeBinIndex(most(), width) - computeBinIndex(least(), width) < MAX_BIN_COUNT) {
          return width;
        }
      }
    }
  }

  private long computeBinIndex(double value, long width) {
    long nearest = Math.round(value * denominator);
    return ((double) nearest / denominator > value ? nearest - 1 : nearest) / width;
  }

  @Override
  public String toString() {
    return NumberFormatter.format(mean(), 6) + " ± " + NumberFormatter.format(deviation(), 6);
  }
}
