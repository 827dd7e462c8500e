package perceptron.bench.study;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import perceptron.bench.FormsBenchmark;
import perceptron.bench.LearnerBenchmark;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Split;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.dual.AutoTrainer;
import perceptron.lab.internal.Workload;
import perceptron.report.internal.Wording;

/** Times every learner on one data set, and says how well each does. */
record LearnersStudy(Timer timer, Consumer<String> notes, String plugins) {
  String on(String source, long epochs, long seed) throws RunnerException {
    Split split = LearnerBenchmark.split(FormsBenchmark.read(source), seed);
    Learners known = LearnerBenchmark.learners(plugins);
    List<String> named = timer.values("learner");
    Table table = new Table("learner", "epochs", "updates", "accuracy", "fit", "predict", "MB");
    StringBuilder leftOut = new StringBuilder();
    for (Learner learner :
        named.isEmpty() ? known.all() : named.stream().map(known::named).toList()) {
      Options options = LearnerBenchmark.options(learner, epochs, seed);
      Run run;
      try {
        if (named.isEmpty() && Workload.of(split.train()).isTooSlow(options)) {
          throw new InvalidInputException(
              "It would be slow on this much data. Name it, as in --learner "
                  + learner.name()
                  + ".");
        }
        notes.accept("The " + learner.name() + " learner");
        run = new AutoTrainer(options).fit(split.train());
      } catch (InvalidInputException unsuited) {
        leftOut.append("Left out: %s. %s\n".formatted(learner.name(), unsuited.getMessage()));
        continue;
      }
      Map<String, ?> parameters =
          Map.of(
              "source",
              source,
              "learner",
              learner.name(),
              "plugins",
              plugins,
              "epochs",
              epochs,
              "seed",
              seed);
      Timer.Timing fit = timer.time(LearnerBenchmark.class, "fit", parameters);
      table.add(
          learner.name(),
          run.epochs(),
          run.updates(),
          Wording.percent(Evaluation.of(run.model(), split.test()).accuracy()),
          fit.millis(),
          timer.time(LearnerBenchmark.class, "predict", parameters).millis(),
          fit.bytesAllocated() / 1e6);
    }
    return """
        The learners, each in its own order, trained on %s and tested on %s. Times are in milliseconds.

        %s
        "MB" is all that a fit allocates.
        %s"""
        .formatted(
            Wording.count(split.train().size(), "row"),
            split.test().equals(split.train())
                ? "the same"
                : Wording.count(split.test().size()) + " others",
            table,
            leftOut);
  }
}
