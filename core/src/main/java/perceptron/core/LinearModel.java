package perceptron.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import perceptron.core.internal.model.ScoringBuffers;
import perceptron.core.internal.simd.PackedTiles;
import perceptron.core.internal.simd.VectorOps;
import perceptron.core.internal.util.Vectors;

/** The classifier f(x) = sign(w·x + b), or one such score for each of several classes. */
public final class LinearModel extends Model {
  /**
   * Scores within this relative distance of the maximum are recomputed exactly before comparison.
   */
  private static final double TIE_TOLERANCE = 1e-9;

  private final List<Hyperplane> learned;
  private final List<Hyperplane> rawHyperplanes;

  /** Creates a binary model from an externally computed hyperplane. */
  public LinearModel(Schema schema, List<String> classes, Hyperplane hyperplane) {
    this(new Provenance(schema, classes), List.of(hyperplane));
  }

  /** Creates a model from hyperplanes that apply to scaled rows. */
  public LinearModel(Provenance provenance, List<Hyperplane> learned) {
    super(provenance, learned);
    int featureCount = provenance.schema().features().size();
    for (Hyperplane hyperplane : learned) {
      if (hyperplane.dimension() != featureCount) {
        throw new InvalidInputException(
            "The number of weights (%s) is not the number of features (%s)."
                .formatted(hyperplane.dimension(), featureCount));
      }
    }
    Scaling scaling = provenance.scaling();
    this.learned = List.copyOf(learned);
    this.rawHyperplanes =
        scaling == null ? this.learned : learned.stream().map(scaling::toRawUnits).toList();
  }

  @Override
  void scoreScaled(Row x, ScoringBuffers buffers) {
    scoreScaled(x, buffers.scores);
  }

  private void scoreScaled(Row x, double[] scores) {
    for (int c = 0; c < scores.length; c++) {
      scores[c] = learned.get(c).score(x);
    }
    resolveTies(x, scores);
  }

  void resolveTies(Row x, double[] scores) {
    if (scores.length > 1) {
      int best = Vectors.findIndexOfMax(scores, -1);
      double tieThreshold = scores[best] - TIE_TOLERANCE * Math.abs(scores[best]);
      if (scores[Vectors.findIndexOfMax(scores, best)] >= tieThreshold) {
        Arrays.setAll(
            scores, c -> scores[c] >= tieThreshold ? learned.get(c).scoreExactly(x) : scores[c]);
      }
    }
  }

  @Override
  BulkScorer createBulkScorer(int rowCount, boolean sparse, boolean classOnly) {
    int d = schema().features().size();
    if (sparse || rowCount < DenseScorer.BLOCK_ROWS || d < 2 * PackedTiles.HEIGHT) {
      return (rows, from, to, consumer) -> {
        double[] scores = new double[learned.size()];
        for (int row = from; row < to; row++) {
          scoreScaled(rows.get(row), scores);
          consumer.accept(row, scores);
        }
      };
    }
    return new DenseScorer(
        this, VectorOps.forWork((double) rowCount * d * learned.size()), classOnly);
  }

  @Override
  long estimateWorkPerRow(int stored) {
    return (long) stored * learned.size();
  }

  @Override
  public Optional<LinearModel> asLinear() {
    return Optional.of(this);
  }

  /** In raw units: one for two classes, or else one for each class. */
  public List<Hyperplane> hyperplanes() {
    return rawHyperplanes;
  }

  /** As they were learned: in standardised units if there is a {@link #scaling}. */
  public List<Hyperplane> learnedHyperplanes() {
    return learned;
  }

  /** The boundary between two classes, in raw units. */
  public Hyperplane hyperplane() {
    return requireSingle(rawHyperplanes);
  }

  /** The boundary between two classes, as it was learned. */
  public Hyperplane learnedHyperplane() {
    return requireSingle(learned);
  }

  /** The weights w of two classes, in raw units. */
  public double[] weights() {
    return hyperplane().weights();
  }

  /** The bias b of two classes, in raw units. */
  public double bias() {
    return hyperplane().bias();
  }

  private static Hyperplane requireSingle(List<Hyperplane> hyperplanes) {
    if (hyperplanes.size() > 1) {
      throw new IllegalStateException(
          "The model has %s hyperplanes, one per class. Call hyperplanes()."
              .formatted(hyperplanes.size()));
    }
    return hyperplanes.get(0);
  }

  /** Each boundary as an equation in the features' names. */
  public List<String> equations() {
    return IntStream.range(0, rawHyperplanes.size())
        .mapToObj(
            c ->
                (rawHyperplanes.size() == 1 ? "" : classes().get(c) + ": ")
                    + rawHyperplanes.get(c).equation(schema().features()))
        .toList();
  }

  @Override
  public String toString() {
    return String.join("; ", equations());
  }
}
