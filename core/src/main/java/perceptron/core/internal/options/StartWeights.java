package perceptron.core.internal.options;

import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Start;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.RandomStreams;
import perceptron.core.learners.WeightLearner;

/** The weights (w₀, b₀) that a run with the given options and d features starts from. */
public final class StartWeights {
  private static final double RANDOM_START_DEVIATION = 0.01;

  private StartWeights() {}

  public static Hyperplane createHyperplane(Options options, int d) {
    return Hyperplanes.fromAugmented(createAugmented(options, d));
  }

  /** Returns the weights followed by the bias. */
  public static double[] createAugmented(Options options, int d) {
    double[] w;
    if (options.start() instanceof Start.At given) {
      w = Hyperplanes.toAugmented(given.hyperplane());
      if (w.length != d + 1) {
        throw new InvalidInputException(
            "The start needs one weight for each feature (%s), but has %s."
                .formatted(d, w.length - 1));
      }
      if (!options.bias() && w[d] != 0) {
        throw new InvalidInputException(
            "A run without a bias requires a start bias of 0, but it is " + w[d] + ".");
      }
    } else if (options.start() instanceof Start.Random) {
      w = RandomStreams.forStart(options.seed()).nextGaussians(d + 1, RANDOM_START_DEVIATION);
      w[d] = options.bias() ? w[d] : 0;
    } else {
      w = new double[d + 1];
    }
    if (options.learner() instanceof WeightLearner learner) {
      learner.start(options, w);
    }
    return w;
  }
}
