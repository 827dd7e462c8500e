package perceptron.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Form;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.learners.Learners;
import perceptron.dual.Rbf;
import perceptron.dual.SupportLearner;
import perceptron.io.DataFile;
import perceptron.io.ModelFile;
import perceptron.io.internal.AtomicFile;
import perceptron.io.internal.Failures;
import perceptron.io.internal.Json;
import perceptron.lab.Experiment;
import perceptron.lab.Recipe;
import perceptron.report.History;
import perceptron.report.Trace;
import perceptron.report.internal.FormChoice;
import perceptron.report.internal.drawing.PictureFormat;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "train",
    description = {
      "Train on a table, and print a summary.",
      "With no learner or training option it runs the textbook rule and, if that does not"
          + " converge, delivers the averaged perceptron."
    },
    footer = {
      "%nExamples:",
      "  perceptron train sample:book --form dual --trace",
      "  perceptron train marks.csv --test-fraction 0.2 --model m.json",
      "  perceptron train marks.csv --plot marks.png --report marks.html",
      "  perceptron train sms.tsv --text 2 --model spam.json",
      "  perceptron train sample:iris --learner averaged --kernel rbf"
    })
final class TrainCommand extends TrainingJob {
  @Option(
      names = "--resume",
      paramLabel = "MODEL",
      description = "Go on from a saved model, with its options. Limits count from here.")
  private @Nullable Path resume;

  @Option(
      names = "--stream",
      description =
          "Learn from a file of any size in constant memory: primal form, file order, doubles.")
  private boolean stream;

  @ArgGroup(validate = false, order = 5, heading = "%nOutput:%n")
  private OutputOptions output = new OutputOptions();

  TrainCommand(Terminal terminal, Supplier<Learners> known) {
    super(terminal, known);
  }

  @Override
  List<@Nullable Path> outputs() {
    output.plots.forEach(PictureFormat::of); // Refuses an unknown format.
    // A model may replace the one that it was resumed from, but nothing else may.
    List<@Nullable Path> files = output.records();
    OutputFiles.check(Stream.ofNullable(resume).toList(), files);
    files.add(output.model);
    return files;
  }

  @Override
  String result(Progress progress) {
    if (resume != null && output.traces()) {
      throw new InvalidInputException(
          "A step table begins where a run does, so it cannot follow a resumed one. Leave out --trace.");
    }
    if (output.replays() && resume != null) {
      throw new InvalidInputException(
          "A replay begins where a run does, so it cannot follow a resumed one. Leave out --report, and plot as .svg or .png.");
    }
    Model earlier = resume == null ? null : ModelFile.read(resume, known.get());
    Options given = options(earlier);
    if (earlier != null) {
      data.noteWhatTheModelSettles(terminal);
    }
    RunOutputs files = new RunOutputs(resume, progress);
    if (stream) {
      return new StreamJob(this, output, files).result(earlier, given, progress);
    }
    DataFile file = open(progress);
    Dataset all = earlier == null ? ClassCount.readSeveral(file) : file.readToResume(earlier);
    Parts parts =
        split(file, all, given.seed(), earlier == null ? List.of() : earlier.classes(), progress);
    Dataset rows = parts.train();
    Options options = training.withStart(given, rows.dimension());

    Trace trace = output.trace(rows, options).orElse(null);
    History history = new History();
    Observer watchers = progress.ofTraining().and(output.history == null ? Observer.NONE : history);
    Observer withTrace = watchers.and(trace == null ? Observer.NONE : trace);
    Runs runs =
        Failures.about(
            file.name(),
            () -> Interruption.during(() -> train(earlier, rows, options, withTrace, watchers)));
    Model model = runs.delivered().run().model();
    Evaluation test = parts.evaluate(model);
    save(files, model, history, trace, options);
    String name =
        DataOptions.pathOf(source).map(Path::getFileName).map(Path::toString).orElse(file.name());
    new Pictures(this, output, files, name, runs.delivered(), parts.test())
        .write(
            runs.fellBack()
                ? Optional.of(RunSummary.ofFallBack(runs.first(), runs.delivered()))
                : Optional.empty());
    Trace shown = output.traceFile == null ? trace : null;
    if (output.json) {
      return Json.format(json(runs, test, shown));
    }
    return (shown == null ? "" : table(shown, options) + "\n")
        + (runs.fellBack() ? RunSummary.ofFallBack(runs.first(), runs.delivered()) + "\n" : "")
        + new RunSummary(file.name(), runs.delivered())
        + (test == null ? "" : "\n" + EvaluationSummary.of("Test accuracy", test));
  }

  private Options options(@Nullable Model earlier) {
    if (learner.learners.size() > 1) {
      throw new InvalidInputException(
          "train takes one learner. 'perceptron compare' and 'perceptron tune' take several.");
    }
    if (earlier != null && learner.sets(Rbf.WIDTH)) {
      throw new InvalidInputException(
          "A resumed run keeps the model's gamma. Leave the width out of --set.");
    }
    Options base =
        earlier == null
            ? Options.defaults()
            : earlier.options().orElse(Options.defaults()).withoutLimits();
    Options options = training.applyTo(learner.applyTo(base, known).get(0));
    training.trainer(options); // Refuses options that do not go together, before any reading.
    return options;
  }

  private boolean followsRecipe() {
    return resume == null && !learner.anyGiven() && !training.anyGiven();
  }

  /** A run that was asked for by name is both the first and the delivered one. */
  private record Runs(Experiment first, Experiment delivered) {
    boolean fellBack() {
      return delivered != first;
    }
  }

  private Runs train(
      @Nullable Model earlier, Dataset rows, Options options, Observer first, Observer second) {
    if (followsRecipe()) {
      Recipe recipe = Recipe.of(rows, options, training::trainer, first, second);
      return new Runs(recipe.textbook(), recipe.delivered());
    }
    Experiment only =
        earlier == null
            ? Experiment.of(rows, options, training::trainer, first)
            : Experiment.resume(earlier, rows, options, training::trainer, first);
    return new Runs(only, only);
  }

  private JsonObject json(Runs runs, @Nullable Evaluation test, @Nullable Trace trace) {
    JsonObject json = JsonResults.of(runs.delivered());
    if (test != null) {
      json.add("test", JsonResults.of(test));
    }
    JsonObject first = followsRecipe() ? JsonResults.of(runs.first()) : json;
    if (trace != null) {
      JsonObject traced = runs.fellBack() ? first : json;
      traced.add("trace", JsonResults.of(trace, runs.first().data()));
      traced.addProperty("traceStepsLeftOut", trace.stepsLeftOut());
    }
    if (followsRecipe()) {
      List.of("rows", "features", "label", "classes", "missingValues", "rowNumbers")
          .forEach(first::remove);
      json.add("textbook", first);
    }
    return json;
  }

  private void save(
      RunOutputs files, Model model, History history, @Nullable Trace trace, Options options) {
    if (output.model != null) {
      files.writeModel(model, output.model);
    }
    if (output.history != null) {
      files.write(output.history, history::writeCsv);
    }
    if (output.traceFile != null && trace != null) {
      String table = table(trace, options);
      files.write(output.traceFile, path -> AtomicFile.write(path, out -> out.write(table)));
    }
  }

  private String table(Trace trace, Options options) {
    boolean dual =
        training.form == FormChoice.DUAL && !(options.learner() instanceof SupportLearner);
    return trace.table(dual ? Form.DUAL : Form.PRIMAL, output.traceFormat());
  }
}
