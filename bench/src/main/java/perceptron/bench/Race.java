package perceptron.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.Trainer;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Classic;
import perceptron.dual.AutoTrainer;
import perceptron.dual.DualTrainer;
import perceptron.io.DataFile;

/** The jobs on which training is compared with scikit-learn, each with the speed-up aimed for. */
public enum Race {
  SONAR_DUAL("sonar, dual", 208, 60, 1_000_000, 20),
  SONAR_PRIMAL("sonar, primal", 208, 60, 1_000_000, 4),
  NARROW("100,000 x 2", 100_000, 2, 30, 10),
  SMALL("5,000 x 20", 5_000, 20, 200, 6),
  SEPARABLE("200,000 x 100", 200_000, 100, 20, 3),
  NOISY("200,000 x 100, 5 % flipped", 200_000, 100, 20, 2),
  SHUFFLED("200,000 x 100, shuffled", 200_000, 100, 20, 3),
  AVERAGED("200,000 x 100, averaged", 200_000, 100, 20, 3),
  WIDE("60,000 x 784", 60_000, 784, 10, 3),
  SPARSE("200,000 x 50,000, sparse", 200_000, 50_000, 10, 2),
  MNIST("MNIST's test set, 10 classes", 10_000, 784, 10, 4);

  private static final int VALUES_IN_SPARSE_ROW = 75;

  public final String title;
  public final double goal;
  private final int rows;
  private final int features;
  private final int mostEpochs;

  Race(String title, int rows, int features, int mostEpochs, double goal) {
    this.title = title;
    this.rows = rows;
    this.features = features;
    this.mostEpochs = mostEpochs;
    this.goal = goal;
  }

  /**
   * Sonar, MNIST, or standard normal rows labelled by a random hyperplane, with no gap around it.
   *
   * @param mnist the folder that holds the two gzipped files of its test set
   */
  public Dataset data(long seed, String mnist) {
    if (this == MNIST) {
      return DataFile.at(Path.of(mnist, "t10k-images-idx3-ubyte.gz"))
          .withLabels(Path.of(mnist, "t10k-labels-idx1-ubyte.gz"))
          .read();
    }
    if (this == SONAR_DUAL || this == SONAR_PRIMAL) {
      return DataFile.sample("sonar").read();
    }
    SplittableRandom random = new SplittableRandom(seed);
    double[] truth = new double[features + 1];
    for (int j = 0; j <= features; j++) {
      truth[j] = random.nextGaussian();
    }
    if (this == SPARSE) {
      return sparse(truth, random);
    }
    DMatrixRMaj x = new DMatrixRMaj(rows, features);
    int[] labels = new int[rows];
    for (int i = 0; i < rows; i++) {
      double score = truth[features];
      for (int j = 0; j < features; j++) {
        x.data[i * features + j] = random.nextGaussian();
        score += truth[j] * x.data[i * features + j];
      }
      labels[i] = (score > 0) != (this == NOISY && random.nextInt(20) == 0) ? 1 : 0;
    }
    if (this == NARROW) {
      pinchTheMargin(x, labels, truth);
    }
    return Dataset.of(x, labels);
  }

  private Dataset sparse(double[] truth, SplittableRandom random) {
    List<Row> xs =
        Stream.generate(
                () ->
                    Row.sparse(
                        features,
                        random
                            .ints(0, features)
                            .distinct()
                            .limit(VALUES_IN_SPARSE_ROW)
                            .sorted()
                            .toArray(),
                        DoubleStream.generate(random::nextGaussian)
                            .limit(VALUES_IN_SPARSE_ROW)
                            .toArray()))
            .limit(rows)
            .toList();
    return Dataset.of(
        Rows.of(features, xs),
        xs.stream().mapToInt(x -> x.dot(truth) + truth[features] > 0 ? 1 : 0).toArray());
  }

  /** Two rows face each other across the line, or a lucky run would converge in a few epochs. */
  private static void pinchTheMargin(DMatrixRMaj x, int[] labels, double[] line) {
    for (int row = 0; row < 2; row++) {
      double along = ((row - 0.5) * 1e-9 - line[2]) / (line[0] * line[0] + line[1] * line[1]);
      x.set(row, 0, along * line[0]);
      x.set(row, 1, along * line[1]);
      labels[row] = row;
    }
  }

  public Options options() {
    return Options.defaults()
        .withLearner(this == AVERAGED ? new Averaged() : new Classic())
        .withMaxEpochs(mostEpochs)
        .withOrder(this == SHUFFLED ? Order.SHUFFLED : Order.CYCLIC);
  }

  /** The peer, as {@code jobs.py} calls it. */
  public String estimator() {
    return this == SHUFFLED ? "shuffled" : this == AVERAGED ? "averaged-in-order" : "classic";
  }

  public Trainer trainer() {
    return switch (this) {
      case SONAR_DUAL -> new DualTrainer(options());
      case SONAR_PRIMAL -> new PrimalTrainer(options());
      default -> new AutoTrainer(options());
    };
  }
}
