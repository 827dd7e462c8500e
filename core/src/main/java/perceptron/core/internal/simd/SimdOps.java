package perceptron.core.internal.simd;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.ShortVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.L2S;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.S2F;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.Permutations;

/**
 * The inner loops on the Vector API. None uses fused multiply-add, which would round differently
 * from plain Java and is thousands of times slower on a processor without it.
 *
 * <p>This is never thrown. It extends {@link Throwable} because HotSpot does not inline the methods
 * of such a class. In a large caller the JIT may stop inlining halfway through a loop, and then
 * allocates each vector on the heap. For the same reason, no vector passes through a helper method.
 */
final class SimdOps extends Throwable implements VectorOps {
  private static final VectorOps SCALAR = new ScalarOps();
  private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Float> HALF_FLOATS =
      VectorSpecies.of(float.class, VectorShape.forBitSize(DOUBLES.vectorBitSize() / 2));
  private static final VectorSpecies<Short> SHORTS = HALF_FLOATS.withLanes(short.class);
  private static final int LANES = DOUBLES.length();
  private static final int HEIGHT = FLOATS.length();
  private static final int DOUBLES_PER_PAGE = 512;

  /** One short for each double, subject to the minimum vector size of 64 bits. */
  private static final VectorSpecies<Short> NARROW_SHORTS =
      VectorSpecies.of(short.class, VectorShape.forBitSize(Math.max(64, Short.SIZE * LANES)));

  /** A slice of this array starts a sum at infinity in the lanes that a scan must skip. */
  private static final float[] SKIP_MASK = new float[2 * HEIGHT];

  /** A slice of this array is 1 in its last few lanes, and 0 in the rest. */
  private static final double[] TAIL_MASK = new double[2 * LANES];

  static {
    Arrays.fill(SKIP_MASK, 0, HEIGHT, Float.POSITIVE_INFINITY);
    Arrays.fill(TAIL_MASK, LANES, 2 * LANES, 1);
  }

  /**
   * {@link #LANES}, hidden from the JIT so that it does not unroll the loops that stream rows from
   * memory. They then run up to 1.8 times as fast.
   */
  private final int stride = DOUBLES.length();

  @Override
  public double dot(double[] x, int offset, double[] w, int d) {
    int step = stride;
    int loopBound = d & -LANES;
    if (loopBound == 0) {
      return ScalarOps.dot(x, offset, w, 0, d);
    }
    DoubleVector sum = DoubleVector.zero(DOUBLES);
    for (int j = 0; j < loopBound; j += step) {
      sum = sum.add(fromArray(DOUBLES, x, offset + j).mul(fromArray(DOUBLES, w, j)));
    }
    return sum.reduceLanes(ADD) + ScalarOps.dot(x, offset, w, loopBound, d);
  }

  @Override
  public double absDot(double[] x, int offset, double[] w, int d) {
    int step = stride;
    int loopBound = d & -LANES;
    if (loopBound == 0) {
      return ScalarOps.absDot(x, offset, w, 0, d);
    }
    DoubleVector sum = DoubleVector.zero(DOUBLES);
    for (int j = 0; j < loopBound; j += step) {
      sum = sum.add(fromArray(DOUBLES, x, offset + j).abs().mul(fromArray(DOUBLES, w, j)));
    }
    return sum.reduceLanes(ADD) + ScalarOps.absDot(x, offset, w, loopBound, d);
  }

  @Override
  public void addScaled(double factor, double[] x, int offset, int d, double[] sum) {
    int loopBound = d & -LANES;
    for (int j = 0; j < loopBound; j += LANES) {
      fromArray(DOUBLES, x, offset + j)
          .mul(factor)
          .add(fromArray(DOUBLES, sum, j))
          .intoArray(sum, j);
    }
    ScalarOps.addScaled(factor, x, offset, loopBound, d, sum);
  }

  @Override
  public void addSizes(double factor, double[] x, int offset, int d, double[] sum) {
    int loopBound = d & -LANES;
    for (int j = 0; j < loopBound; j += LANES) {
      fromArray(DOUBLES, x, offset + j)
          .mul(factor)
          .abs()
          .add(fromArray(DOUBLES, sum, j))
          .intoArray(sum, j);
    }
    ScalarOps.addSizes(factor, x, offset, loopBound, d, sum);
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
    int loopBound = d & -LANES;
    for (int j = 0; j < loopBound; j += LANES) {
      DoubleVector round = fromArray(DOUBLES, rounder, j);
      DoubleVector steps =
          fromArray(DOUBLES, x, offset + j).mul(fromArray(DOUBLES, scale, j)).add(round).sub(round);
      steps.mul(factor).add(fromArray(DOUBLES, sum, j)).intoArray(sum, j);
    }
    ScalarOps.addSteps(factor, x, offset, loopBound, d, scale, rounder, sum);
  }

