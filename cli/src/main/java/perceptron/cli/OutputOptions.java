package perceptron.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.internal.util.EnumNames;
import perceptron.report.TableFormat;
import perceptron.report.Trace;
import perceptron.report.internal.drawing.PictureFormat;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that say what {@code train} writes. */
final class OutputOptions {
  @Option(names = "--json", description = "Print one JSON object in place of the summary.")
  boolean json;

  @Option(names = "--model", paramLabel = "FILE", description = "Save the model, as JSON.")
  @Nullable Path model;

  @Option(
      names = "--history",
      paramLabel = "FILE",
      description = "Write updates, errors, accuracy and loss per epoch, as CSV.")
  @Nullable Path history;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      description =
          "Draw the points and the boundary, as .svg or .png. A .gif shows the updates. May be repeated.")
  List<Path> plots = new ArrayList<>();

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Write a page that replays the run, as one HTML file.")
  @Nullable Path report;

  @Option(
      names = "--trace",
      arity = "0..1",
      paramLabel = "FORMAT",
      preprocessor = TextUnlessNamed.class,
      description =
          "Print the step table as text (default), markdown or latex. With --form dual it shows alpha and the Gram matrix.")
  private @Nullable TableFormat traceFormat;

  @Option(
      names = "--trace-file",
      paramLabel = "FILE",
      description = "Write the step table to a file. A .md or .tex name sets the format.")
  @Nullable Path traceFile;

  @Option(
      names = "--trace-steps",
      paramLabel = "N",
      description = "Trace the first N updates. Default: 2,000.")
  private @Nullable Integer traceSteps;

  /** Lets DATA follow a bare {@code --trace} without being taken for its format. */
  static final class TextUnlessNamed implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // The Stack is picocli's.
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      boolean attached = "=".equals(info.get("separator"));
      if (!attached
          && (args.isEmpty() || EnumNames.find(TableFormat.class, args.peek()).isEmpty())) {
        args.push(TableFormat.TEXT.toString());
      }
      return false;
    }
  }

  /** The files besides the model; null for one that was not asked for. */
  List<@Nullable Path> records() {
    List<@Nullable Path> files = new ArrayList<>(Arrays.asList(history, traceFile, report));
    files.addAll(plots);
    return files;
  }

  /** Whether a file shows the updates. */
  boolean replays() {
    return report != null
        || plots.stream().map(PictureFormat::of).anyMatch(PictureFormat.GIF::equals);
  }

  boolean traces() {
    return traceFormat != null || traceFile != null || traceSteps != null;
  }

  Optional<Trace> trace(Dataset data, Options options) {
    if (!traces()) {
      return Optional.empty();
    }
    return Optional.of(
        traceSteps == null ? new Trace(data, options) : new Trace(data, options, traceSteps));
  }

  TableFormat traceFormat() {
    if (traceFormat != null) {
      return traceFormat;
    }
    String name = String.valueOf(traceFile);
    return name.endsWith(".tex")
        ? TableFormat.LATEX
        : name.endsWith(".md") ? TableFormat.MARKDOWN : TableFormat.TEXT;
  }
}
