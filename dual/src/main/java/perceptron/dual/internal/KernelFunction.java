package perceptron.dual.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.Checkpoint;
import perceptron.core.Expansion;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Kernel;
import perceptron.core.PolynomialKernel;
import perceptron.core.Row;
import perceptron.core.Scorer;
import perceptron.core.internal.model.KernelValues;
import perceptron.core.internal.model.PolynomialArithmetic;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.training.RoundedMargins;
import perceptron.core.internal.training.Subproblem;
import perceptron.core.internal.training.SupportVectorTable;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.Validation;
import perceptron.core.internal.util.Vectors;
import perceptron.core.learners.Delivery;

/** The score Σ βₖK(xₖ, x) + b in doubles, where b = Σ βₖ. It computes each score anew. */
class KernelFunction extends RoundedMargins implements DualFunction {
  final KernelTerms terms = new KernelTerms();

  private final Kernel kernel;
  private final boolean averages;

  /** The kernel values between training rows, if they were computed in advance. */
  private final @Nullable WholeGram gram;

  /** Steps on equal rows share a slot. */
  private final Map<Row, Integer> slots = new HashMap<>();

  /** The slot of the latest step. */
  private int lastSlot;

  private double bias;

  /** K(xₖ, x) for the row scored last, which is the one that an update is about. */
  double[] lastKernelValues = new double[0];

  KernelFunction(Subproblem subproblem, @Nullable WholeGram gram) {
    super(subproblem);
    this.gram = gram;
    this.kernel = subproblem.options.kernel();
    this.averages = OptionTraits.getDelivery(subproblem.options) == Delivery.AVERAGE;
  }

  @Override
  protected double computeMargin(int i) {
    Row x = subproblem.batch.getRow(i);
    lastKernelValues = computeKernelValues(i);
    double sum = 0;
    for (int slot = 0; slot < lastKernelValues.length; slot++) {
      sum += terms.coefficients[slot] * lastKernelValues[slot];
    }
    double score = Validation.requireNoOverflow(sum + bias);
    if (kernel instanceof PolynomialKernel polynomial
        && !(Math.abs(score) > boundScoreError(polynomial, x))) {
      double[] coefficients = terms.copyUsed(terms.coefficients);
      score = PolynomialArithmetic.scoreExactly(polynomial, terms.rows::get, coefficients, bias, x);
    }
    return subproblem.y(i) * score;
  }

  private double boundScoreError(PolynomialKernel polynomial, Row x) {
    double coefficientSum = 0;
    double maxSquaredLength = 0;
    for (int slot = 0; slot < terms.size(); slot++) {
      coefficientSum += Math.abs(terms.coefficients[slot]);
      maxSquaredLength = Math.max(maxSquaredLength, terms.squaredLengths[slot]);
    }
    double weightedNorms =
        coefficientSum * PolynomialArithmetic.computeNorm(polynomial, maxSquaredLength);
    return PolynomialArithmetic.boundScoreError(polynomial, terms.size(), weightedNorms, bias, x);
  }

  /** K(xₖ, xᵢ) for each slot k. */
  final double[] computeKernelValues(int i) {
    Row x = subproblem.batch.getRow(i);
    if (gram == null) {
      return KernelValues.evaluate(kernel, terms.rows, terms.squaredLengths, x);
    }
    double[] values = new double[terms.size()];
    for (int slot = 0; slot < values.length; slot++) {
      int j = terms.indices[slot];
      values[slot] =
          j == KernelTerms.NO_INDEX
              ? KernelValues.evaluate(kernel, terms.rows.get(slot), x)
              : gram.get(i, j);
    }
    return values;
  }

  @Override
  public final double computeSquaredNorm(int i) {
    Row x = subproblem.batch.getRow(i);
    return KernelValues.evaluate(kernel, x, x) + subproblem.one;
  }

  @Override
  public void addGramRow(double factor, int i) {}

  @Override
  public final void addToCoefficient(double amount, int i) {
    lastSlot = slots.computeIfAbsent(subproblem.batch.getRow(i), x -> terms.append(x, i));
    terms.coefficients[lastSlot] += amount;
    onTermsChanged();
  }

  @Override
  public final void addToLag(double coefficient, int i, long elapsedVisits) {
    terms.lags[lastSlot] += coefficient * (double) elapsedVisits;
  }

  final void onTermsChanged() {
    bias = sumBias(terms.coefficients);
    invalidateMargin();
  }

  /** Summed anew, so that it depends on the coefficients alone. */
  private double sumBias(double[] coefficients) {
    double sum = 0;
    for (int slot = 0; slot < terms.size(); slot++) {
      sum += coefficients[slot];
    }
    return Validation.requireNoOverflow(subproblem.one * sum + 0.0);
  }

  @Override
  public int findCandidate(int @Nullable [] order, int from, int to) {
    return from;
  }

  @Override
  public final Scorer toScorer(SupportVectorTable table) {
    return new Expansion(addRowsTo(table), terms.copyUsed(terms.coefficients), bias);
  }

  @Override
  public final Scorer toAverageScorer(SupportVectorTable table, long visitCount) {
    double[] means =
        Vectors.computeAverage(terms.copyUsed(terms.coefficients), terms.lags, visitCount);
    double[] meanBias =
        Vectors.computeAverage(new double[] {bias}, new double[] {sumBias(terms.lags)}, visitCount);
    return new Expansion(addRowsTo(table), means, meanBias[0]);
  }

  private int[] addRowsTo(SupportVectorTable table) {
    return terms.rows.stream().mapToInt(table::indexOf).toArray();
  }

  @Override
  public final Hyperplane toHyperplane() {
    if (!kernel.isLinear()) {
      throw new IllegalStateException(
          "The " + kernel.name() + " kernel has no hyperplane to show.");
    }
    return Hyperplanes.sumRows(subproblem.dimension, terms.rows, terms.coefficients, bias);
  }

  @Override
  public final double getBias() {
    return bias;
  }

  @Override
  public final Form getCheckpointForm() {
    return Form.DUAL;
  }

  @Override
  public final void save(Map<String, double[]> arrays, SupportVectorTable table) {
    arrays.put("rows", Arrays.stream(addRowsTo(table)).asDoubleStream().toArray());
    arrays.put("coefficients", terms.copyUsed(terms.coefficients));
    if (averages) {
      arrays.put("lag", terms.copyUsed(terms.lags));
    }
  }

  void restore(Checkpoint.State saved) {
    double[] rows = saved.get("rows");
    double[] coefficients = saved.get("coefficients", rows.length);
    double[] lags = averages ? saved.get("lag", rows.length) : new double[rows.length];
    for (int slot = 0; slot < rows.length; slot++) {
      Row x = subproblem.table.get(rows[slot]);
      slots.put(x, terms.append(x, KernelTerms.NO_INDEX));
      terms.coefficients[slot] = coefficients[slot];
      terms.lags[slot] = lags[slot];
    }
    onTermsChanged();
  }
}