  @Override
  public boolean survey(
      double[] x, int offset, int d, double[] scale, double[] rounder, double[] maxMagnitudes) {
    int step = stride;
    int loopBound = d & -LANES;
    for (int j = 0; j < loopBound; j += step) {
      DoubleVector value = fromArray(DOUBLES, x, offset + j);
      DoubleVector round = fromArray(DOUBLES, rounder, j);
      DoubleVector steps = value.mul(fromArray(DOUBLES, scale, j)).add(round).sub(round);
      if (!steps.eq(value).allTrue()
          && !steps.div(fromArray(DOUBLES, scale, j)).eq(value).allTrue()) {
        return ScalarOps.survey(x, offset, j, d, scale, rounder, maxMagnitudes);
      }
      if (value.abs().compare(GT, fromArray(DOUBLES, maxMagnitudes, j)).anyTrue()) {
        value.abs().max(fromArray(DOUBLES, maxMagnitudes, j)).intoArray(maxMagnitudes, j);
      }
    }
    return ScalarOps.survey(x, offset, loopBound, d, scale, rounder, maxMagnitudes);
  }

  @Override
  public void narrow(double[] w, double[] shift, int d, float[] out) {
    int loopBound = d & -LANES;
    for (int j = 0; j < loopBound; j += LANES) {
      DoubleVector weight = fromArray(DOUBLES, w, j).add(fromArray(DOUBLES, shift, j));
      ((FloatVector) weight.convertShape(D2F, HALF_FLOATS, 0)).intoArray(out, j);
    }
    ScalarOps.narrow(w, shift, loopBound, d, out);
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
    short[] values = rows.values;
    // Two rows at a time, one from each of the matrix's streams.
    for (int index = from; index < to; index += 2) {
      int first = rows.indexOf(Permutations.getRow(order, index));
      int second = rows.indexOf(Permutations.getRow(order, Math.min(index + 1, to - 1)));
      FloatVector firstSum = FloatVector.zero(FLOATS);
      FloatVector secondSum = FloatVector.zero(FLOATS);
      for (int j = 0; j < w.length; j += HEIGHT) {
        FloatVector weight = fromArray(FLOATS, w, j);
        firstSum =
            firstSum.add(
                weight.mul(fromArray(SHORTS, values, first + j).convertShape(S2F, FLOATS, 0)));
        secondSum =
            secondSum.add(
                weight.mul(fromArray(SHORTS, values, second + j).convertShape(S2F, FLOATS, 0)));
      }
      product[0] = firstSum.reduceLanes(ADD);
      if (!(product[0] > bound)) {
        return index;
      }
      product[0] = secondSum.reduceLanes(ADD);
      if (!(product[0] > bound)) {
        return index + 1;
      }
    }
    return to;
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
    if (d < LANES) {
      return SCALAR.scan(x, y, d, order, from, to, w, bias, bound, margin);
    }
    // The last vector overlaps the one before it, and its weights are zero where it does.
    int step = stride;
    int last = d - LANES;
    DoubleVector lastWeights =
        fromArray(DOUBLES, w, last).mul(fromArray(DOUBLES, TAIL_MASK, ((d - 1) & (LANES - 1)) + 1));
    for (int index = from; index < to; index++) {
      int row = Permutations.getRow(order, index);
      int offset = row * d;
      if (order == null && (row & 3) == 0) {
        // Software prefetch: the hardware prefetcher does not cross page boundaries.
        margin[0] = x[offset + Math.min(DOUBLES_PER_PAGE, x.length - 1 - offset)];
      }
      DoubleVector sum = DoubleVector.zero(DOUBLES);
      for (int j = 0; j < last; j += step) {
        sum = sum.add(fromArray(DOUBLES, x, offset + j).mul(fromArray(DOUBLES, w, j)));
      }
      sum = sum.add(fromArray(DOUBLES, x, offset + last).mul(lastWeights));
      double rowMargin = y[row] * (sum.reduceLanes(ADD) + bias);
      if (!(rowMargin > bound)) {
        margin[0] = rowMargin;
        return index;
      }
    }
    return to;
  }

  @Override
  public void addProducts(short[] q, int offset, float[] gains, float[] w) {
    for (int j = 0; j < w.length; j += HEIGHT) {
      FloatVector row = (FloatVector) fromArray(SHORTS, q, offset + j).convertShape(S2F, FLOATS, 0);
      row.mul(fromArray(FLOATS, gains, j)).add(fromArray(FLOATS, w, j)).intoArray(w, j);
    }
  }

  @Override
  public void round(double[] x, int offset, int d, double[] scale, short[] out, int outOffset) {
    int step = stride;
    int loopBound = NARROW_SHORTS.length() == LANES ? d & -LANES : 0;
    for (int j = 0; j < loopBound; j += step) {
      DoubleVector sum =
          fromArray(DOUBLES, x, offset + j).mul(fromArray(DOUBLES, scale, j)).add(ROUNDER);
      ((ShortVector) sum.reinterpretAsLongs().convertShape(L2S, NARROW_SHORTS, 0))
          .intoArray(out, outOffset + j);
    }
    ScalarOps.round(x, offset, loopBound, d, scale, out, outOffset);
  }

