package perceptron.theory.support;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Expansion;
import perceptron.core.Kernel;
import perceptron.core.KernelModel;
import perceptron.core.Model;
import perceptron.core.Row;
import perceptron.dual.Polynomial;

/**
 * A polynomial kernel's explicit feature map: φ(x) holds each product of {@code degree} entries of
 * (scale·x, constant). So a statement about the kernel's space can be checked on plain vectors.
 */
public record PolynomialFeatureMap(int degree, int scale, int constant) {
  /** x·x′, but run as any other kernel is. */
  public static final PolynomialFeatureMap LINEAR = new PolynomialFeatureMap(1, 1, 0);

  public Kernel createKernel() {
    return new Polynomial(degree, scale * scale, constant * constant);
  }

  private double[] mapFeatures(double[] x) {
    double[] factors =
        DoubleStream.concat(Arrays.stream(x).map(value -> scale * value), DoubleStream.of(constant))
            .toArray();
    double[] products = {1};
    for (int power = 0; power < degree; power++) {
      products =
          Arrays.stream(products)
              .flatMap(product -> Arrays.stream(factors).map(factor -> product * factor + 0.0))
              .toArray();
    }
    return products;
  }

  /** The rows φ(xᵢ), with the same labels. */
  public Dataset mapDataset(Dataset data) {
    return Dataset.of(
        IntStream.range(0, data.size())
            .mapToObj(i -> mapFeatures(data.row(i)))
            .toArray(double[][]::new),
        IntStream.range(0, data.size()).mapToObj(data::label).toList());
  }

  /** zᵢ = yᵢ(φ(xᵢ), 1). */
  public List<DecimalVector> computeSignedRows(Dataset data) {
    return DecimalVector.computeSignedRows(mapDataset(data), true);
  }

  /** βₖ(φ(xₖ), 1) for each slot k of a kernel model. */
  public List<DecimalVector> extractTerms(Model model) {
    KernelModel kernelModel = (KernelModel) model;
    int[] rows = kernelModel.expansions().get(0).rows();
    double[] beta = kernelModel.expansions().get(0).coefficients();
    return IntStream.range(0, rows.length)
        .mapToObj(
            k ->
                DecimalVector.of(mapFeatures(kernelModel.support().get(rows[k]).toArray()), 1)
                    .multiply(beta[k]))
        .toList();
  }

  /** The function f that a kernel model has learned, as weights and the model's own bias. */
  public DecimalVector extractWeights(Model model) {
    KernelModel kernelModel = (KernelModel) model;
    Expansion f = kernelModel.expansions().get(0);
    double[] w = new double[mapFeatures(new double[kernelModel.schema().features().size()]).length];
    for (int k = 0; k < f.rows().length; k++) {
      Row.of(mapFeatures(kernelModel.support().get(f.rows()[k]).toArray()))
          .addTo(w, f.coefficients()[k]);
    }
    return DecimalVector.of(w, f.bias());
  }
}
