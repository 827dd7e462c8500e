package perceptron.core.structured;

import java.util.Arrays;
import java.util.stream.IntStream;
import perceptron.core.InvalidInputException;
import perceptron.core.Row;
import perceptron.core.internal.util.Validation;

/**
 * First-order sequence labelling, on integer indices. The input x[t] lists the features of position
 * t, and the output y[t] is its label; both count from 0. Φ counts each feature with its position's
 * label, and each pair of neighbouring labels. A boundary label precedes the first label and
 * follows the last.
 *
 * <p>{@link SequenceTrainer} maps string features and labels to indices.
 */
public record Chain(int featureCount, int labelCount) implements Structure<int[][], int[]> {
  public Chain {
    if (featureCount < 0 || labelCount < 1) {
      throw new InvalidInputException(
          "A chain needs 0 or more features and 1 or more labels, not %s and %s."
              .formatted(featureCount, labelCount));
    }
    Validation.toArrayLength(
        (long) featureCount * labelCount + (labelCount + 1L) * (labelCount + 1L));
  }

  @Override
  public int dimension() {
    return getTransitionIndex(getBoundaryLabel(), getBoundaryLabel()) + 1;
  }

  @Override
  public Row features(int[][] x, int[] y) {
    if (x.length != y.length) {
      throw new InvalidInputException(
          "A sequence of length %s has %s labels.".formatted(x.length, y.length));
    }
    IntStream.Builder entries = IntStream.builder();
    int previous = getBoundaryLabel();
    for (int t = 0; t < x.length; t++) {
      entries.add(getTransitionIndex(previous, requireIndex(y[t], labelCount, "label")));
      for (int feature : x[t]) {
        entries.add(getEmissionIndex(feature, y[t]));
      }
      previous = y[t];
    }
    entries.add(getTransitionIndex(previous, getBoundaryLabel()));
    return toCountRow(entries.build().sorted().toArray());
  }

  /**
   * Viterbi's algorithm. With L labels, a position with a features takes time L(a + L). A tie goes
   * to the lowest label, from the end of the sequence backwards.
   */
  @Override
  public int[] decode(int[][] x, Weights w) {
    Validation.requireWidth(w.dimension(), dimension());
    int n = x.length;
    // best[t][b] is the highest score of positions 0…t with label b at t.
    double[][] best = new double[n][];
    for (int t = 0; t < n; t++) {
      best[t] = computeEmissionScores(x[t], w);
      for (int b = 0; b < labelCount; b++) {
        int a = t == 0 ? getBoundaryLabel() : findBestPredecessor(b, best[t - 1], w);
        best[t][b] += (t == 0 ? 0 : best[t - 1][a]) + w.get(getTransitionIndex(a, b));
      }
    }
    int[] y = new int[n];
    for (int t = n - 1; t >= 0; t--) {
      y[t] = findBestPredecessor(t == n - 1 ? getBoundaryLabel() : y[t + 1], best[t], w);
    }
    return y;
  }

  /** The label a with the highest scores[a] + w(a → b). */
  private int findBestPredecessor(int b, double[] scores, Weights w) {
    int best = 0;
    double maxScore = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < labelCount; a++) {
      double score = scores[a] + w.get(getTransitionIndex(a, b));
      if (score > maxScore) {
        best = a;
        maxScore = score;
      }
    }
    return best;
  }

  private double[] computeEmissionScores(int[] features, Weights w) {
    double[] scores = new double[labelCount];
    for (int feature : features) {
      int first = getEmissionIndex(feature, 0);
      for (int label = 0; label < labelCount; label++) {
        scores[label] += w.get(first + label);
      }
    }
    return scores;
  }

  /** Φ's entry for a feature at a position with this label. */
  int getEmissionIndex(int feature, int label) {
    return requireIndex(feature, featureCount, "feature") * labelCount + label;
  }

  /** Φ's entry for one label followed by another. Either may be the boundary. */
  int getTransitionIndex(int from, int to) {
    return featureCount * labelCount + to * (labelCount + 1) + from;
  }

  private int getBoundaryLabel() {
    return labelCount;
  }

  private Row toCountRow(int[] sorted) {
    int[] columns = new int[sorted.length];
    double[] counts = new double[sorted.length];
    int size = 0;
    for (int entry : sorted) {
      if (size == 0 || columns[size - 1] != entry) {
        columns[size++] = entry;
      }
      counts[size - 1]++;
    }
    return Row.sparse(dimension(), Arrays.copyOf(columns, size), Arrays.copyOf(counts, size));
  }

  private static int requireIndex(int index, int count, String name) {
    if (index < 0 || index >= count) {
      throw new InvalidInputException(
          "There is no %s %s: the chain has %s, counted from 0.".formatted(name, index, count));
    }
    return index;
  }
}
