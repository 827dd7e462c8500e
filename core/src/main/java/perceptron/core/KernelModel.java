package perceptron.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import perceptron.core.internal.model.PolynomialArithmetic;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.Validation;

/** The classifier f(x) = sign(Σₖ βₖK(xₖ, x) + b), or one such score for each of several classes. */
public final class KernelModel extends SupportModel {
  private final List<Expansion> expansions;

  /** The largest √K(xₖ, xₖ) of a support row, if the kernel is a polynomial. */
  private final double maxNorm;

  public KernelModel(
      Provenance provenance, Kernel kernel, Rows support, List<Expansion> expansions) {
    super(
        provenance, kernel, support, expansions, expansions.stream().map(Expansion::rows).toList());
    this.expansions = List.copyOf(expansions);
    this.maxNorm =
        kernel instanceof PolynomialKernel polynomial
            ? PolynomialArithmetic.computeNorm(
                polynomial, support().stream().mapToDouble(Row::squaredLength).max().orElse(0))
            : Double.NaN;
  }

  /** One for two classes, or else one for each class. */
  public List<Expansion> expansions() {
    return expansions;
  }

  /** With a linear or polynomial kernel, the sign is that of exact arithmetic. */
  @Override
  double score(Scorer scorer, Row x, double[] kernelValues) {
    Expansion expansion = (Expansion) scorer;
    double score = expansion.score(kernelValues);
    if (kernel() instanceof PolynomialKernel polynomial
        && !(Math.abs(score) > expansion.boundScoreError(polynomial, maxNorm, x))) {
      int[] rows = expansion.rows();
      return PolynomialArithmetic.scoreExactly(
          polynomial, k -> support().get(rows[k]), expansion.coefficients(), expansion.bias(), x);
    }
    return score;
  }

  /** With the linear kernel, w = Σ βₖxₖ. That model cannot be resumed. */
  @Override
  public Optional<LinearModel> asLinear() {
    if (!kernel().isLinear()) {
      return Optional.empty();
    }
    Validation.requireMemory(
        8.0 * expansions.size() * schema().features().size(),
        "A weight for each feature and class");
    Provenance source = provenance();
    return Optional.of(
        new LinearModel(
            new Provenance(
                source.schema(), source.classes(), source.scaling(), source.options(), List.of()),
            expansions.stream().map(this::toHyperplane).toList()));
  }

  private Hyperplane toHyperplane(Expansion expansion) {
    List<Row> rows = Arrays.stream(expansion.rows()).mapToObj(support()::get).toList();
    return Hyperplanes.sumRows(
        schema().features().size(), rows, expansion.coefficients(), expansion.bias());
  }

  @Override
  public String toString() {
    return "a sum of %s kernel terms on %s support rows"
        .formatted(kernel().name(), support().size());
  }
}
