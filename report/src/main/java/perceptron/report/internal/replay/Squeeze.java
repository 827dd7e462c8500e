package perceptron.report.internal.replay;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import perceptron.core.Hyperplane;
import perceptron.core.Model;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.report.internal.space.Exhibit;
import perceptron.theory.Certificate;

/**
 * The terms of Novikoff's proof after k updates: kγ ≤ u·w ≤ ‖w‖ ≤ R√k, where u is the unit
 * separator of widest margin and w includes the bias. A rate η, a start w₀ and a threshold θ make
 * the ends u·w₀ + ηkγ and √(‖w₀‖² + k(η²R² + 2ηθ)).
 */
final class Squeeze {
  private final Exhibit exhibit;
  private final int scorer;
  private final Certificate.Bounded proof;
  private final double eta;
  private final double theta;
  private final Measures start;

  private record Measures(double alongU, double length) {}

  Squeeze(Exhibit exhibit, int scorer, Certificate.Bounded proof) {
    this.exhibit = exhibit;
    this.scorer = scorer;
    this.proof = proof;
    this.eta = exhibit.options().rate();
    this.theta = exhibit.options().learner().threshold(exhibit.options());
    this.start = measure(Rerun.start(exhibit), new double[exhibit.data().size()]);
  }

  List<String> names() {
    String rate = eta == 1 ? "" : "η";
    return start.length == 0 && theta == 0
        ? List.of(rate + "kγ", "u·w", "‖w‖", rate + "R√k")
        : List.of(
            "u·w₀ + ηkγ",
            "u·w",
            "‖w‖",
            theta == 0 ? "√(‖w₀‖² + kη²R²)" : "√(‖w₀‖² + k(η²R² + 2ηθ))");
  }

  List<Double> after(long k, Model model, double[] alphas) {
    Measures now = measure(model, alphas);
    double growth = Math.hypot(eta * proof.radius(), Math.sqrt(2 * eta * theta));
    return List.of(
        start.alongU + eta * (double) k * proof.marginLower(),
        now.alongU,
        now.length,
        Math.hypot(start.length, Math.sqrt((double) k) * growth));
  }

  private Measures measure(Model model, double[] alphas) {
    if (proof instanceof Certificate.Separable separable) {
      DMatrixRMaj u = new DMatrixRMaj(Hyperplanes.toAugmented(separable.hyperplane()));
      NormOps_DDRM.normalizeF(u);
      Hyperplane now = model.asLinear().orElseThrow().learnedHyperplanes().get(scorer);
      DMatrixRMaj w = new DMatrixRMaj(Hyperplanes.toAugmented(now));
      return new Measures(CommonOps_DDRM.dot(u, w), NormOps_DDRM.normF(w));
    }
    // With u = γ Σ cᵢzᵢ and w = Σ αᵢzᵢ, both products need only the margins w·zᵢ.
    List<BigDecimal> c = ((Certificate.SeparableByKernel) proof).coefficients();
    int[] used =
        IntStream.range(0, alphas.length)
            .filter(i -> alphas[i] != 0 || c.get(i).signum() != 0)
            .toArray();
    double[][] scores = model.scores(exhibit.data().rows().select(used));
    double alongU = 0;
    double squared = 0;
    for (int k = 0; k < used.length; k++) {
      double margin = exhibit.y(used[k], scorer) * scores[k][scorer];
      alongU += proof.marginLower() * c.get(used[k]).doubleValue() * margin;
      squared += alphas[used[k]] * margin;
    }
    return new Measures(alongU, Math.sqrt(Math.max(0, squared)));
  }
}
