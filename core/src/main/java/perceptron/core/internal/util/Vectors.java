package perceptron.core.internal.util;

import java.util.Arrays;

/** Operations on arrays of doubles. */
public final class Vectors {
  private Vectors() {}

  /** Σ valuesₖ·w[columnsₖ], from left to right. */
  public static double dot(double[] values, int[] columns, int from, int to, double[] w) {
    double sum = 0;
    for (int k = from; k < to; k++) {
      sum += values[k] * w[columns[k]];
    }
    return sum;
  }

  /** Returns factor·values, with −0 normalised to 0. */
  public static double[] scale(double[] values, double factor) {
    return Arrays.stream(values).map(value -> value * factor + 0.0).toArray();
  }

  /** The first index of the maximum, skipping {@code excludedIndex}. */
  public static int findIndexOfMax(double[] values, int excludedIndex) {
    int best = excludedIndex == 0 ? 1 : 0;
    for (int c = best + 1; c < values.length; c++) {
      if (c != excludedIndex && values[c] > values[best]) {
        best = c;
      }
    }
    return best;
  }

  /** y·score; or of several classes, the score of the row's class minus the highest other score. */
  public static double computeMargin(double[] scores, int classIndex) {
    return scores.length == 1
        ? (2 * classIndex - 1) * scores[0]
        : scores[classIndex] - scores[findIndexOfMax(scores, classIndex)];
  }

  /**
   * The mean of w over T visits: w − s/T, where an update Δ at visit t has added (t − 1)Δ to s. An
   * entry with few decimals is rounded only once.
   */
  public static double[] computeAverage(double[] w, double[] s, long visits) {
    if (visits == 0) {
      return w.clone();
    }
    double[] mean = new double[w.length];
    for (int j = 0; j < w.length; j++) {
      double scale = DecimalConversion.findCommonScale(w[j], s[j]);
      boolean isExactInteger = scale > 0 && scale * visits * (Math.abs(w[j]) + 1) < 0x1p52;
      mean[j] =
          isExactInteger
              ? (Math.rint(w[j] * scale) * visits - Math.rint(s[j] * scale)) / (scale * visits)
              : w[j] - s[j] / visits;
    }
    return mean;
  }
}
