package perceptron.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Split;
import perceptron.core.learners.Averaged;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Rbf;
import perceptron.io.DataFile;
import perceptron.report.Plot;

/**
 * A kernel and ten classes: handwritten digits. It trains on the first 8,000 images of MNIST's test
 * set, and scores the last 2,000. Notice how much the Gaussian kernel gains on the linear one.
 *
 * <p>Give it the paths of {@code t10k-images-idx3-ubyte.gz} and {@code t10k-labels-idx1-ubyte.gz}.
 */
public final class Example6Digits {

  private Example6Digits() {}

  public static void main(String[] args) throws IOException {
    if (args.length < 2) {
      System.err.println(
          "Give MNIST's gzipped file of test images, and then that of their labels.");
      System.exit(2);
    }
    Dataset digits = DataFile.at(Path.of(args[0])).withLabels(Path.of(args[1])).read();
    Split split = Split.last(digits, 2000);

    Path folder = Files.createDirectories(Path.of(args.length > 2 ? args[2] : "plots"));
    for (Kernel kernel : List.of(Kernel.linear(), new Rbf())) {
      Options options = Options.defaults().withLearner(new Averaged()).withKernel(kernel);
      Run run = new AutoTrainer(options).fit(split.train());
      System.out.println(kernel.name() + ": " + Evaluation.of(run.model(), split.test()));
      Path picture = folder.resolve("digits-" + kernel.name() + ".svg");
      Plot.of(run, split.train()).withTest(split.test()).write(picture);
      System.out.println("  see " + picture);
    }
  }
}
