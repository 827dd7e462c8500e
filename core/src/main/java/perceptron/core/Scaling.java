package perceptron.core;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.internal.data.MissingValueMask;
import perceptron.core.internal.util.Validation;

/** Standardises each column: x becomes (x − mean)/deviation, and a constant column becomes 0. */
public final class Scaling {
  private final double[] means;
  private final double[] deviations;

  /** A deviation of 0 marks a constant column. */
  public Scaling(double[] means, double[] deviations) {
    this.means = means.clone();
    this.deviations = deviations.clone();
    if (means.length != deviations.length
        || !Validation.allFinite(this.means)
        || !Validation.allFinite(this.deviations)
        || Arrays.stream(this.deviations).anyMatch(deviation -> deviation < 0)) {
      throw new InvalidInputException(
          "Scaling requires one finite mean and one finite deviation of at least 0 per feature, but has %s means and %s deviations, with minimum deviation %s."
              .formatted(
                  means.length,
                  deviations.length,
                  Arrays.stream(deviations).min().orElse(Double.NaN)));
    }
  }

  /** The mean and population deviation of each column. */
  public static Scaling of(Dataset data) {
    DMatrixRMaj rows = data.matrix();
    return of(data.dimension(), reader -> reader.accept(rows));
  }

  /** As {@link #of(Dataset)}, with a bit-identical result. Reads {@code stream} three times. */
  public static Scaling of(DataStream stream) {
    return of(
        stream.schema().features().size(),
        reader -> stream.forEach(batch -> reader.accept(batch.matrix())));
  }

  /** Each call of {@code pass} supplies all rows, in order, to its argument. */
  private static Scaling of(int d, Consumer<Consumer<DMatrixRMaj>> pass) {
    double[] min = new double[d];
    double[] max = new double[d];
    Arrays.fill(min, Double.MAX_VALUE);
    Arrays.fill(max, -Double.MAX_VALUE);
    AtomicLong rowCount = new AtomicLong();
    pass.accept(
        x -> {
          rowCount.addAndGet(x.numRows);
          for (int i = 0; i < x.numRows; i++) {
            for (int j = 0; j < d; j++) {
              min[j] = Math.min(min[j], x.data[i * d + j]);
              max[j] = Math.max(max[j], x.data[i * d + j]);
            }
          }
        });
    double n = (double) Math.max(1, rowCount.get());
    // Values are scaled to about 1 by a power of two, so that no square overflows.
    double[] scaleFactors = new double[d];
    Arrays.setAll(scaleFactors, j -> Math.scalb(1.0, -Math.getExponent(Math.max(-min[j], max[j]))));
    double[] means = new double[d];
    pass.accept(
        x -> {
          for (int i = 0; i < x.numRows; i++) {
            for (int j = 0; j < d; j++) {
              means[j] += x.data[i * d + j] * scaleFactors[j];
            }
          }
        });
    Arrays.setAll(means, j -> means[j] / n);
    double[] squareSums = new double[d];
    pass.accept(
        x -> {
          for (int i = 0; i < x.numRows; i++) {
            for (int j = 0; j < d; j++) {
              double distance = x.data[i * d + j] * scaleFactors[j] - means[j];
              squareSums[j] += distance * distance;
            }
          }
        });
    double[] deviations = new double[d];
    Arrays.setAll(
        deviations, j -> min[j] < max[j] ? Math.sqrt(squareSums[j] / n) / scaleFactors[j] : 0);
    Arrays.setAll(means, j -> min[j] < max[j] ? means[j] / scaleFactors[j] : max[j]);
    return new Scaling(means, deviations);
  }

  public double[] means() {
    return means.clone();
  }

  public double[] deviations() {
    return deviations.clone();
  }

  /** The standardised row. */
  public double[] apply(double... row) {
    return apply(Row.of(row)).toArray();
  }

  /** The standardised row, which is dense. */
  public Row apply(Row row) {
    Validation.requireWidth(row.dimension(), means.length);
    double[] values = row.toArray();
    standardize(values, 0, values);
    return Row.of(values);
  }

  /** The data set with its rows standardised, which makes them dense. */
  public Dataset apply(Dataset data) {
    int d = means.length;
    Validation.requireWidth(data.dimension(), d);
    DMatrixRMaj raw = data.matrix();
    DMatrixRMaj scaled = data.rows().isSparse() ? raw : raw.createLike();
    for (int i = 0; i < raw.numRows; i++) {
      standardize(raw.data, i * d, scaled.data);
    }
    // Fill values and categories are in raw units, so the new schema omits them.
    Schema schema = data.schema();
    Schema plainSchema = schema.isPlain() ? schema : Schema.of(schema.features(), schema.label());
    return data.withValues(Rows.of(scaled), MissingValueMask.none(plainSchema));
  }

  /**
   * Standardises the row that starts at {@code offset}. {@code raw} and {@code scaled} may be the
   * same array.
   */
  void standardize(double[] raw, int offset, double[] scaled) {
    for (int j = 0; j < means.length; j++) {
      double value = deviations[j] == 0 ? 0 : (raw[offset + j] - means[j]) / deviations[j];
      scaled[offset + j] = Validation.requireNoOverflow(value);
    }
  }

  /** The hyperplane that scores a raw row as this one scores the standardised row. */
  Hyperplane toRawUnits(Hyperplane standardized) {
    double[] weights = standardized.weights();
    Validation.requireWidth(means.length, weights.length);
    double bias = standardized.bias();
    for (int j = 0; j < weights.length; j++) {
      weights[j] =
          deviations[j] == 0 ? 0 : Validation.requireNoOverflow(weights[j] / deviations[j]);
      bias -= weights[j] * means[j];
    }
    return new Hyperplane(weights, Validation.requireNoOverflow(bias));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Scaling that
        && Arrays.equals(means, that.means)
        && Arrays.equals(deviations, that.deviations);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(means) + Arrays.hashCode(deviations);
  }
}
