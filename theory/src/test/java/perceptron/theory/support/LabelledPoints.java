package perceptron.theory.support;

import java.util.List;
import perceptron.core.Dataset;

/**
 * Small labelled points, as a counter-example prints them.
 *
 * @param exponents column j is multiplied by 10^exponents[j]
 */
public record LabelledPoints(
    List<List<Integer>> points, List<Integer> labels, List<Integer> exponents) {
  public Dataset toDataset() {
    double[][] x = new double[points.size()][exponents.size()];
    for (int i = 0; i < x.length; i++) {
      for (int j = 0; j < exponents.size(); j++) {
        x[i][j] = Double.parseDouble(points.get(i).get(j) + "e" + exponents.get(j));
      }
    }
    return Dataset.of(x, labels.stream().mapToInt(Integer::intValue).toArray());
  }

  /** The same rows times a power of ten. */
  public LabelledPoints scaleByPowerOfTen(int exponent) {
    return new LabelledPoints(
        points, labels, exponents.stream().map(each -> each + exponent).toList());
  }

  public boolean hasDuplicates() {
    return points.stream().distinct().count() < points.size();
  }

  public boolean hasExtremeScale() {
    return exponents.stream().anyMatch(exponent -> Math.abs(exponent) >= 6);
  }
}
