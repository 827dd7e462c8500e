package perceptron.report.internal.space;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.Run;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.RandomStreams;
import perceptron.report.internal.Wording;

/**
 * A run, with the rows to show it on.
 *
 * @param name what the data is called; empty if it has no name
 */
public record Exhibit(Run run, Dataset data, @Nullable Dataset test, String name) {
  /** More would hide each other, and slow a page down. */
  public static final int MOST_POINTS = 1_500;

  /** A rare class keeps this many rows in a sample, unless there are very many classes. */
  private static final int FEWEST_OF_A_CLASS = 10;

  public Exhibit {
    if (run.updateCounts().size() != data.size()) {
      throw new InvalidInputException(
          "The run was made on %s rows, not on these %s."
              .formatted(run.updateCounts().size(), data.size()));
    }
    data = fitted(data, run.model());
    test = test == null ? null : fitted(test, run.model());
  }

  private static Dataset fitted(Dataset rows, Model model) {
    return Labels.requireKnown(model.classes(), rows).matchedTo(model.schema());
  }

  public Exhibit withTest(Dataset rows) {
    return new Exhibit(run, data, rows, name);
  }

  public Exhibit withName(String other) {
    return new Exhibit(run, data, test, other);
  }

  public Model model() {
    return run.model();
  }

  public Options options() {
    return model().options().orElseThrow();
  }

  /** A training row, as the rule saw it. */
  public Row scaledRow(int row) {
    return scaled(data.rows().get(row));
  }

  Row scaled(Row x) {
    return model().scaling().map(scaling -> scaling.apply(x)).orElse(x);
  }

  /** A training row's label, ±1, for one of the model's scores. */
  public double y(int row, int scorer) {
    return data.classIndex(row) == (data.classes().size() == 2 ? 1 : scorer) ? 1 : -1;
  }

  /** Whether every update is w += ηyx. */
  public boolean takesPlainSteps() {
    return OptionTraits.allowsExact(options().withKernel(Kernel.linear())) && !data.hasRowWeights();
  }

  /** The learner, after the data's name if there is one. */
  public String title() {
    return (name.isEmpty() ? "" : name + ": ") + Wording.setting(options());
  }

  /** How the run ended, and how well its model does on all the rows. */
  public String outcome() {
    return "%s %s%s."
        .formatted(
            Wording.outcome(run.stop(), run.updates(), run.epochs()),
            Wording.count(run.trainingErrors(), "training error"),
            test == null
                ? ""
                : ", and " + Wording.count(Evaluation.countErrors(model(), test), "test error"));
  }

  Stream<Dataset> tables() {
    return Stream.concat(Stream.of(data), Stream.ofNullable(test));
  }

  int size() {
    return tables().mapToInt(Dataset::size).sum();
  }

  /** The rows to draw: all, or a seeded sample that includes these training rows. */
  List<Point> points(Set<Integer> kept) {
    List<Point> points = new ArrayList<>();
    IntStream.concat(sample(data), kept.stream().mapToInt(row -> row))
        .sorted()
        .distinct()
        .forEach(row -> points.add(Point.of(data, row, model(), false)));
    Dataset held = test;
    if (held != null) {
      sample(held).sorted().forEach(row -> points.add(Point.of(held, row, model(), true)));
    }
    return points;
  }

  private IntStream sample(Dataset rows) {
    int[] order = IntStream.range(0, rows.size()).toArray();
    RandomStreams.forSplit(1).shuffle(order);
    long share = (long) rows.size() * MOST_POINTS / size();
    int[] taken = new int[rows.classes().size()];
    int fewest = Math.min(FEWEST_OF_A_CLASS, MOST_POINTS / 10 / taken.length);
    return IntStream.range(0, order.length)
        .filter(place -> taken[rows.classIndex(order[place])]++ < fewest || place < share)
        .map(place -> order[place]);
  }
}
