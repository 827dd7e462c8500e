package perceptron.core;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.simd.PackedTiles;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.RoundingError;

/**
 * Scores dense rows in blocks. A score within its error bound of zero is recomputed by {@link
 * Hyperplane#score}.
 */
final class DenseScorer implements Model.BulkScorer {
  static final int BLOCK_ROWS = 64;

  private final LinearModel model;
  private final List<Hyperplane> hyperplanes;
  private final VectorOps vectorOps;

  /** Null if only the sign of a single score is required, for which an unordered sum is faster. */
  private final @Nullable PackedTiles packedWeights;

  private final double[] firstWeights;
  private final double[] biases;

  /** For each feature, an upper bound on the magnitude of its weight in any class. */
  private final double[] maxWeightMagnitudes;

  /** An upper bound on the contribution of the bias and of underflow to a score's magnitude. */
  private final double constantMagnitude;

  DenseScorer(LinearModel model, VectorOps vectorOps, boolean classOnly) {
    this.model = model;
    this.hyperplanes = model.learnedHyperplanes();
    List<Row> weightRows =
        hyperplanes.stream().map(hyperplane -> Row.of(hyperplane.weights())).toList();
    this.vectorOps = vectorOps;
    this.packedWeights =
        classOnly && weightRows.size() == 1 ? null : new PackedTiles(weightRows, vectorOps);
    this.firstWeights = hyperplanes.get(0).weights();
    this.biases = hyperplanes.stream().mapToDouble(Hyperplane::bias).toArray();
    this.maxWeightMagnitudes = new double[weightRows.get(0).dimension()];
    weightRows.forEach(
        w ->
            Arrays.setAll(
                maxWeightMagnitudes,
                j -> Math.max(maxWeightMagnitudes[j], RoundingError.boundMagnitude(w.value(j)))));
    this.constantMagnitude =
        RoundingError.TINY * Arrays.stream(maxWeightMagnitudes).sum()
            + Arrays.stream(biases).map(Math::abs).max().orElseThrow();
  }

  @Override
  public void score(Rows rows, int from, int to, Model.ScoreConsumer consumer) {
    double[] x = rows.dense().data;
    int d = maxWeightMagnitudes.length;
    double[][] dots = new double[hyperplanes.size()][BLOCK_ROWS];
    double[] scores = new double[hyperplanes.size()];
    for (int row = from; row < to; row++) {
      int blockIndex = (row - from) % BLOCK_ROWS;
      if (packedWeights == null) {
        dots[0][blockIndex] = vectorOps.dot(x, row * d, firstWeights, d);
      } else if (blockIndex == 0) {
        packedWeights.dots(x, row, Math.min(to, row + BLOCK_ROWS), dots, -row);
      }
      // Doubled, so that a sign accepted here is also accepted by Hyperplane.score.
      double errorBound =
          RoundingError.boundDot(
              d, 2 * (vectorOps.absDot(x, row * d, maxWeightMagnitudes, d) + constantMagnitude));
      for (int c = 0; c < scores.length; c++) {
        double sum = dots[c][blockIndex] + biases[c];
        scores[c] = Math.abs(sum) > errorBound ? sum : hyperplanes.get(c).score(rows.get(row));
      }
      model.resolveTies(rows.get(row), scores);
      consumer.accept(row, scores);
    }
  }
}
