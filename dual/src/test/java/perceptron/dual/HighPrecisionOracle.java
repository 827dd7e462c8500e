package perceptron.dual;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.internal.util.RandomStreams;

/**
 * Each built-in rule for real-valued features, as its paper states it, in 200-digit decimals. It
 * runs in cyclic order on two classes, with the linear kernel.
 */
final class HighPrecisionOracle {
  private static final MathContext PRECISION = new MathContext(200);

  /** A margin under this fraction of its terms is within the rounding of weights in doubles. */
  private static final BigDecimal TIE_TOLERANCE = new BigDecimal("1e-12");

  private final Options options;
  private final String learner;

  /** zᵢ = yᵢ(xᵢ, 1). */
  private final List<BigDecimal[]> z = new ArrayList<>();

  /** The weights after each visit. */
  private final List<BigDecimal[]> history = new ArrayList<>();

  private BigDecimal[] w;

  // The second-order state: A⁻¹ by rows, and s.
  private final List<BigDecimal[]> inverse = new ArrayList<>();
  private BigDecimal[] s;

  /** The rows that budget stores, or an orthogonal basis of those that projectron stores. */
  private final List<BigDecimal[]> stored = new ArrayList<>();

  final List<Long> mistakeVisits = new ArrayList<>();
  boolean hasNearTie;

  HighPrecisionOracle(Dataset data, Options options) {
    this.options = options;
    this.learner = options.learner().name();
    int size = data.dimension() + 1;
    for (int row = 0; row < data.size(); row++) {
      double[] x = Arrays.copyOf(data.row(row), size);
      x[size - 1] = 1;
      int y = 2 * data.classIndex(row) - 1;
      z.add(
          Arrays.stream(x)
              .mapToObj(v -> ExactPerceptronOracle.toDecimal(y * v))
              .toArray(BigDecimal[]::new));
    }
    w = s = scale(z.get(0), ZERO);
    for (int j = 0; j < size; j++) {
      inverse.add(w.clone());
      inverse.get(j)[j] = ONE;
    }
    for (long visit = 1; visit <= options.maxEpochs().orElseThrow() * z.size(); visit++) {
      visitRow(z.get((int) ((visit - 1) % z.size())), visit);
      history.add(w);
    }
  }

  private void visitRow(BigDecimal[] row, long visit) {
    BigDecimal margin = dot(w, row);
    hasNearTie |= margin.abs().compareTo(sumMagnitudes(w, row).multiply(TIE_TOLERANCE)) < 0;
    if (margin.signum() <= 0) {
      mistakeVisits.add(visit);
    }
    if (margin.compareTo(ExactPerceptronOracle.toDecimal(options.learner().threshold(options)))
        > 0) {
      return;
    }
    BigDecimal loss = ONE.subtract(margin);
    BigDecimal squaredNorm = dot(row, row);
    w =
        switch (learner) {
          case "classic", "margin", "pocket", "averaged", "voted" -> addScaled(w, ONE, row);
          case "pa" -> addScaled(w, divide(loss, squaredNorm), row);
          case "pa1" -> addScaled(w, divide(loss, squaredNorm).min(ONE), row);
          case "pa2" -> addScaled(w, divide(loss, squaredNorm.add(new BigDecimal("0.5"))), row);
          case "second-order" -> updateSecondOrder(row);
          case "budget" -> updateBudget(row, visit);
          case "projectron" -> updateProjectron(row);
          default -> throw new IllegalArgumentException("The oracle has no rule for " + learner);
        };
  }

  private BigDecimal[] updateSecondOrder(BigDecimal[] row) {
    BigDecimal[] mz = multiplyByInverse(row);
    BigDecimal denominator = ONE.add(dot(row, mz));
    for (int j = 0; j < mz.length; j++) {
      inverse.set(j, addScaled(inverse.get(j), divide(mz[j], denominator).negate(), mz));
    }
    s = addScaled(s, ONE, row);
    return multiplyByInverse(s);
  }

  private BigDecimal[] multiplyByInverse(BigDecimal[] vector) {
    return inverse.stream().map(line -> dot(line, vector)).toArray(BigDecimal[]::new);
  }

  private BigDecimal[] updateBudget(BigDecimal[] row, long visit) {
    BigDecimal[] next = w;
    if (stored.size() == options.get(Budget.BUDGET)) {
      int evicted = RandomStreams.forLearner(options.seed(), visit).nextInt(stored.size());
      next = addScaled(w, ONE.negate(), stored.remove(evicted));
    }
    stored.add(row);
    return addScaled(next, ONE, row);
  }

  private BigDecimal[] updateProjectron(BigDecimal[] row) {
    BigDecimal[] residual = row;
    for (BigDecimal[] basis : stored) {
      residual = addScaled(residual, divide(dot(row, basis), dot(basis, basis)).negate(), basis);
    }
    BigDecimal epsilon = ExactPerceptronOracle.toDecimal(options.get(Projectron.EPSILON));
    if (dot(residual, residual).compareTo(epsilon.pow(2).add(new BigDecimal("1e-150"))) <= 0) {
      return addScaled(addScaled(w, ONE, row), ONE.negate(), residual);
    }
    stored.add(residual);
    return addScaled(w, ONE, row);
  }

  int getStoredRowCount() {
    return stored.size();
  }

  /** The margin of each row under the model that the learner delivers. */
  double[] computeMargins() {
    if (learner.equals("voted")) {
      return z.stream()
          .mapToDouble(
              row -> history.stream().mapToInt(v -> dot(v, row).signum()).average().orElseThrow())
          .toArray();
    }
    BigDecimal[] delivered =
        switch (learner) {
          case "averaged" ->
              scale(
                  history.stream().reduce((a, b) -> addScaled(a, ONE, b)).orElseThrow(),
                  divide(ONE, BigDecimal.valueOf(history.size())));
          case "pocket" ->
              history.stream()
                  .reduce((best, next) -> countMistakes(next) < countMistakes(best) ? next : best)
                  .orElseThrow();
          default -> w;
        };
    return z.stream().mapToDouble(row -> dot(delivered, row).doubleValue()).toArray();
  }

  private long countMistakes(BigDecimal[] weights) {
    return z.stream().filter(row -> dot(weights, row).signum() <= 0).count();
  }

  private static BigDecimal sumMagnitudes(BigDecimal[] a, BigDecimal[] b) {
    return IntStream.range(0, a.length)
        .mapToObj(j -> a[j].multiply(b[j]).abs())
        .reduce(ZERO, BigDecimal::add);
  }

  private static BigDecimal dot(BigDecimal[] a, BigDecimal[] b) {
    return IntStream.range(0, a.length)
        .mapToObj(j -> a[j].multiply(b[j], PRECISION))
        .reduce(ZERO, BigDecimal::add);
  }

  private static BigDecimal[] addScaled(BigDecimal[] a, BigDecimal factor, BigDecimal[] b) {
    return IntStream.range(0, a.length)
        .mapToObj(j -> a[j].add(factor.multiply(b[j]), PRECISION))
        .toArray(BigDecimal[]::new);
  }

  private static BigDecimal[] scale(BigDecimal[] vector, BigDecimal factor) {
    return Arrays.stream(vector).map(factor::multiply).toArray(BigDecimal[]::new);
  }

  private static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    return dividend.divide(divisor, PRECISION);
  }
}
