package perceptron.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import perceptron.core.Model;
import perceptron.io.CsvOutput;
import perceptron.io.DataFile;
import perceptron.io.ModelFile;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "predict",
    description = "Print each row's predicted label and score, as CSV.",
    footer = {
      "%nColumns are matched to the model's by name, or by position without a header.",
      "The label column may be absent.",
      "%nExample:",
      "  perceptron predict m.json new.csv > predictions.csv"
    })
final class PredictCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file saved by train --model.")
  private Path modelFile = Path.of("");

  @Parameters(index = "1", paramLabel = "DATA", description = DataOptions.DATA_HELP)
  private String source = "";

  @Option(names = "--json", description = "Print one JSON object in place of the CSV.")
  private boolean json;

  @ArgGroup(validate = false, heading = DataOptions.HEADING)
  private DataOptions data = new DataOptions();

  PredictCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Model model = ModelFile.read(modelFile);
    data.noteWhatTheModelSettles(terminal);
    // A bar would garble rows that are printed to the same terminal.
    try (Progress progress = new Progress(terminal.withoutProgress())) {
      DataFile file = data.open(source, terminal, progress);
      if (json) {
        PredictionJson.write(model, file, terminal.out());
      } else {
        CsvOutput.writePredictions(model, file, terminal.out());
      }
    }
    return 0;
  }
}
