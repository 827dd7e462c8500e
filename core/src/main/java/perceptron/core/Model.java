package perceptron.core;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.model.ScoringBuffers;
import perceptron.core.internal.util.LazyList;
import perceptron.core.internal.util.Parallel;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/**
 * A trained classifier. Immutable, and thread-safe.
 *
 * <p>Of two classes it gives one score, and predicts the positive class where that is at least 0.
 * Of more it gives a score for each, and predicts the first class with the highest. It takes rows
 * in raw units, with their values in the order of the schema's features. Predicting one row
 * allocates nothing, unless it lies within rounding of a boundary and needs exact arithmetic.
 */
public abstract sealed class Model permits LinearModel, SupportModel {
  /**
   * The approximate number of values per block of standardised rows, chosen to fit in the CPU
   * cache.
   */
  private static final int BLOCK_VALUES = 16_000;

  private final Provenance provenance;
  private final List<Scorer> scorers;

  @SuppressWarnings("ThreadLocalUsage") // Each model has its own sizes.
  private final ThreadLocal<ScoringBuffers> threadBuffers;

  /** Receives the scores of a row. The array is reused for the next row. */
  interface ScoreConsumer {
    void accept(int row, double[] scores);
  }

  /** Scores the rows in [from, to). Thread-safe. */
  interface BulkScorer {
    void score(Rows rows, int from, int to, ScoreConsumer consumer);
  }

  Model(Provenance provenance, List<? extends Scorer> scorers) {
    int classes = provenance.classes().size();
    if (scorers.size() != (classes == 2 ? 1 : classes)) {
      throw new InvalidInputException(
          "A model of %s classes needs %s, and has %s."
              .formatted(classes, classes == 2 ? "one score" : "a score for each", scorers.size()));
    }
    this.provenance = provenance;
    this.scorers = List.copyOf(scorers);
    int featureCount = provenance.schema().features().size();
    this.threadBuffers =
        ThreadLocal.withInitial(() -> new ScoringBuffers(featureCount, scorers.size()));
  }

  /**
   * Writes the scores of {@code x} to {@code buffers}. If the model has a scaling, {@code x} is
   * already standardised.
   */
  abstract void scoreScaled(Row x, ScoringBuffers buffers);

  /**
   * Creates a scorer optimised for {@code rowCount} rows, with results bit-identical to single-row
   * scoring.
   *
   * @param classOnly whether scores may be approximate, provided that they predict the same class
   */
  abstract BulkScorer createBulkScorer(int rowCount, boolean sparse, boolean classOnly);

  /** Estimates the multiplications needed to score a row with {@code stored} values. */
  abstract long estimateWorkPerRow(int stored);

  /** The scorers: one for two classes, or else one for each class. */
  public final List<Scorer> scorers() {
    return scorers;
  }

  public final Provenance provenance() {
    return provenance;
  }

  /** The columns that it was trained on. */
  public final Schema schema() {
    return provenance.schema();
  }

  /** The labels that it can predict; of two, the negative one first. */
  public final List<String> classes() {
    return provenance.classes();
  }

  public final Optional<Scaling> scaling() {
    return Optional.ofNullable(provenance.scaling());
  }

  /** The options that it was trained with, if a trainer made it. */
  public final Optional<Options> options() {
    return Optional.ofNullable(provenance.options());
  }

  /** The equivalent linear model, if its boundaries are hyperplanes. */
  public Optional<LinearModel> asLinear() {
    return Optional.empty();
  }

  public final String predict(double... row) {
    return labelOf(computeScores(row));
  }

  /** For a model whose only input is a text or a category, such as a spam filter. */
  public final String predict(String text) {
    return predict(schema().encode(text));
  }

  /** For a row given by column name: see {@link Schema#encode(Map)}. */
  public final String predict(Map<String, ?> cells) {
    return predict(schema().encode(cells));
  }

  public final String predict(Row row) {
    return labelOf(computeScores(row));
  }

  /** The label of each row. */
  public final List<String> predict(Rows rows) {
    int[] classIndices = predictClassIndices(rows);
    return new LazyList<>(classIndices.length, row -> classes().get(classIndices[row]));
  }

  /** The index in {@link #classes} that each row's scores predict. */
  final int[] predictClassIndices(Rows rows) {
    int[] classIndices = new int[rows.size()];
    score(rows, true, (row, scores) -> classIndices[row] = classOf(scores));
    return classIndices;
  }

  /** The one score of two classes; or else the score of the class predicted. */
  public final double score(double... row) {
    return leading(computeScores(row));
  }

