package perceptron.bench.jobs;

import static perceptron.bench.jobs.Jobs.BATCH_ROWS;
import static perceptron.bench.jobs.Jobs.CLASSIC;
import static perceptron.bench.jobs.Jobs.GAUSSIAN;
import static perceptron.bench.jobs.Jobs.STANDARDIZED;
import static perceptron.bench.jobs.Jobs.learner;
import static perceptron.bench.jobs.Jobs.rowByRow;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Multiclass;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Trainer;
import perceptron.dual.Kernels;
import perceptron.dual.Rbf;
import perceptron.io.DataFile;

/** Each learner, kernel, order and kind of data, in a batch and online. */
final class TrainingJobs {
  /** For the orders in which an update may cost a whole pass. */
  private static final int UPDATES = 2_000;

  private TrainingJobs() {}

  static Stream<Job> all() {
    return Stream.of(learners(), settings(), online()).flatMap(jobs -> jobs);
  }

  private static Job fit(String name, Options options) {
    return Job.of(
            name,
            options,
            input -> {
              Dataset data = input.read();
              Trainer trainer = input.trainer();
              return () -> trainer.fit(data);
            })
        .asCommand(Job.Input::train);
  }

  private static Stream<Job> learners() {
    Stream<Job> withPeers =
        Stream.of("classic", "margin", "averaged", "pa", "pa1", "pa2")
            .map(name -> fit(name, learner(name)).against("fit", name));
    Stream<Job> slower =
        Stream.of("pocket", "voted", "second-order").map(name -> fit(name, learner(name)));
    Stream<Job> kernels =
        Stream.of(
            fit("winnow", learner("winnow")).on(Format.TEXT),
            fit("budget", learner("budget").withKernel(new Rbf())),
            fit("projectron", learner("projectron").withKernel(Rbf.ofWidth(2))),
            fit("poly", CLASSIC.withKernel(Kernels.named("poly", Map.of()))),
            fit("rbf", GAUSSIAN));
    return Stream.concat(withPeers, Stream.concat(slower, kernels).map(Job::onATenthOfTheRows));
  }

  private static Stream<Job> settings() {
    Stream<Job> orders =
        Stream.of(Order.values())
            .filter(order -> order != Order.CYCLIC && order != Order.SHUFFLED)
            .map(
                order ->
                    fit(
                        order.toString(),
                        order.makesPasses()
                            ? CLASSIC.withOrder(order)
                            : CLASSIC.withOrder(order).withMaxUpdates(UPDATES)))
            .map(job -> job.options().order().makesPasses() ? job : job.onATenthOfTheRows());
    return Stream.concat(
        orders,
        Stream.of(
            fit("shuffled", CLASSIC.withOrder(Order.SHUFFLED)).against("fit", "shuffled"),
            fit("float", CLASSIC.withArithmetic(Arithmetic.FLOAT)).against("fit", "classic"),
            fit("standardize", STANDARDIZED).against("fit", "standardized"),
            fit("class-weights", CLASSIC.withClassWeights(ClassWeights.BALANCED))
                .against("fit", "balanced"),
            fit("sparse", CLASSIC).on(Format.LIBSVM).against("fit", "classic"),
            fit("sparse-averaged", learner("averaged"))
                .on(Format.LIBSVM)
                .against("fit", "averaged"),
            fit("sparse-pa1", learner("pa1")).on(Format.LIBSVM).against("fit", "pa1"),
            fit("one-vs-rest", CLASSIC).onFiveTimesTheClasses().against("fit", "classic"),
            fit("sparse-one-vs-rest", CLASSIC)
                .on(Format.LIBSVM)
                .onFiveTimesTheClasses()
                .against("fit", "classic"),
            fit("joint", CLASSIC.withMulticlass(Multiclass.JOINT)).onFiveTimesTheClasses()));
  }

  private static Stream<Job> online() {
    Job batches =
        Job.of(
            "online-batches",
            CLASSIC,
            input -> {
              Dataset data = input.read();
              List<Dataset> parts =
                  IntStream.range(0, (data.size() + BATCH_ROWS - 1) / BATCH_ROWS)
                      .mapToObj(part -> data.keepRows(row -> row / BATCH_ROWS == part))
                      .toList();
              return () -> {
                OnlineRun run = input.trainer().online(data.schema());
                parts.forEach(run::learn);
                return run.model();
              };
            });
    Job row =
        Job.of(
            "online-row",
            CLASSIC,
            input -> {
              Dataset data = input.read();
              OnlineRun run = input.trainer().online(data.schema());
              return rowByRow(data, (x, label) -> run.learn(x, label));
            });
    Job stream =
        Job.of(
                "stream",
                CLASSIC.withMaxEpochs(1),
                input ->
                    () ->
                        new PrimalTrainer(input.job().options())
                            .fit(DataFile.at(input.file()).stream()))
            .asCommand(input -> input.train("--stream"));
    return Stream.of(
        batches.against("batches", "classic"),
        row.against("learn-row", "classic"),
        stream.against("stream", "classic"));
  }
}
