package perceptron.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import perceptron.core.Dataset;
import perceptron.core.Epoch;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.report.Plot;
import perceptron.theory.Generators;

/**
 * Pass (1) or fail (0) from two exam marks, by the step-function rule w += η(y − ŷ)x. The true rule
 * is a total of at least 120. Notice how near the learned line comes to it, and that accuracy need
 * not rise in every epoch.
 */
public final class Example4ExamMarks {
  private Example4ExamMarks() {}

  public static void main(String[] args) throws IOException {
    Dataset marks = Generators.examMarks(100, 3);
    Options options =
        Options.defaults()
            .withStandardize(true)
            .withRate(0.1)
            .withStart(Start.random())
            .withTies(Ties.POSITIVE);
    Observer printAccuracy =
        new Observer() {
          @Override
          public void onEpoch(Epoch epoch) {
            System.out.println("epoch " + epoch.number() + ": accuracy " + epoch.accuracy());
          }
        };
    Run run = new PrimalTrainer(options).fit(marks, printAccuracy);
    System.out.println(run);
    Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "plots"));
    Plot.of(run, marks).write(folder.resolve("exam-marks.svg"));
    System.out.println("See exam-marks.svg in " + folder);

    for (int[] student : new int[][] {{60, 70}, {80, 90}, {50, 50}, {70, 80}}) {
      String verdict = run.model().predict(student[0], student[1]).equals("1") ? "pass" : "fail";
      System.out.println("(" + student[0] + ", " + student[1] + "): " + verdict);
    }
  }
}