  /** As {@link #score(double...)}, for a text: see {@link #predict(String)}. */
  public final double score(String text) {
    return leading(computeScores(schema().encode(text)));
  }

  /** One score for two classes, or else one for each class. */
  public final double[] scores(Row row) {
    return computeScores(row).clone();
  }

  /** The {@link #scores(Row)} of each row. */
  public final double[][] scores(Rows rows) {
    double[][] scoresByRow = new double[rows.size()][];
    score(rows, false, (row, scores) -> scoresByRow[row] = scores.clone());
    return scoresByRow;
  }

  /** The label that a row's scores predict. */
  public final String labelOf(double[] scores) {
    return classes().get(classOf(scores));
  }

  /** The score that determines the prediction: the maximum of {@code scores}. */
  public static double leading(double[] scores) {
    return scores[Vectors.findIndexOfMax(scores, -1)];
  }

  /** The index in {@link #classes} that a row's scores predict. */
  public static int classOf(double[] scores) {
    if (scores.length == 1) {
      return scores[0] >= 0 ? 1 : 0;
    }
    return Vectors.findIndexOfMax(scores, -1);
  }

  private void requireWidth(int valueCount) {
    int featureCount = schema().features().size();
    if (valueCount != featureCount && !schema().isNumeric()) {
      throw new InvalidInputException(
          "The number of values (%s) is not the number of features (%s). A model has its own categories and words, so score data.matchedTo(model.schema()).rows()."
              .formatted(valueCount, featureCount));
    }
    Validation.requireWidth(valueCount, featureCount);
  }

  private double[] computeScores(double[] values) {
    requireWidth(values.length);
    ScoringBuffers buffers = threadBuffers.get();
    System.arraycopy(
        Validation.requireFinite("values", values), 0, buffers.values(), 0, values.length);
    return computeScores(buffers.row(), buffers);
  }

  private double[] computeScores(Row x) {
    requireWidth(x.dimension());
    return computeScores(x, threadBuffers.get());
  }

  private double[] computeScores(Row x, ScoringBuffers buffers) {
    Scaling scaling = provenance.scaling();
    if (scaling != null) {
      scaling.standardize(buffers.densify(x), 0, buffers.values());
    }
    scoreScaled(scaling == null ? x : buffers.row(), buffers);
    return buffers.scores;
  }

  /** Calls {@code consumer} concurrently from several threads. */
  private void score(Rows rows, boolean classOnly, ScoreConsumer consumer) {
    if (rows.size() == 0) {
      return;
    }
    requireWidth(rows.dimension());
    Scaling scaling = provenance.scaling();
    BulkScorer scorer =
        createBulkScorer(rows.size(), rows.isSparse() && scaling == null, classOnly);
    Parallel.mapRowRanges(
        rows.size(),
        estimateWorkPerRow((int) (rows.stored() / rows.size()) + 1),
        options().orElse(Options.defaults()).threads(),
        (from, to) -> {
          if (scaling == null) {
            scorer.score(rows, from, to, consumer);
          } else {
            scoreInBlocks(rows, from, to, scaling, scorer, consumer);
          }
          return to;
        });
  }

  private static void scoreInBlocks(
      Rows rows, int from, int to, Scaling scaling, BulkScorer scorer, ScoreConsumer consumer) {
    int d = rows.dimension();
    int blockRows = Math.min(to - from, Math.max(KernelValues.BATCH_SIZE, BLOCK_VALUES / d));
    DMatrixRMaj values = new DMatrixRMaj(blockRows, d);
    Rows block = Rows.of(values);
    ScoringBuffers rowBuffers = new ScoringBuffers(d, 0);
    for (int blockStart = from; blockStart < to; blockStart += blockRows) {
      int count = Math.min(blockRows, to - blockStart);
      for (int i = 0; i < count; i++) {
        System.arraycopy(rowBuffers.densify(rows.get(blockStart + i)), 0, values.data, i * d, d);
        scaling.standardize(values.data, i * d, values.data);
      }
      int first = blockStart;
      scorer.score(block, 0, count, (row, scores) -> consumer.accept(first + row, scores));
    }
  }

  @Override
  @SuppressWarnings("EqualsGetClass") // Models of different kinds are never equal.
  public boolean equals(Object other) {
    return other instanceof Model that
        && getClass() == that.getClass()
        && provenance.equals(that.provenance)
        && scorers.equals(that.scorers);
  }

  @Override
  public int hashCode() {
    return Objects.hash(provenance, scorers);
  }
}
