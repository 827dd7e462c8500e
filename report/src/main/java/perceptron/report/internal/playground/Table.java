package perceptron.report.internal.playground;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Input;
import perceptron.core.Schema;
import perceptron.core.internal.data.ColumnStatistics;
import perceptron.core.internal.data.MissingValueMask;
import perceptron.report.internal.space.Exhibit;

/**
 * Points of two features, which the page can edit. It holds them, and sends them each time. The
 * layout of their file goes with them, so that their model reads that file as the command's does.
 *
 * @param columns all of the file's, in order
 * @param named whether the file has a header
 * @param fillsMissingValues whether the model holds the mean of each feature
 */
record Table(
    List<String> features,
    String label,
    List<String> columns,
    boolean named,
    boolean fillsMissingValues,
    List<Entry> entries) {
  /** Every request repeats their names. */
  private static final int MAX_COLUMNS = 10_000;

  record Entry(double x, double y, String label) {}

  Table {
    features = List.copyOf(features);
    columns = List.copyOf(columns);
    entries = List.copyOf(entries);
    Objects.requireNonNull(label);
    entries.forEach(entry -> Objects.requireNonNull(entry.label));
  }

  /** Whether nothing would be lost if the rows became a table, and each can be drawn. */
  static boolean canHold(Dataset data) {
    return data.dimension() == 2
        && data.schema().isNumeric()
        && data.schema().columns().size() <= MAX_COLUMNS
        && data.missingValues() == 0
        && !data.hasRowWeights()
        && data.size() <= Exhibit.MOST_POINTS
        && of(data).toDataset().classes().equals(data.classes());
  }

  static Table of(Dataset data) {
    Schema schema = data.schema();
    return new Table(
        schema.features(),
        schema.label(),
        schema.columns(),
        schema.named(),
        !schema.isPlain(),
        IntStream.range(0, data.size())
            .mapToObj(row -> new Entry(data.row(row)[0], data.row(row)[1], data.label(row)))
            .toList());
  }

  Dataset toDataset() {
    OptionalDouble placeholder = fillsMissingValues ? OptionalDouble.of(0) : OptionalDouble.empty();
    Schema unfitted =
        new Schema(
            columns,
            features.stream().map(name -> new Input.Numeric(name, placeholder)).toList(),
            label,
            named);
    Dataset data =
        Dataset.of(
                entries.stream()
                    .map(entry -> new double[] {entry.x, entry.y})
                    .toArray(double[][]::new),
                entries.stream().map(Entry::label).toList())
            .withSchema(unfitted);
    return data.withSchema(
        new ColumnStatistics(unfitted)
            .add(data.rows(), MissingValueMask.none(unfitted))
            .buildSchema());
  }
}
