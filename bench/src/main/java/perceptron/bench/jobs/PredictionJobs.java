package perceptron.bench.jobs;

import static perceptron.bench.jobs.Jobs.CLASSIC;
import static perceptron.bench.jobs.Jobs.GAUSSIAN;
import static perceptron.bench.jobs.Jobs.STANDARDIZED;
import static perceptron.bench.jobs.Jobs.learner;
import static perceptron.bench.jobs.Jobs.rowByRow;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Model;
import perceptron.core.Options;

/** Each kind of model, on many rows and on one. */
final class PredictionJobs {
  private PredictionJobs() {}

  static Stream<Job> all() {
    Stream<Job> evaluation =
        Stream.of(
            withModel("evaluate", CLASSIC, (model, data) -> () -> Evaluation.of(model, data))
                .asCommand(input -> withSavedModel("evaluate", input))
                .against("evaluate", "classic"));
    return Stream.of(
            predict("", CLASSIC, job -> job, "classic"),
            predict("-standardized", STANDARDIZED, job -> job, "standardized"),
            predict("-classes", CLASSIC, Job::onFiveTimesTheClasses, "classic"),
            predict("-rbf", GAUSSIAN, Job::onATenthOfTheRows, ""),
            predict("-voted", learner("voted"), Job::onATenthOfTheRows, ""),
            predict("-sparse", CLASSIC, job -> job.on(Format.LIBSVM), "classic").limit(1),
            evaluation)
        .flatMap(jobs -> jobs);
  }

  /** Of all the rows at once, and of one. */
  private static Stream<Job> predict(
      String kind, Options options, UnaryOperator<Job> data, String estimator) {
    Job all =
        withModel("predict" + kind, options, (model, rows) -> () -> model.predict(rows.rows()))
            .asCommand(input -> withSavedModel("predict", input));
    Job one =
        withModel(
            "predict-row" + kind,
            options,
            (model, rows) -> rowByRow(rows, (x, label) -> model.predict(x)));
    return (estimator.isEmpty()
            ? Stream.of(all, one)
            : Stream.of(all.against("predict", estimator), one.against("predict-row", estimator)))
        .map(data);
  }

  private static Job withModel(
      String name, Options options, BiFunction<Model, Dataset, Supplier<Object>> call) {
    return Job.of(name, options, input -> call.apply(input.model(), input.read()));
  }

  private static List<String> withSavedModel(String command, Job.Input input) {
    return List.of(command, input.savedModel().toString(), input.file().toString());
  }
}
