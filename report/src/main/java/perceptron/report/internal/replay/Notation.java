package perceptron.report.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.report.internal.Wording;

/** Writes numbers, vectors and sums as a textbook does. */
final class Notation {
  /** A vector or a sum shows this many of its parts. */
  static final int MOST_TERMS = 4;

  private static final int DIGITS = 8;

  private Notation() {}

  static String number(double value) {
    return Double.isFinite(value) ? NumberFormatter.format(value, DIGITS).replace('-', '−') : "∞";
  }

  /** In brackets, if it is negative. */
  static String factor(double value) {
    return value < 0 ? "(" + number(value) + ")" : number(value);
  }

  static String label(double y) {
    return y > 0 ? "(+1)" : "(−1)";
  }

  /** These entries of a vector, with dots for any others. */
  static String vector(IntToDoubleFunction entry, int[] shown, int dimension) {
    List<String> parts = new ArrayList<>();
    int next = 0;
    for (int j : shown) {
      parts.add((j > next ? "…, " : "") + number(entry.applyAsDouble(j)));
      next = j + 1;
    }
    if (next < dimension) {
      parts.add("…");
    }
    return "(" + String.join(", ", parts) + ")";
  }

  /** The terms shown, the number of others, and a last term if there is one. */
  static String sum(List<String> shown, long all, List<String> last) {
    List<String> parts = new ArrayList<>(shown);
    if (all > shown.size()) {
      parts.add("[" + Wording.count(all - shown.size()) + " more]");
    }
    parts.addAll(last);
    return parts.isEmpty() ? "0" : String.join(" + ", parts);
  }

  static String subscript(int number) {
    StringBuilder digits = new StringBuilder();
    Integer.toString(number).chars().forEach(digit -> digits.append((char) (digit - '0' + '₀')));
    return digits.toString();
  }
}
