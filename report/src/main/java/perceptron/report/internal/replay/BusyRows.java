package perceptron.report.internal.replay;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.learners.StepLearner;
import perceptron.report.internal.Wording;
import perceptron.report.internal.space.Exhibit;

/** The rows that took the most updates: their α, their Gram matrix, and why they were busy. */
final class BusyRows {
  private static final int MOST_FOLLOWED = 30;
  private static final int MOST_NAMED = 5;
  private static final int NEIGHBOURS = 5;

  /** With fewer rows, a row's neighbours say nothing about its label. */
  private static final int FEWEST_TO_JUDGE = 20;

  private final Exhibit exhibit;
  private final Dataset data;
  private final List<Long> counts;
  private final int[] rows;

  BusyRows(Exhibit exhibit) {
    this.exhibit = exhibit;
    this.data = exhibit.data();
    this.counts = exhibit.run().updateCounts();
    this.rows =
        Arrays.stream(busiest(MOST_FOLLOWED))
            .filter(row -> counts.get(row) > 0 || data.size() <= MOST_FOLLOWED)
            .toArray();
  }

  /** In file order. */
  int[] busiest(int count) {
    return Largest.of(data.size(), row -> counts.get(row).doubleValue(), count);
  }

  IntStream rows() {
    return Arrays.stream(rows);
  }

  Scene.Dual describe(IntFunction<Scene.Dot> dot, boolean provedSeparable) {
    Options options = exhibit.options();
    String which =
        rows.length == data.size()
            ? ""
            : " Shown: the %s most updated of %s."
                .formatted(rows.length, Wording.count(data.size(), "row"));
    return new Scene.Dual(
        rows().mapToObj(dot).toList(),
        gram(),
        (options.learner() instanceof StepLearner
                ? "α is the sum of the steps taken on a row."
                : "This learner keeps no α. The bars count updates, times the rate.")
            + which,
        options.kernel().isLinear() ? "Gᵢⱼ = xᵢ·xⱼ" : "Gᵢⱼ = K(xᵢ, xⱼ)",
        Arrays.stream(busiest(MOST_NAMED))
            .filter(row -> counts.get(row) > 1)
            .boxed()
            .sorted(Comparator.comparing(counts::get).reversed())
            .map(row -> judge(row, provedSeparable))
            .toList());
  }

  private double[][] gram() {
    List<Row> xs = rows().mapToObj(exhibit::scaledRow).toList();
    Kernel kernel = exhibit.options().kernel();
    return xs.stream()
        .map(
            x ->
                xs.stream().mapToDouble(other -> KernelValues.evaluate(kernel, x, other)).toArray())
        .toArray(double[][]::new);
  }

  /** A busy row among rows of another class may be mislabelled, unless a hyperplane fits it. */
  private String judge(int row, boolean provedSeparable) {
    String facts =
        "Row %s (%s), %s: "
            .formatted(
                data.rowNumber(row), data.label(row), Wording.count(counts.get(row), "update"));
    long strangers = provedSeparable || data.size() < FEWEST_TO_JUDGE ? 0 : strangersAround(row);
    return facts
        + (strangers >= NEIGHBOURS - 1
            ? "possibly mislabelled. Of its %s nearest rows, %s have another class."
                .formatted(NEIGHBOURS, strangers)
            : "a hard row.");
  }

  private long strangersAround(int row) {
    Row x = exhibit.scaledRow(row);
    double[] distances =
        IntStream.range(0, data.size())
            .mapToDouble(other -> x.squaredDistance(exhibit.scaledRow(other)))
            .toArray();
    distances[row] = Double.POSITIVE_INFINITY;
    return Arrays.stream(Largest.of(data.size(), other -> -distances[other], NEIGHBOURS))
        .filter(other -> data.classIndex(other) != data.classIndex(row))
        .count();
  }
}
