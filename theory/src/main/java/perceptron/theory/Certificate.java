package perceptron.theory;

import java.math.BigDecimal;
import java.util.List;
import perceptron.core.Hyperplane;
import perceptron.core.internal.util.Hyperplanes;

/**
 * Whether a hyperplane separates the classes, with the proof.
 *
 * <p>Write zᵢ = yᵢ(xᵢ, 1), with a 0 instead of the 1 if there is no bias. Exactly one of two
 * certificates exists (Gordan 1873): a vector w with w·zᵢ > 0 for every row, or weights λᵢ ≥ 0 that
 * sum to 1, with Σ λᵢzᵢ = 0. The radius R is the largest ‖zᵢ‖, and the margin γ is the largest
 * value that minᵢ w·zᵢ takes for a unit vector w. Every norm includes the bias.
 *
 * <p>Under a kernel, xᵢ stands for the row's image in the kernel's space, so zᵢ·zⱼ is Gᵢⱼ =
 * yᵢyⱼ(K(xᵢ, xⱼ) + 1).
 */
public sealed interface Certificate {
  /** The bounds for separable data, with or without a kernel. Each is rounded conservatively. */
  sealed interface Bounded extends Certificate {
    /** At least R. */
    double radius();

    /** At most γ. */
    double marginLower();

    /** At least γ. */
    double marginUpper();

    /** At least (R/γ)², the maximum update count of the perceptron from a zero start. */
    double bound();

    /** The support rows, with their λᵢ. */
    List<WeightedRow> support();

    /**
     * Whether the two bounds on γ agree to seven digits. They may not where R/γ exceeds 10¹⁰ on
     * large data, or 100 under a custom kernel. All claims still hold then, but the separator may
     * not have the maximum margin, and the support only bounds γ.
     */
    default boolean isTight() {
      return marginUpper() <= marginLower() * (1 + 1e-7);
    }
  }

  /**
   * A separating hyperplane, and bounds on the maximum margin. Each double is rounded
   * conservatively.
   *
   * @param separator the weights and then the bias, with as many digits as the proof needs, scaled
   *     so that the nearest rows score about ±1
   * @param radius at least R
   * @param marginLower at most γ: the separator's own margin
   * @param marginUpper at least γ: the norm of Σ λᵢzᵢ over the support
   * @param bound at least (R/γ)², the maximum update count of the perceptron from a zero start
   * @param support the support rows, with their λᵢ
   */
  record Separable(
      List<BigDecimal> separator,
      double radius,
      double marginLower,
      double marginUpper,
      double bound,
      List<WeightedRow> support)
      implements Bounded {
    public Separable {
      separator = List.copyOf(separator);
      support = List.copyOf(support);
    }

    /**
     * The separator in doubles. The conversion is lossless unless the proof needs over 15 digits.
     */
    public Hyperplane hyperplane() {
      return Hyperplanes.fromAugmented(
          separator.stream().mapToDouble(BigDecimal::doubleValue).toArray());
    }

    /** The maximum update count from {@code start} at {@code rate}: (R/γ)² + 2‖w₀‖/(ηγ). */
    public double boundFrom(Hyperplane start, double rate) {
      double norm = 0;
      for (double weight : Hyperplanes.toAugmented(start)) {
        norm = StrictMath.hypot(norm, weight);
      }
      double roundingAllowance = 1 + 1e-9;
      return norm == 0 ? bound : (bound + 2 * norm / rate / marginLower) * roundingAllowance;
    }
  }

  /**
   * A separator w = Σ cᵢzᵢ in a kernel's space. It gives x the score Σ cᵢyᵢ(K(xᵢ, x) + 1), without
   * the 1 if there is no bias. With m = minᵢ (Gc)ᵢ > 0, the bound is R²·cᵀGc/m².
   *
   * @param coefficients cᵢ for every row, with as many digits as the proof needs, scaled so that m
   *     is about 1
   */
  record SeparableByKernel(
      List<BigDecimal> coefficients,
      double radius,
      double marginLower,
      double marginUpper,
      double bound,
      List<WeightedRow> support)
      implements Bounded {
    public SeparableByKernel {
      coefficients = List.copyOf(coefficients);
      support = List.copyOf(support);
    }
  }

  /**
   * Rows that no hyperplane separates: at most d + 2, in a space of d dimensions. With a bias, each
   * class holds half of the weight, and the two weighted means coincide.
   *
   * @param radius at least R
   * @param witness rows with Σ λᵢzᵢ = 0
   */
  record NotSeparable(double radius, List<WeightedRow> witness) implements Certificate {
    public NotSeparable {
      witness = List.copyOf(witness);
    }
  }

  /** The search found no proof within its operation budget or its precision. */
  record Undecided(String reason) implements Certificate {}
}
