package perceptron.dual.internal;

import java.util.ArrayList;
import java.util.List;
import perceptron.core.PolynomialKernel;
import perceptron.core.Row;
import perceptron.dual.internal.SpanProjector.Projection;

/**
 * The factors LDLᵀ of the stored rows' kernel matrix, in extended precision. They grow with those
 * rows.
 */
final class ExtendedCholesky<T> {
  /** A δ² that equals the squared limit to this relative error is a tie. */
  private static final double TIE_TOLERANCE = 1e-100;

  private final ExtendedArithmetic<T> arithmetic;
  private final PolynomialKernel kernel;
  private final double one;
  private final List<Row> rows;

  /** The solution for each stored row against those before it: a row of L, and its pivot in D. */
  private final List<Solution<T>> factors = new ArrayList<>();

  private boolean isAccurate = true;

  /** With LDl = g and Lᵀc = l, δ² = κ(x, x) − lᵀDl. */
  @SuppressWarnings("ArrayRecordComponent") // Solutions are never compared.
  private record Solution<T>(
      List<T> l, double[] c, double squaredNorm, T squaredDistance, double errorBound) {}

  ExtendedCholesky(
      ExtendedArithmetic<T> arithmetic, PolynomialKernel kernel, double one, List<Row> rows) {
    this.arithmetic = arithmetic;
    this.kernel = kernel;
    this.one = one;
    this.rows = rows;
  }

  /** Returns an undecided projection if the factors need more digits. */
  Projection project(Row x, double maxDistance) {
    while (isAccurate && factors.size() < rows.size()) {
      Solution<T> next = solve(rows.get(factors.size()));
      isAccurate =
          next.errorBound
              < SpanProjector.MAX_PIVOT_ERROR * arithmetic.toDouble(next.squaredDistance);
      factors.add(next);
    }
    if (!isAccurate) {
      return Projection.UNDECIDED;
    }
    Solution<T> solution = solve(x);
    T limit = arithmetic.fromDouble(maxDistance);
    double excess = arithmetic.toDouble(subtractProduct(solution.squaredDistance, limit, limit));
    double scale = maxDistance > 0 ? maxDistance * maxDistance : solution.squaredNorm;
    return new Projection(
        solution.c,
        excess <= solution.errorBound,
        Math.abs(excess) > solution.errorBound || solution.errorBound <= TIE_TOLERANCE * scale);
  }

  private Solution<T> solve(Row x) {
    int size = factors.size();
    double[] dense = x.toArray();
    T squaredDistance = evaluateKernel(x, dense);
    double squaredNorm = arithmetic.toDouble(squaredDistance);
    List<T> dl = new ArrayList<>(size);
    List<T> l = new ArrayList<>(size);
    for (int k = 0; k < size; k++) {
      T entry = evaluateKernel(rows.get(k), dense);
      for (int j = 0; j < k; j++) {
        entry = subtractProduct(entry, factors.get(k).l.get(j), dl.get(j));
      }
      dl.add(entry);
      l.add(arithmetic.divide(entry, factors.get(k).squaredDistance));
      squaredDistance = subtractProduct(squaredDistance, l.get(k), entry);
    }
    List<T> partial = new ArrayList<>(l);
    double[] c = new double[size];
    double magnitude = squaredNorm;
    for (int k = size - 1; k >= 0; k--) {
      for (int j = 0; j < k; j++) {
        partial.set(j, subtractProduct(partial.get(j), factors.get(k).l.get(j), partial.get(k)));
      }
      c[k] = arithmetic.toDouble(partial.get(k));
      magnitude += c[k] * c[k] * factors.get(k).squaredNorm;
    }
    // 10^−digits itself can underflow, so it is applied in two halves.
    double half = StrictMath.pow(10, (1 - arithmetic.digits()) / 2.0);
    return new Solution<>(l, c, squaredNorm, squaredDistance, magnitude * half * half);
  }

  /** κ(x, x′). */
  private T evaluateKernel(Row x, double[] other) {
    T dot = arithmetic.fromDouble(0);
    for (int k = 0; k < x.stored(); k++) {
      if (x.value(k) != 0 && other[x.column(k)] != 0) {
        dot = arithmetic.add(dot, multiply(other[x.column(k)], arithmetic.fromDouble(x.value(k))));
      }
    }
    T base = arithmetic.add(multiply(kernel.gamma(), dot), arithmetic.fromDouble(kernel.offset()));
    T power = base;
    for (int exponent = 1; exponent < kernel.degree(); exponent++) {
      power = arithmetic.multiply(power, base);
    }
    return arithmetic.add(power, arithmetic.fromDouble(one));
  }

  private T multiply(double factor, T value) {
    return arithmetic.multiply(arithmetic.fromDouble(factor), value);
  }

  private T subtractProduct(T minuend, T factor, T other) {
    return arithmetic.subtract(minuend, arithmetic.multiply(factor, other));
  }
}
