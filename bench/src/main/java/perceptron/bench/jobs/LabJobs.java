package perceptron.bench.jobs;

import static perceptron.bench.jobs.Jobs.CLASSIC;
import static perceptron.bench.jobs.Jobs.EPOCHS;
import static perceptron.bench.jobs.Jobs.REPEATS;
import static perceptron.bench.jobs.Jobs.learner;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Polynomial;
import perceptron.lab.Candidates;
import perceptron.lab.Comparison;
import perceptron.lab.Leaderboard;
import perceptron.lab.Recipe;
import perceptron.theory.Certifier;

/** The default recipe, certificates, tuning and comparisons. */
final class LabJobs {
  private LabJobs() {}

  private static Job onRows(String name, Function<Dataset, Object> call, String command) {
    List<String> words = List.of(command.split(" "));
    return Job.of(
            name,
            CLASSIC,
            input -> {
              Dataset data = input.read();
              return () -> call.apply(data);
            })
        .asCommand(
            input -> Stream.concat(words.stream(), Stream.of(input.file().toString())).toList());
  }

  static Stream<Job> all() {
    Candidates pa1 =
        Candidates.usual()
            .withOptions(CLASSIC)
            .withLearners(List.of(learner("pa1").learner()))
            .withKernels(List.of("linear"));
    List<Options> rivals = List.of(CLASSIC.withOrder(Order.SHUFFLED), learner("averaged"));
    String epochs = " --max-epochs " + EPOCHS;
    return Stream.of(
        onRows("recipe", Recipe::of, "train"),
        onRows("certify", new Certifier()::certify, "certify"),
        onRows(
                "certify-poly",
                new Certifier().withKernel(new Polynomial(2))::certify,
                "certify --kernel poly")
            .onATenthOfTheRows()
            .onTwoFeatures(),
        onRows("tune", Leaderboard::of, "tune").onATenthOfTheRows().onATenthOfTheRows(),
        onRows(
                "tune-pa1",
                data ->
                    Leaderboard.of(
                        data, pa1, Leaderboard.USUAL_FOLDS, AutoTrainer::new, share -> {}),
                "tune --learner pa1 --kernel linear" + epochs)
            .onATenthOfTheRows()
            .against("tune", "pa1"),
        onRows(
                "compare",
                data -> Comparison.of(data, rivals, REPEATS),
                "compare --learner classic,averaged --repeat " + REPEATS + epochs)
            .onATenthOfTheRows()
            .against("compare", "shuffled"));
  }
}
