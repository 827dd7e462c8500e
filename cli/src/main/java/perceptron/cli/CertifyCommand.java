package perceptron.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import perceptron.core.Dataset;
import perceptron.core.Kernel;
import perceptron.core.Options;
import perceptron.dual.Kernels;
import perceptron.io.DataFile;
import perceptron.io.internal.Failures;
import perceptron.io.internal.Json;
import perceptron.lab.Diagnosis;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "certify",
    description = "Prove whether a hyperplane separates the classes, and bound the updates.",
    footer = {
      "%nExamples:",
      "  perceptron certify sample:sonar",
      "  perceptron certify sample:xor --kernel poly --set degree=2",
      "  perceptron certify sample:iris --classes Iris-versicolor,Iris-virginica"
    })
final class CertifyCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(paramLabel = "DATA", description = DataOptions.DATA_HELP)
  private String source = "";

  @Option(
      names = "--kernel",
      completionCandidates = CompletionCommand.KernelNames.class,
      paramLabel = "KERNEL",
      description = "Ask about this kernel's space: linear (default), poly or rbf.")
  private String kernelName = "linear";

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      split = ",",
      description = "As in train: poly's degree, gamma or offset, or rbf's width or gamma.")
  private List<String> settings = new ArrayList<>();

  @Option(names = "--no-bias", description = "Allow only hyperplanes through the origin.")
  private boolean noBias;

  @Option(
      names = "--standardize",
      description = "Give the margin and bound of the standardised rows.")
  private boolean standardize;

  @Option(names = "--json", description = "Print one JSON object in place of the summary.")
  private boolean json;

  @ArgGroup(validate = false, heading = DataOptions.HEADING)
  private DataOptions data = new DataOptions();

  CertifyCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Options options =
        Options.defaults().withBias(!noBias).withStandardize(standardize).withKernel(kernel());
    String result;
    try (Progress progress = new Progress(terminal)) {
      DataFile file = data.open(source, terminal, progress);
      Dataset rows = ClassCount.readTwo(file);
      progress.showWithoutBar("Certifying");
      Diagnosis diagnosis = Failures.about(file.name(), () -> Diagnosis.of(rows, options));
      result =
          json
              ? Json.format(CertificateJson.withAdvice(diagnosis))
              : new CertificateSummary(diagnosis) + "\n" + ModelSummary.formatLabel(rows.schema());
    }
    terminal.out().print(result);
  }

  private Kernel kernel() {
    String name = kernelName.strip().toLowerCase(Locale.ROOT);
    return Kernels.named(name, LearnerOptions.parseValues(settings, List.of(), List.of(name)));
  }
}
