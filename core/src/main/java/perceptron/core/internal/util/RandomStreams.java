package perceptron.core.internal.util;

import java.util.Random;
import java.util.SplittableRandom;

/**
 * Seeded randomness that is the same on every JDK. Each use of a seed has its own stream, so a
 * random start does not change the order, and the order is independent of the split.
 */
public final class RandomStreams {
  private final SplittableRandom random;

  private RandomStreams(long seed, int stream) {
    SplittableRandom root = new SplittableRandom(seed);
    for (int i = 0; i < stream; i++) {
      root = root.split();
    }
    random = root;
  }

  /** Each epoch has its own stream, so that a resumed run matches an uninterrupted one. */
  public static RandomStreams forOrder(long seed, long epoch) {
    return new RandomStreams(new SplittableRandom(seed).nextLong() + epoch, 0);
  }

  /** For a learner's own choices. Each visit has its own stream, for the same reason. */
  public static RandomStreams forLearner(long seed, long visit) {
    return new RandomStreams(new SplittableRandom(seed).nextLong() + visit, 5);
  }

  public static RandomStreams forStart(long seed) {
    return new RandomStreams(seed, 1);
  }

  public static RandomStreams forSplit(long seed) {
    return new RandomStreams(seed, 2);
  }

  public static RandomStreams forData(long seed) {
    return new RandomStreams(seed, 3);
  }

  public static RandomStreams forNoise(long seed) {
    return new RandomStreams(seed, 4);
  }

  /** Uniform on [0, 1). */
  public double nextDouble() {
    return random.nextDouble();
  }

  /** Uniform on 0 … bound − 1. */
  public int nextInt(int bound) {
    return random.nextInt(bound);
  }

  /** The Fisher–Yates shuffle. */
  public void shuffle(int[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int j = nextInt(i + 1);
      int value = values[i];
      values[i] = values[j];
      values[j] = value;
    }
  }

  /** Normal values with mean 0. */
  public double[] nextGaussians(int count, double deviation) {
    // Only java.util.Random specifies its normal values bit for bit.
    Random specified = new Random(random.nextLong());
    double[] values = new double[count];
    for (int i = 0; i < count; i++) {
      values[i] = deviation * specified.nextGaussian();
    }
    return values;
  }
}
