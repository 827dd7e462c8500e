package perceptron.dual;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.learners.Learners;

/** Generates overlapping Gaussian clusters, one for each class. */
final class BlobFixtures {
  private BlobFixtures() {}

  /** Values have {@code places} decimal places, and about a third of the values zero. */
  static Dataset generateData(int n, int d, int classCount, int places, long seed) {
    Random random = new Random(seed);
    double[][] centres = new double[classCount][];
    Arrays.setAll(centres, c -> random.doubles(d, -2, 2).toArray());
    int[] labels =
        IntStream.range(0, n).map(i -> i < classCount ? i : random.nextInt(classCount)).toArray();
    double scale = Math.pow(10, places);
    double[][] x = new double[n][d];
    for (int i = 0; i < n; i++) {
      double[] centre = centres[labels[i]];
      Arrays.setAll(
          x[i],
          j ->
              random.nextInt(3) == 0
                  ? 0
                  : Math.rint(scale * (centre[j] + Math.sqrt(d) / 2 * random.nextGaussian()))
                          / scale
                      + 0.0);
    }
    return Dataset.of(x, labels);
  }

  static Options createOptions(String learner, String kernel) {
    Kernel selectedKernel =
        kernel.equals("rbf") ? Rbf.ofGamma(0.05) : Kernels.named(kernel, Map.of());
    return Options.defaults()
        .withLearner(Learners.installed().named(learner))
        .withKernel(selectedKernel);
  }
}
