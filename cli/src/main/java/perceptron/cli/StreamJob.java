package perceptron.cli;

import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perceptron.core.Arithmetic;
import perceptron.core.DataStream;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.StopReason;
import perceptron.core.StreamRun;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.options.OptionValidator;
import perceptron.io.DataFile;
import perceptron.io.internal.Json;
import perceptron.lab.Experiment;
import perceptron.report.internal.FormChoice;

/**
 * {@code train --stream}: learns from a file of any size, and refuses what would need all its rows.
 */
record StreamJob(TrainingJob job, OutputOptions output, RunOutputs files) {
  String result(@Nullable Model earlier, Options given, Progress progress) {
    check(given, earlier != null);
    DataFile file = job.open(progress);
    DataStream rows = earlier == null ? file.stream() : file.streamFor(earlier);
    if (earlier == null) {
      ClassCount.requireSeveral(file, rows.classes());
    }
    Options options = job.training.withStart(given, rows.schema().features().size());
    progress.nameReading("Training, this pass");
    StreamRun run =
        Interruption.during(
            () ->
                earlier == null
                    ? Experiment.stream(rows, options)
                    : Experiment.resumeStream(earlier, rows, options));
    Model model = run.model();
    if (output.model != null) {
      files.writeModel(model, output.model);
    }
    progress.nameReading("Testing");
    Evaluation test =
        job.openTestFile(progress)
            .filter(held -> run.stop() != StopReason.INTERRUPTED)
            .map(held -> Evaluation.of(model, held.streamFor(model)))
            .orElse(null);
    StreamReport report = new StreamReport(file.name(), run, test);
    return output.json ? Json.format(report.toJson()) : report.toString();
  }

  /** Before any reading, which may take long. */
  private void check(Options options, boolean resumed) {
    TrainingOptions training = job.training;
    refuseIf(
        OptionTraits.needsDualForm(options) || training.form == FormChoice.DUAL,
        "runs the primal form, since the dual form and kernels keep rows");
    refuseIf(
        training.order != null && training.order != Order.CYCLIC,
        "takes the rows in file order. Leave out --order");
    refuseIf(training.arithmetic == Arithmetic.EXACT, "works in doubles. Leave out --arithmetic");
    refuseIf(job.testing.splits(), "cannot set rows aside. Test on another file, with --test");
    refuseIf(output.traces() || output.history != null, "writes no trace and no history");
    refuseIf(
        output.report != null || !output.plots.isEmpty(),
        "keeps no rows to draw. Leave out --plot and --report");
    OptionValidator.checkStream(options, !job.source.equals("-"), resumed);
    Optional.ofNullable(job.testing.data)
        .flatMap(DataOptions::pathOf)
        .filter(path -> !Files.isReadable(path))
        .ifPresent(
            path -> {
              throw new InvalidInputException("Cannot read " + path + ". Check the file's name.");
            });
  }

  private static void refuseIf(boolean unfit, String why) {
    if (unfit) {
      throw new InvalidInputException("--stream " + why + ".");
    }
  }
}
