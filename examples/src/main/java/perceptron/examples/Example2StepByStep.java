package perceptron.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Trainer;
import perceptron.dual.DualTrainer;
import perceptron.report.Plot;
import perceptron.report.Replay;
import perceptron.report.TableFormat;
import perceptron.report.Trace;

/**
 * The worked example of Li Hang's <i>Statistical Learning Methods</i>, chapter 2, one update at a
 * time. Notice that both forms update on the same rows, and that w = 2·(3, 3) − 5·(1, 1).
 */
public final class Example2StepByStep {
  private Example2StepByStep() {}

  public static void main(String[] args) throws IOException {
    Dataset book = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, +1, +1, -1);
    Options options = Options.defaults();

    for (Trainer trainer : List.of(new PrimalTrainer(options), new DualTrainer(options))) {
      Trace trace = new Trace(book, options);
      Run run = trainer.fit(book, trace);

      System.out.println("The " + run.form() + " form:");
      System.out.println(trace.table(run.form(), TableFormat.TEXT));
      System.out.println(run + "\n");
    }

    Run run = new PrimalTrainer(options).fit(book);
    Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "plots"));
    Plot.of(run, book).write(folder.resolve("book.gif"));
    Replay.of(run, book).withName("sample:book").write(folder.resolve("book.html"));
    System.out.println("See book.gif and book.html in " + folder);
  }
}
