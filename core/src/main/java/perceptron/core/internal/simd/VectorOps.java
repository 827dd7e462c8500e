package perceptron.core.internal.simd;

import org.jspecify.annotations.Nullable;

/**
 * The inner loops, with a scalar implementation and one on the Vector API. Methods that return a
 * sum may add in any order, so their results are valid only within an error bound. Whatever is
 * written to an array of doubles is bit-identical in both.
 *
 * <p>{@code x, offset, d} denote the d values starting at {@code x[offset]}, indexed by j from 0.
 */
public interface VectorOps {
  /** Adding this to a double below 2⁵¹ rounds it to an integer, which the lowest bits hold. */
  double ROUNDER = 0x1.8p52;

  /**
   * The Vector API if the JVM has {@code --add-modules jdk.incubator.vector}, or else the scalar
   * implementation.
   */
  static VectorOps fastest() {
    return VectorOpsProvider.FastestHolder.INSTANCE;
  }

  /**
   * Returns {@link #fastest}, unless a job that reads at most {@code values} values is too short to
   * amortise its compilation.
   */
  static VectorOps forWork(double values) {
    return VectorOpsProvider.forWork(values);
  }

  /**
   * The fastest implementation for arrays of length {@code d}. Short arrays avoid loading the
   * Vector API.
   */
  static VectorOps forLength(int d) {
    return d < 16 ? plain() : fastest().alongRowsOf(d);
  }

  static VectorOps plain() {
    return VectorOpsProvider.SCALAR;
  }

  /** For loops along one row. A short row fills no vector, and scalar loops can be inlined. */
  default VectorOps alongRowsOf(int d) {
    return 2 * d < panelHeight() ? plain() : this;
  }

  /** xⱼ = exp(xⱼ), for values of at most 0: see {@link Exponential}. */
  void exp(double[] x, int from, int to);

  /** Σ xⱼwⱼ. */
  double dot(double[] x, int offset, double[] w, int d);

  /** Σ |xⱼ|wⱼ. */
  double absDot(double[] x, int offset, double[] w, int d);

  /** sumⱼ += factor·xⱼ. */
  void addScaled(double factor, double[] x, int offset, int d, double[] sum);

  /** sumⱼ += |factor·xⱼ|. */
  void addSizes(double factor, double[] x, int offset, int d, double[] sum);

  /** sumⱼ += factor·stepsⱼ, where stepsⱼ = (xⱼ·scaleⱼ + rounderⱼ) − rounderⱼ. */
  void addSteps(
      double factor, double[] x, int offset, int d, double[] scale, double[] rounder, double[] sum);

  /**
   * Sets maxMagnitudesⱼ to max(maxMagnitudesⱼ, |xⱼ|), and returns whether stepsⱼ/scaleⱼ = xⱼ for
   * every j.
   */
  boolean survey(
      double[] x, int offset, int d, double[] scale, double[] rounder, double[] maxMagnitudes);

  /** outⱼ = wⱼ + shiftⱼ, as a float. */
  void narrow(double[] w, double[] shift, int d, float[] out);

  /**
   * Returns the first index in [from, to) whose row's dot product with w is not above {@code
   * bound}, and stores that product in {@code product[0]}. If there is none, returns {@code to}.
   * Each dot product consists of {@link #panelHeight} partial sums.
   *
   * @param order the row at each index; null for file order
   * @param w padded with zeros to a multiple of {@link #panelHeight}, which the rows must allow for
   */
  int scan(
      ShortMatrix rows,
      int @Nullable [] order,
      int from,
      int to,
      float[] w,
      float bound,
      float[] product);

  /**
   * As the scan of a {@link ShortMatrix}, on rows of doubles and with the margin yᵢ(Σ xᵢⱼwⱼ +
   * bias).
   */
  int scan(
      double[] x,
      double[] y,
      int d,
      int @Nullable [] order,
      int from,
      int to,
      double[] w,
      double bias,
      double bound,
      double[] margin);

  /** wⱼ += qⱼ·gainⱼ, over all of a w that is padded as above. */
  void addProducts(short[] q, int offset, float[] gains, float[] w);

  /**
   * Writes each xⱼ·scaleⱼ, rounded to the nearest integer, starting at {@code out[outOffset]}. It
   * must fit in a short.
   */
  void round(double[] x, int offset, int d, double[] scale, short[] out, int outOffset);

  /** The height of the panels that {@link #scan} takes. */
  int panelHeight();

  /**
   * Returns the first row in [from, to) whose dot product with w is at most a finite bound, and
   * stores that product in the row's lane of {@code products}. If there is none, returns at least
   * {@code to}.
   */
  int scan(Panels panels, float[] w, int from, int to, float bound, float[] products);

  /** The first i in [from, to) where not (scoresᵢ + bias)·factorsᵢ > bound; or {@code to}. */
  int firstNotAbove(double[] scores, double bias, double[] factors, int from, int to, double bound);

  /** The number of rows in the block that {@link #tile} takes. */
  int tileWidth();

  /**
   * The dot products of four rows of x with a block of rows, each summed left to right.
   *
   * @param starts the offset of each of the four rows
   * @param block {@link #tileWidth} rows of d values, stored column by column
   * @param tile receives the 4 × {@link #tileWidth} products, row by row
   */
  void tile(double[] x, int[] starts, int d, double[] block, double[] tile);
}
