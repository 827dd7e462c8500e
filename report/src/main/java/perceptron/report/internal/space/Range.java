package perceptron.report.internal.space;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** The values along one axis. */
public record Range(double from, double to) {
  private static final double MARGIN = 0.08;

  /** Ticks show 12 digits, so a smaller share of the values could not be labelled. */
  private static final double NARROWEST = 1e-10;

  /** Below this, a pixel's worth of the axis would underflow. */
  private static final double TINY = 1e-303;

  /** At each end, one value in this many can be an outlier. */
  static final int FEW_AMONG = 25;

  /** An outlier lies this many spans of the others beyond them. */
  private static final double FAR = 1;

  /** With a margin on each side, and some width even if the values are all the same. */
  public static Range around(DoubleStream values) {
    DoubleSummaryStatistics all = values.summaryStatistics();
    double size = Math.max(-all.getMin(), all.getMax());
    double span = all.getMax() - all.getMin();
    double margin = span > NARROWEST * size + TINY ? MARGIN * span : size > TINY ? size / 2 : 1;
    return new Range(all.getMin() - margin, all.getMax() + margin);
  }

  /** The values, but for any that lie far beyond nearly all the others. */
  static DoubleStream bulkOf(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    double low = sorted[sorted.length / FEW_AMONG];
    double high = sorted[sorted.length - 1 - sorted.length / FEW_AMONG];
    double reach = high > low ? FAR * (high - low) : Double.POSITIVE_INFINITY;
    return Arrays.stream(sorted).filter(value -> value >= low - reach && value <= high + reach);
  }

  /** The nearest value that is in the range. */
  double clamp(double value) {
    return Math.max(from, Math.min(to, value));
  }

  public double span() {
    return to - from;
  }

  /** How far along the axis a value lies: 0 at its start, and 1 at its end. */
  public double shareOf(double value) {
    return (value - from) / span();
  }

  /** The inverse of {@link #shareOf}. */
  public double at(double share) {
    return from + share * span();
  }

  /** About the same middle. */
  Range times(double factor) {
    return new Range(at(0.5 - factor / 2), at(0.5 + factor / 2));
  }
}
