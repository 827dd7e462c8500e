package perceptron.core.internal.simd;

import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.Permutations;

/** The scalar implementation of the inner loops. {@code SimdOps} also uses it for loop tails. */
final class ScalarOps implements VectorOps {
  @Override
  public double dot(double[] x, int offset, double[] w, int d) {
    // Four accumulators, so that consecutive additions are independent.
    double sum0 = 0;
    double sum1 = 0;
    double sum2 = 0;
    double sum3 = 0;
    int loopBound = d & -4;
    for (int j = 0; j < loopBound; j += 4) {
      sum0 += x[offset + j] * w[j];
      sum1 += x[offset + j + 1] * w[j + 1];
      sum2 += x[offset + j + 2] * w[j + 2];
      sum3 += x[offset + j + 3] * w[j + 3];
    }
    return sum0 + sum1 + sum2 + sum3 + dot(x, offset, w, loopBound, d);
  }

  static double dot(double[] x, int offset, double[] w, int from, int d) {
    double sum = 0;
    for (int j = from; j < d; j++) {
      sum += x[offset + j] * w[j];
    }
    return sum;
  }

  @Override
  public double absDot(double[] x, int offset, double[] w, int d) {
    return absDot(x, offset, w, 0, d);
  }

  static double absDot(double[] x, int offset, double[] w, int from, int d) {
    double sum = 0;
    for (int j = from; j < d; j++) {
      sum += Math.abs(x[offset + j]) * w[j];
    }
    return sum;
  }

  @Override
  public void addScaled(double factor, double[] x, int offset, int d, double[] sum) {
    addScaled(factor, x, offset, 0, d, sum);
  }

  static void addScaled(double factor, double[] x, int offset, int from, int d, double[] sum) {
    for (int j = from; j < d; j++) {
      sum[j] += factor * x[offset + j];
    }
  }

  @Override
  public void addSizes(double factor, double[] x, int offset, int d, double[] sum) {
    addSizes(factor, x, offset, 0, d, sum);
  }

  static void addSizes(double factor, double[] x, int offset, int from, int d, double[] sum) {
    for (int j = from; j < d; j++) {
      sum[j] += Math.abs(factor * x[offset + j]);
    }
  }

  @Override
  public void addSteps(
      double factor,
      double[] x,
      int offset,
      int d,
      double[] scale,
      double[] rounder,
      double[] sum) {
    addSteps(factor, x, offset, 0, d, scale, rounder, sum);
  }

  static void addSteps(
      double factor,
      double[] x,
      int offset,
      int from,
      int d,
      double[] scale,
      double[] rounder,
      double[] sum) {
    for (int j = from; j < d; j++) {
      sum[j] += factor * (x[offset + j] * scale[j] + rounder[j] - rounder[j]);
    }
  }

  @Override
  public boolean survey(
      double[] x, int offset, int d, double[] scale, double[] rounder, double[] maxMagnitudes) {
    return survey(x, offset, 0, d, scale, rounder, maxMagnitudes);
  }

  static boolean survey(
      double[] x,
      int offset,
      int from,
      int d,
      double[] scale,
      double[] rounder,
      double[] maxMagnitudes) {
    boolean onGrid = true;
    for (int j = from; j < d; j++) {
      double value = x[offset + j];
      if (Math.abs(value) > maxMagnitudes[j]) {
        maxMagnitudes[j] = Math.abs(value);
      }
      double steps = value * scale[j] + rounder[j] - rounder[j];
      onGrid &= scale[j] == 1 ? steps == value : steps / scale[j] == value;
    }
    return onGrid;
  }

  @Override
  public void narrow(double[] w, double[] shift, int d, float[] out) {
    narrow(w, shift, 0, d, out);
  }

  static void narrow(double[] w, double[] shift, int from, int d, float[] out) {
    for (int j = from; j < d; j++) {
      out[j] = (float) (w[j] + shift[j]);
    }
  }

  @Override
  public int scan(
      ShortMatrix rows,
      int @Nullable [] order,
      int from,
      int to,
      float[] w,
      float bound,
      float[] product) {
    for (int index = from; index < to; index++) {
      product[0] = dot(rows.values, rows.indexOf(Permutations.getRow(order, index)), w);
      if (!(product[0] > bound)) {
        return index;
      }
    }
    return to;
  }

