package perceptron.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.DataStream;
import perceptron.core.Evaluation;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.io.DataFile;
import perceptron.io.ModelFile;
import perceptron.io.internal.Json;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description = "Print accuracy, the confusion matrix, precision, recall and F1.",
    customSynopsis = {
      "perceptron evaluate [OPTIONS] MODEL DATA",
      "   or: perceptron evaluate [OPTIONS] --weights W1,...,B DATA"
    },
    footer = {
      "%nExamples:",
      "  perceptron evaluate m.json held-out.csv",
      "  perceptron evaluate --weights 1,1,-3 sample:book"
    })
final class EvaluateCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "MODEL DATA",
      hideParamSyntax = true,
      description = {"MODEL: A file saved by train --model.", "DATA: " + DataOptions.DATA_HELP})
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--weights",
      paramLabel = "W1,...,B",
      description = "Mark these weights and bias in place of a MODEL.")
  private @Nullable String weights;

  @Option(names = "--json", description = "Print one JSON object in place of the summary.")
  private boolean json;

  @ArgGroup(validate = false, heading = DataOptions.HEADING)
  private DataOptions data = new DataOptions();

  EvaluateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (files.size() != (weights == null ? 2 : 1)) {
      throw new InvalidInputException(
          "evaluate takes MODEL and DATA, or --weights and DATA. See 'perceptron evaluate --help'.");
    }
    String result;
    try (Progress progress = new Progress(terminal)) {
      DataFile file = data.open(files.get(files.size() - 1), terminal, progress);
      result = weights == null ? evaluateSavedModel(file) : evaluateWeights(weights, file);
    }
    terminal.out().print(result);
  }

  private String evaluateSavedModel(DataFile file) {
    Model model = ModelFile.read(Path.of(files.get(0)));
    data.noteWhatTheModelSettles(terminal);
    return formatResult(Evaluation.of(model, file.streamFor(model)), "");
  }

  private String evaluateWeights(String typed, DataFile file) {
    DataStream rows = file.stream();
    ClassCount.requireTwo(file, rows.classes());
    Hyperplane hyperplane =
        NumberList.hyperplane("--weights", typed, rows.schema().features().size());
    LinearModel model = new LinearModel(rows.schema(), rows.classes(), hyperplane);
    return formatResult(Evaluation.of(model, rows), "\n" + ModelSummary.formatLabel(rows.schema()));
  }

  private String formatResult(Evaluation evaluation, String footer) {
    return json
        ? Json.format(JsonResults.of(evaluation))
        : EvaluationSummary.of("Accuracy", evaluation) + footer;
  }
}
