package perceptron.core;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import perceptron.core.internal.util.RoundingError;
import perceptron.core.internal.util.Validation;

/**
 * A weighted majority vote of all weight vectors of a run. A score ranges from −1 (all negative) to
 * 1 (all positive). Scoring takes time proportional to the number of updates.
 */
public final class VotedModel extends SupportModel {
  private final List<Ballot> ballots;
  private final double[] supportNorms;

  /**
   * Rounding is bounded over these features only, so that a feature outside them cannot change a
   * vote.
   */
  private final BitSet supportFeatures = new BitSet();

  private final double relativeErrorBound;

  public VotedModel(Provenance provenance, Kernel kernel, Rows support, List<Ballot> ballots) {
    super(provenance, kernel, support, ballots, ballots.stream().map(Ballot::rows).toList());
    ballots.stream()
        .flatMap(ballot -> ballot.start().stream())
        .forEach(start -> Validation.requireWidth(start.dimension(), support.dimension()));
    this.ballots = List.copyOf(ballots);
    this.supportNorms =
        IntStream.range(0, support.size())
            .mapToDouble(i -> Math.sqrt(support.get(i).squaredLength()))
            .toArray();
    support().forEach(row -> row.markNonZeros(supportFeatures));
    // Only dot products of short decimals tie, and a tiny value of another kernel still counts.
    this.relativeErrorBound =
        kernel.isLinear() ? RoundingError.boundDot(supportFeatures.cardinality(), 1) : 0;
  }

  /** One for two classes, or else one for each class. */
  public List<Ballot> ballots() {
    return ballots;
  }

  @Override
  double score(Scorer ballot, Row x, double[] kernelValues) {
    double squaredLength = 0;
    for (int k = 0; k < x.stored(); k++) {
      squaredLength += supportFeatures.get(x.column(k)) ? x.value(k) * x.value(k) : 0;
    }
    return ((Ballot) ballot)
        .score(x, Math.sqrt(squaredLength), kernelValues, supportNorms, relativeErrorBound);
  }

  @Override
  public String toString() {
    return "a vote of %s vectors"
        .formatted(ballots.stream().mapToLong(ballot -> ballot.votes().length).sum());
  }
}