  private static float dot(short[] q, int offset, float[] w) {
    float sum0 = 0;
    float sum1 = 0;
    float sum2 = 0;
    float sum3 = 0;
    for (int j = 0; j < w.length - 3; j += 4) {
      sum0 += q[offset + j] * w[j];
      sum1 += q[offset + j + 1] * w[j + 1];
      sum2 += q[offset + j + 2] * w[j + 2];
      sum3 += q[offset + j + 3] * w[j + 3];
    }
    return sum0 + sum1 + sum2 + sum3;
  }

  @Override
  public int scan(
      double[] x,
      double[] y,
      int d,
      int @Nullable [] order,
      int from,
      int to,
      double[] w,
      double bias,
      double bound,
      double[] margin) {
    for (int index = from; index < to; index++) {
      int row = Permutations.getRow(order, index);
      margin[0] = y[row] * (dot(x, row * d, w, d) + bias);
      if (!(margin[0] > bound)) {
        return index;
      }
    }
    return to;
  }

  @Override
  public void addProducts(short[] q, int offset, float[] gains, float[] w) {
    for (int j = 0; j < w.length; j++) {
      w[j] += q[offset + j] * gains[j];
    }
  }

  @Override
  public void round(double[] x, int offset, int d, double[] scale, short[] out, int outOffset) {
    round(x, offset, 0, d, scale, out, outOffset);
  }

  static void round(
      double[] x, int offset, int from, int d, double[] scale, short[] out, int outOffset) {
    for (int j = from; j < d; j++) {
      out[outOffset + j] = (short) Double.doubleToRawLongBits(x[offset + j] * scale[j] + ROUNDER);
    }
  }

  @Override
  public int panelHeight() {
    return 4;
  }

  @Override
  public int scan(Panels panels, float[] w, int from, int to, float bound, float[] products) {
    float[] values = panels.values;
    for (int top = from & -4; top < to; top += 4) {
      float sum0 = 0;
      float sum1 = 0;
      float sum2 = 0;
      float sum3 = 0;
      for (int j = 0, offset = top * w.length; j < w.length; j++) {
        sum0 += values[offset + 4 * j] * w[j];
        sum1 += values[offset + 4 * j + 1] * w[j];
        sum2 += values[offset + 4 * j + 2] * w[j];
        sum3 += values[offset + 4 * j + 3] * w[j];
      }
      if (sum0 <= bound || sum1 <= bound || sum2 <= bound || sum3 <= bound) {
        products[0] = sum0;
        products[1] = sum1;
        products[2] = sum2;
        products[3] = sum3;
        for (int lane = Math.max(0, from - top); lane < 4; lane++) {
          if (products[lane] <= bound) {
            return top + lane;
          }
        }
      }
    }
    return to;
  }

  @Override
  public int firstNotAbove(
      double[] scores, double bias, double[] factors, int from, int to, double bound) {
    int i = from;
    while (i < to && (scores[i] + bias) * factors[i] > bound) {
      i++;
    }
    return i;
  }

  @Override
  public void exp(double[] x, int from, int to) {
    for (int j = from; j < to; j++) {
      x[j] = Exponential.of(x[j]);
    }
  }

  @Override
  public int tileWidth() {
    return 4;
  }

  @Override
  public void tile(double[] x, int[] starts, int d, double[] block, double[] tile) {
    for (int i = 0; i < 4; i++) {
      double sum0 = 0;
      double sum1 = 0;
      double sum2 = 0;
      double sum3 = 0;
      for (int j = 0, offset = starts[i]; j < d; j++) {
        sum0 += x[offset + j] * block[4 * j];
        sum1 += x[offset + j] * block[4 * j + 1];
        sum2 += x[offset + j] * block[4 * j + 2];
        sum3 += x[offset + j] * block[4 * j + 3];
      }
      tile[4 * i] = sum0;
      tile[4 * i + 1] = sum1;
      tile[4 * i + 2] = sum2;
      tile[4 * i + 3] = sum3;
    }
  }
}
