package perceptron.core.learners;

import java.util.List;
import perceptron.core.Options;
import perceptron.core.learners.Parameter.Range;

/**
 * Passive-aggressive learning (Crammer, Dekel, Keshet, Shalev-Shwartz and Singer 2006): the
 * minimum-norm update that reduces the hinge loss ℓ = 1 − w·z to zero. {@link One} and {@link Two}
 * limit the step, for noisy data.
 */
public sealed class PassiveAggressive implements StepLearner {
  public static final Parameter C =
      Parameter.of("C", "how aggressive a step may be", Range.POSITIVE, 1, 0.001, 0.03);

  @Override
  public String name() {
    return "pa";
  }

  @Override
  public String summary() {
    return "passive-aggressive: steps to a margin of 1";
  }

  @Override
  public double step(Visit visit) {
    return computeHingeLoss(visit) / visit.squaredLength();
  }

  /** A longer step would exceed the margin of 1, and one over twice as long would diverge. */
  @Override
  public final double maxStep(Visit visit) {
    return computeHingeLoss(visit) / visit.squaredLength();
  }

  private static double computeHingeLoss(Visit visit) {
    return 1 - visit.margin();
  }

  @Override
  public final double threshold(Options options) {
    return 1;
  }

  @Override
  public final boolean triggers(Visit visit) {
    return computeHingeLoss(visit) > 0 && visit.squaredLength() > 0;
  }

  @Override
  public final boolean settles() {
    return false;
  }

  /** PA-I: τ = min(C, ℓ/‖z‖²). */
  public static final class One extends PassiveAggressive {
    @Override
    public String name() {
      return "pa1";
    }

    @Override
    public String summary() {
      return "passive-aggressive, with steps of at most C";
    }

    @Override
    public List<Parameter> parameters() {
      return List.of(C);
    }

    @Override
    public double step(Visit visit) {
      return Math.min(visit.get(C), computeHingeLoss(visit) / visit.squaredLength());
    }
  }

  /** PA-II: τ = ℓ/(‖z‖² + 1/(2C)). */
  public static final class Two extends PassiveAggressive {
    @Override
    public String name() {
      return "pa2";
    }

    @Override
    public String summary() {
      return "passive-aggressive, with steps damped by 1/(2C)";
    }

    @Override
    public List<Parameter> parameters() {
      return List.of(C);
    }

    @Override
    public double step(Visit visit) {
      return computeHingeLoss(visit) / (visit.squaredLength() + 1 / (2 * visit.get(C)));
    }
  }
}
