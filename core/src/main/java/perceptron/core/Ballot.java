package perceptron.core;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;

/**
 * The weight vectors of a voted perceptron, each with one vote per visit that it survived. Vector k
 * is the start plus the first k updates, so only the updates are stored.
 */
public final class Ballot implements Scorer {
  private final @Nullable Hyperplane start;
  private final int[] rows;
  private final double[] coefficients;
  private final long[] votes;
  private final boolean bias;

  /**
   * Copies its arguments.
   *
   * @param start null for zero
   * @param rows for each update, the index of its row among the model's support rows
   * @param coefficients for each update, the multiple of its row that it added
   * @param votes for the start, and then for the vector after each update
   * @param bias whether an update added its coefficient to a bias too
   */
  public Ballot(
      @Nullable Hyperplane start, int[] rows, double[] coefficients, long[] votes, boolean bias) {
    this.start = start;
    this.rows = rows.clone();
    this.coefficients = coefficients.clone();
    this.votes = votes.clone();
    this.bias = bias;
    if (rows.length != coefficients.length
        || votes.length != rows.length + 1
        || !Validation.allFinite(this.coefficients)
        || Arrays.stream(this.votes).anyMatch(count -> count < 0)) {
      throw new InvalidInputException(
          "A ballot of %s updates requires one finite coefficient per update (found %s) and one non-negative vote count per vector (found %s)."
              .formatted(rows.length, coefficients.length, votes.length));
    }
  }

  public Optional<Hyperplane> start() {
    return Optional.ofNullable(start);
  }

  public int[] rows() {
    return rows.clone();
  }

  public double[] coefficients() {
    return coefficients.clone();
  }

  public long[] votes() {
    return votes.clone();
  }

  public boolean hasBias() {
    return bias;
  }

  /**
   * Returns (votes for x − votes against x) / total votes. A vector abstains if its score is within
   * the rounding error bound of zero.
   *
   * @param norm the norm of x, over the features that the support rows use
   * @param kernelValues K(xⱼ, x) for every support row
   * @param supportNorms the norm of every support row
   * @param relativeErrorBound the error bound of a kernel value, relative to the product of its
   *     rows' norms
   */
  double score(
      Row x, double norm, double[] kernelValues, double[] supportNorms, double relativeErrorBound) {
    double biasFeature = bias ? 1 : 0;
    double sum = start == null ? 0 : start.score(x);
    double biasSum = 0;
    double magnitude = Math.abs(sum);
    long balance = Double.compare(sum + 0.0, 0) * votes[0];
    long totalVotes = votes[0];
    for (int k = 0; k < rows.length; k++) {
      sum += coefficients[k] * kernelValues[rows[k]];
      biasSum += coefficients[k] * biasFeature;
      magnitude += Math.abs(coefficients[k]) * (supportNorms[rows[k]] * norm + biasFeature);
      int sign =
          (sum + biasSum > relativeErrorBound * magnitude ? 1 : 0)
              - (sum + biasSum < -relativeErrorBound * magnitude ? 1 : 0);
      balance += sign * votes[k + 1];
      totalVotes += votes[k + 1];
    }
    Validation.requireNoOverflow(sum + magnitude);
    return totalVotes == 0 ? 0 : (double) balance / totalVotes;
  }

  @Override
  public Ballot times(double factor) {
    return new Ballot(
        start == null ? null : start.times(factor),
        rows,
        Vectors.scale(coefficients, factor),
        votes,
        bias);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Ballot that
        && Objects.equals(start, that.start)
        && Arrays.equals(rows, that.rows)
        && Arrays.equals(coefficients, that.coefficients)
        && Arrays.equals(votes, that.votes)
        && bias == that.bias;
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, Arrays.hashCode(rows), Arrays.hashCode(votes));
  }
}