  @Override
  public int panelHeight() {
    return HEIGHT;
  }

  @Override
  public int scan(Panels panels, float[] w, int from, int to, float bound, float[] products) {
    float[] values = panels.values;
    int skipped = from & (HEIGHT - 1);
    for (int top = from - skipped; top < to; top += HEIGHT) {
      int offset = top * w.length;
      FloatVector even = fromArray(FLOATS, SKIP_MASK, HEIGHT - skipped);
      FloatVector odd = FloatVector.zero(FLOATS);
      int j = 0;
      for (; j < w.length - 1; j += 2) {
        even = even.add(fromArray(FLOATS, values, offset + j * HEIGHT).mul(w[j]));
        odd = odd.add(fromArray(FLOATS, values, offset + (j + 1) * HEIGHT).mul(w[j + 1]));
      }
      if (j < w.length) {
        even = even.add(fromArray(FLOATS, values, offset + j * HEIGHT).mul(w[j]));
      }
      FloatVector sum = even.add(odd);
      VectorMask<Float> low = sum.compare(LE, bound);
      if (low.anyTrue()) {
        sum.intoArray(products, 0);
        return top + low.firstTrue();
      }
      skipped = 0;
    }
    return to;
  }

  @Override
  public int firstNotAbove(
      double[] scores, double bias, double[] factors, int from, int to, double bound) {
    int i = from;
    for (; i <= to - LANES; i += LANES) {
      VectorMask<Double> above =
          fromArray(DOUBLES, scores, i)
              .add(bias)
              .mul(fromArray(DOUBLES, factors, i))
              .compare(GT, bound);
      if (!above.allTrue()) {
        return i + above.not().firstTrue();
      }
    }
    return SCALAR.firstNotAbove(scores, bias, factors, i, to, bound);
  }

  @Override
  public void exp(double[] x, int from, int to) {
    int j = from;
    for (; j <= to - LANES; j += LANES) {
      DoubleVector power = fromArray(DOUBLES, x, j).max(Exponential.MIN_ARGUMENT);
      DoubleVector shifted = power.mul(Exponential.LOG2_E).add(ROUNDER);
      DoubleVector k = shifted.sub(ROUNDER);
      DoubleVector r = power.sub(k.mul(Exponential.LN2_HIGH)).sub(k.mul(Exponential.LN2_LOW));
      DoubleVector series = DoubleVector.zero(DOUBLES);
      for (double coefficient : Exponential.TAYLOR_COEFFICIENTS) {
        series = series.mul(r).add(coefficient);
      }
      DoubleVector twoToK =
          shifted
              .reinterpretAsLongs()
              .add(Double.MAX_EXPONENT)
              .lanewise(LSHL, 52)
              .reinterpretAsDoubles();
      series.mul(twoToK).intoArray(x, j);
    }
    SCALAR.exp(x, j, to);
  }

  @Override
  public int tileWidth() {
    return 2 * LANES;
  }

  @Override
  public void tile(double[] x, int[] starts, int d, double[] block, double[] tile) {
    DoubleVector zero = DoubleVector.zero(DOUBLES);
    DoubleVector left0 = zero;
    DoubleVector left1 = zero;
    DoubleVector left2 = zero;
    DoubleVector left3 = zero;
    DoubleVector right0 = zero;
    DoubleVector right1 = zero;
    DoubleVector right2 = zero;
    DoubleVector right3 = zero;
    int offset0 = starts[0];
    int offset1 = starts[1];
    int offset2 = starts[2];
    int offset3 = starts[3];
    for (int j = 0; j < d; j++) {
      DoubleVector left = fromArray(DOUBLES, block, 2 * LANES * j);
      DoubleVector right = fromArray(DOUBLES, block, 2 * LANES * j + LANES);
      left0 = left0.add(left.mul(x[offset0 + j]));
      right0 = right0.add(right.mul(x[offset0 + j]));
      left1 = left1.add(left.mul(x[offset1 + j]));
      right1 = right1.add(right.mul(x[offset1 + j]));
      left2 = left2.add(left.mul(x[offset2 + j]));
      right2 = right2.add(right.mul(x[offset2 + j]));
      left3 = left3.add(left.mul(x[offset3 + j]));
      right3 = right3.add(right.mul(x[offset3 + j]));
    }
    left0.intoArray(tile, 0);
    right0.intoArray(tile, LANES);
    left1.intoArray(tile, 2 * LANES);
    right1.intoArray(tile, 3 * LANES);
    left2.intoArray(tile, 4 * LANES);
    right2.intoArray(tile, 5 * LANES);
    left3.intoArray(tile, 6 * LANES);
    right3.intoArray(tile, 7 * LANES);
  }
}
