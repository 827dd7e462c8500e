package perceptron.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Split;
import perceptron.core.Trainer;
import perceptron.dual.DualTrainer;
import perceptron.io.DataFile;
import perceptron.report.Plot;

/**
 * Setosa against versicolor, trained on 80 flowers and tested on 20.
 *
 * <p>Notice that every run converges, yet with two columns a third of the splits miss a test
 * flower. The perceptron stops at the first line that separates the rows it has seen, however close
 * it runs.
 */
public final class Example3Iris {
  private static final int SPLITS = 100;

  private Example3Iris() {}

  public static void main(String[] args) throws IOException {
    Dataset flowers = DataFile.sample("iris").read().keepClasses("Iris-setosa", "Iris-versicolor");

    Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "plots"));
    for (Dataset data : List.of(flowers.keepFeatures("sepal_length", "sepal_width"), flowers)) {
      System.out.println(data.dimension() + " columns");

      Split split = Split.stratified(data, 0.2, 1);
      for (Trainer trainer : List.of(new PrimalTrainer(), new DualTrainer())) {
        Run run = trainer.fit(split.train());
        double accuracy = Evaluation.of(run.model(), split.test()).accuracy();
        System.out.println("  " + run.form() + ": " + run);
        System.out.println("  test accuracy " + Math.round(100 * accuracy) + " %");
      }

      Path picture = folder.resolve("iris-" + data.dimension() + ".svg");
      Plot.of(new PrimalTrainer().fit(split.train()), split.train())
          .withTest(split.test())
          .write(picture);
      System.out.println("  see " + picture);

      int perfect = 0;
      for (int seed = 1; seed <= SPLITS; seed++) {
        Split other = Split.stratified(data, 0.2, seed);
        Run run = new PrimalTrainer().fit(other.train());
        perfect += Evaluation.of(run.model(), other.test()).errors() == 0 ? 1 : 0;
      }
      System.out.println("  100 % on " + perfect + " of " + SPLITS + " splits");
    }
  }
}
