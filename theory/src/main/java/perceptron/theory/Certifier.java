package perceptron.theory;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Scaling;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certificate.Undecided;
import perceptron.theory.internal.CertificateBuilder;
import perceptron.theory.internal.CertificateCandidate;
import perceptron.theory.internal.DoublePrecisionSolver;
import perceptron.theory.internal.ExactSolver;
import perceptron.theory.internal.KernelPointSet;
import perceptron.theory.internal.KernelSearch;
import perceptron.theory.internal.LinearPointSet;
import perceptron.theory.internal.OperationBudget;
import perceptron.theory.internal.SignedPointSet;

/**
 * Decides whether data is separable, and proves it. Each verdict has passed a {@link Checker}.
 *
 * <p>It searches in doubles first. If rounding error makes that fail, it searches the standardised
 * rows, and finally in exact fractions. Under a kernel it starts with 40 digits, and adds more as
 * needed. The budget counts multiplications, so the result never depends on the machine.
 */
public final class Certifier {
  /** About 15 seconds on one core. */
  private static final double DEFAULT_MAX_OPERATIONS = 3e10;

  /** The budget for refining a tight result exactly, such as 116.99999999999 to 117. */
  private static final double REFINEMENT_OPERATIONS = 5e6;

  private final boolean bias;
  private final Kernel kernel;
  private final double maxOperations;

  /** For hyperplanes with a bias, with a budget of 3·10¹⁰ multiplications. */
  public Certifier() {
    this(true, Kernel.linear(), DEFAULT_MAX_OPERATIONS);
  }

  private Certifier(boolean bias, Kernel kernel, double maxOperations) {
    this.kernel = kernel;
    this.bias = bias;
    this.maxOperations = maxOperations;
  }

  /** Without a bias, the hyperplane must pass through the origin. */
  public Certifier withBias(boolean bias) {
    return new Certifier(bias, kernel, maxOperations);
  }

  /**
   * Certifies separability in the feature space of {@code kernel}, after fitting it to the rows as
   * a trainer does. Separable data then gets a {@link Certificate.SeparableByKernel}, unless the
   * kernel is linear.
   *
   * <p>Nothing is assumed of the built-in kernels. Any other is known only by the doubles that it
   * returns, and is taken to be symmetric. A witness is then exact for the decimal values of those
   * doubles. Separability and its bounds hold if each is within 10⁻¹²·R² of the value of a positive
   * semidefinite kernel.
   */
  public Certifier withKernel(Kernel kernel) {
    return new Certifier(bias, Objects.requireNonNull(kernel), maxOperations);
  }

  /**
   * Returns {@link Undecided} after about {@code multiplications} operations, or immediately if the
   * estimated cost is higher.
   */
  public Certifier withEffort(double multiplications) {
    if (!(multiplications > 0)) {
      throw new InvalidInputException(
          "multiplications must be above 0, but is " + multiplications + ".");
    }
    return new Certifier(bias, kernel, multiplications);
  }

  /**
   * Certifies data of one or two classes.
   *
   * @throws InvalidInputException if there are more than two classes, or if the squares of the
   *     values overflow
   */
  public Certificate certify(Dataset data) {
    double estimatedOperations =
        kernel.isLinear()
            ? DoublePrecisionSolver.estimateOperations(data.size(), data.dimension())
            : KernelSearch.estimateOperations(data.size(), data.dimension(), kernel);
    if (estimatedOperations > maxOperations) {
      return new Undecided(
          "%s rows of %s features are too many.".formatted(data.size(), data.dimension()));
    }
    SignedPointSet points = SignedPointSet.of(data, bias, kernel);
    Certificate result =
        (points instanceof KernelPointSet kernelPoints
                ? runWithinBudget(
                    () ->
                        Optional.of(
                            KernelSearch.findCertificate(
                                kernelPoints, new OperationBudget(maxOperations))))
                : searchLinear(data, (LinearPointSet) points))
            .orElseGet(() -> new Undecided("The search reached its limit of work before a proof."));
    if (!(result instanceof Undecided) && !new Checker(points).proves(result)) {
      throw new IllegalStateException("The solver's certificate failed verification.");
    }
    return result;
  }

  private Optional<Certificate> searchLinear(Dataset data, LinearPointSet points) {
    OperationBudget budget = new OperationBudget(maxOperations);
    Optional<CertificateCandidate> rounded =
        runWithinBudget(() -> Optional.of(DoublePrecisionSolver.solve(points, budget)));
    if (rounded.isEmpty()) {
      return Optional.empty();
    }
    CertificateCandidate start = rounded.get();
    Optional<Certificate> best = runWithinBudget(() -> buildCertificate(points, start, budget));
    if (best.isEmpty() && bias) {
      best =
          runWithinBudget(
              () -> buildCertificate(points, solveStandardized(data, start, budget), budget));
    }
    if (best.isPresent() && !(best.get() instanceof Separable)) {
      return best;
    }
    boolean isTight = best.isPresent() && ((Separable) best.get()).isTight();
    OperationBudget exactBudget =
        best.isEmpty()
            ? budget
            : new OperationBudget(isTight ? REFINEMENT_OPERATIONS : maxOperations / 10);
    Optional<Certificate> exact =
        runWithinBudget(
            () ->
                buildCertificate(
                    points, ExactSolver.solve(points, start, exactBudget), exactBudget));
    return exact.isPresent() ? exact : best;
  }

  private static Optional<Certificate> buildCertificate(
      LinearPointSet points, CertificateCandidate candidate, OperationBudget budget) {
    return candidate.hasSeparator()
        ? CertificateBuilder.buildSeparable(points, candidate).map(Certificate.class::cast)
        : ExactSolver.solveWitness(points, candidate, budget)
            .map(witness -> CertificateBuilder.buildNotSeparable(points, witness));
  }

  /** Shifting and scaling columns changes the margin, but neither the verdict nor a witness. */
  private static CertificateCandidate solveStandardized(
      Dataset data, CertificateCandidate raw, OperationBudget budget) {
    Scaling scaling = Scaling.of(data);
    CertificateCandidate result =
        DoublePrecisionSolver.solve(new LinearPointSet(scaling.apply(data), true), budget);
    return result.hasSeparator()
        ? new CertificateCandidate(
            raw.rows(), raw.weights(), toRawUnits(result.separator(), scaling))
        : result;
  }

  private static List<BigDecimal> toRawUnits(List<BigDecimal> standardized, Scaling scaling) {
    double[] means = scaling.means();
    double[] deviations = scaling.deviations();
    List<BigDecimal> raw = new ArrayList<>();
    BigDecimal offset = standardized.get(means.length);
    for (int j = 0; j < means.length; j++) {
      raw.add(
          deviations[j] == 0
              ? BigDecimal.ZERO
              : standardized.get(j).divide(new BigDecimal(deviations[j]), MathContext.DECIMAL128));
      offset = offset.subtract(raw.get(j).multiply(new BigDecimal(means[j])));
    }
    raw.add(offset);
    return raw;
  }

  private static <T> Optional<T> runWithinBudget(Supplier<Optional<T>> step) {
    try {
      return step.get();
    } catch (OperationBudget.BudgetExceededException budgetExceeded) {
      return Optional.empty();
    }
  }
}
