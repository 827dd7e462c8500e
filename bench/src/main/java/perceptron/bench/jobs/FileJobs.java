package perceptron.bench.jobs;

import static perceptron.bench.jobs.Jobs.CLASSIC;
import static perceptron.bench.jobs.Jobs.GAUSSIAN;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.internal.util.EnumNames;
import perceptron.io.ModelFile;
import perceptron.report.Plot;
import perceptron.report.Replay;

/** Each reader, model files, plots and reports. */
final class FileJobs {
  private FileJobs() {}

  static Stream<Job> all() {
    return Stream.concat(readers(), output());
  }

  /** As a process, a reader has to train too, so it does so for one epoch. */
  private static Stream<Job> readers() {
    return Stream.of(Format.values())
        .map(
            format -> {
              Job job =
                  Job.of(
                          "read-" + EnumNames.format(format),
                          CLASSIC.withMaxEpochs(1),
                          input -> input::read)
                      .on(format)
                      .asCommand(Job.Input::train);
              return format == Format.XLSX
                  ? job.onATenthOfTheRows()
                  : format == Format.IDX ? job : job.against("read", "classic");
            });
  }

  private static Stream<Job> output() {
    Job write =
        Job.of(
            "model-write",
            GAUSSIAN,
            input -> {
              Model model = input.model();
              return written(input.beside("model.json"), path -> ModelFile.write(model, path));
            });
    Job read =
        Job.of(
            "model-read",
            GAUSSIAN,
            input -> {
              Path saved = input.savedModel();
              return () -> ModelFile.read(saved);
            });
    return Stream.of(
        write
            .asCommand(input -> input.train("--model", input.beside("model.json").toString()))
            .onATenthOfTheRows(),
        read.onATenthOfTheRows(),
        picture("plot-svg", "plot.svg", CLASSIC),
        picture("plot-png", "plot.png", CLASSIC),
        picture("plot-gif", "plot.gif", CLASSIC),
        picture("plot-rbf", "plot.svg", GAUSSIAN).onATenthOfTheRows().onTwoFeatures(),
        picture("report", "report.html", CLASSIC),
        picture("report-rbf", "report.html", GAUSSIAN).onATenthOfTheRows().onTwoFeatures());
  }

  private static Job picture(String name, String file, Options options) {
    boolean page = file.endsWith(".html");
    return Job.of(
            name,
            options,
            input -> {
              Dataset data = input.read();
              Run run = input.trainer().fit(data);
              return written(
                  input.beside(file),
                  page ? Replay.of(run, data)::write : Plot.of(run, data)::write);
            })
        .asCommand(
            input -> input.train(page ? "--report" : "--plot", input.beside(file).toString()));
  }

  private static Supplier<Object> written(Path path, Consumer<Path> writer) {
    return () -> {
      writer.accept(path);
      return path;
    };
  }
}
