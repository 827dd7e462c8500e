package perceptron.lab;

import java.util.OptionalDouble;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.Scaling;
import perceptron.dual.Polynomial;
import perceptron.theory.Certificate;
import perceptron.theory.Certificate.Bounded;
import perceptron.theory.Certificate.NotSeparable;
import perceptron.theory.Certificate.Separable;
import perceptron.theory.Certifier;

/** The separability certificate for a dataset under given training options. */
public final class Diagnosis {
  private final Dataset data;
  private final Options options;
  private final Certifier certifier;
  private final Certificate certificate;

  Diagnosis(Dataset data, Options options, Certifier certifier) {
    this.data = data;
    this.options = options;
    this.certifier = certifier.withBias(options.bias()).withKernel(options.kernel());
    this.certificate = options.standardize() ? certifyStandardized() : this.certifier.certify(data);
  }

  /** Of the options, only the bias, the kernel and standardising matter. */
  public static Diagnosis of(Dataset data, Options options) {
    return new Diagnosis(data, options, new Certifier());
  }

  /** The same, with a budget of about {@code effort} multiplications. */
  public static Diagnosis of(Dataset data, Options options, double effort) {
    return new Diagnosis(data, options, new Certifier().withEffort(effort));
  }

  /**
   * Rounding can make collinear rows separable once standardised. So if standardising cannot change
   * the verdict, a witness on the unscaled rows takes precedence.
   */
  private Certificate certifyStandardized() {
    try {
      if (isAffineInvariant() && certifier.certify(data) instanceof NotSeparable unscaledWitness) {
        return unscaledWitness;
      }
    } catch (InvalidInputException invalidInput) {
      // Standardising avoids an overflow, and any other error is thrown again below.
    }
    return certifier.certify(standardizeData());
  }

  private Dataset standardizeData() {
    return Scaling.of(data).apply(data);
  }

  /** Whether shifting and scaling columns leaves the hypothesis class unchanged. */
  private boolean isAffineInvariant() {
    return options.kernel() instanceof Polynomial poly
        ? poly.offset() > 0 || (poly.degree() == 1 && options.bias())
        : options.kernel().isLinear() && options.bias();
  }

  /** The kernel as training would use it, with any unset parameter fitted to the rows. */
  public Kernel kernel() {
    Kernel kernel = options.kernel();
    return kernel.fittedTo((options.standardize() ? standardizeData() : data).rows());
  }

  public Dataset data() {
    return data;
  }

  public Options options() {
    return options;
  }

  /** If the options standardise, all but a witness is of the standardised rows. */
  public Certificate certificate() {
    return certificate;
  }

  boolean isProvedSeparable() {
    return certificate instanceof Bounded;
  }

  boolean isProvedNotSeparable() {
    return certificate instanceof NotSeparable;
  }

  /**
   * For rows that a hyperplane separates, and that are not standardised: Novikoff's bound if they
   * were. Costs a second search.
   */
  public OptionalDouble boundIfStandardized() {
    return !options.standardize()
            && certificate instanceof Separable
            && certifier.certify(standardizeData()) instanceof Separable scaled
        ? OptionalDouble.of(scaled.bound())
        : OptionalDouble.empty();
  }
}
