package perceptron.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Split;
import perceptron.core.learners.Learners;
import perceptron.io.DataFile;
import perceptron.io.internal.AtomicFile;
import perceptron.io.internal.Failures;
import perceptron.io.internal.Json;
import perceptron.lab.Comparison;
import perceptron.report.Plot;
import perceptron.report.internal.drawing.PictureFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "compare",
    description = {
      "Run learners over the same seeded orders, and compare the results.",
      "Every learner gets the shuffled order unless --order says otherwise. Each repeat adds 1 to the seed."
    },
    footer = {
      "%nExamples:",
      "  perceptron compare hw.dat --order shuffled-once --repeat 2000",
      "  perceptron compare sample:iris --learner averaged,pa1 --test-fraction 0.3"
    })
final class CompareCommand extends TrainingJob {
  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "The runs for each learner. Default: 100.")
  private int repeats = 100;

  @Option(
      names = "--curves",
      paramLabel = "FILE",
      description = "Write the mean cumulative mistakes by visit, as CSV.")
  private @Nullable Path curves;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      description = "Draw the mistake curves and the histograms, as .svg or .png.")
  private @Nullable Path plot;

  @Option(names = "--json", description = "Print one JSON object in place of the summary.")
  private boolean json;

  CompareCommand(Terminal terminal, Supplier<Learners> known) {
    super(terminal, known);
  }

  @Override
  List<@Nullable Path> outputs() {
    Optional.ofNullable(plot).ifPresent(PictureFormat::of); // Refuses an unknown format.
    return Arrays.asList(curves, plot);
  }

  @Override
  String result(Progress progress) {
    List<Options> given =
        learner.applyTo(Options.defaults().withOrder(Order.SHUFFLED), known).stream()
            .map(training::applyTo)
            .toList();
    given.forEach(
        training::trainer); // Refuses options that do not go together, before any reading.
    DataFile file = open(progress);
    Dataset rows = ClassCount.readSeveral(file);
    Optional<Split> fixed =
        readTestFile(rows.schema(), rows.classes(), progress).map(test -> new Split(rows, test));
    List<Options> learners =
        given.stream().map(options -> training.withStart(options, rows.dimension())).toList();

    Comparison comparison =
        Failures.about(
            file.name(),
            () ->
                Comparison.of(
                    rows,
                    seed -> fixed.or(() -> testing.split(rows, seed)),
                    learners,
                    repeats,
                    training::trainer,
                    share -> progress.show("Comparing", share)));
    ComparisonReport report = new ComparisonReport(comparison, rows.schema());
    if (curves != null) {
      AtomicFile.write(curves, report::writeCurves);
    }
    if (plot != null) {
      Plot.writeComparison(comparison, plot);
    }
    return json ? Json.format(report.toJson()) : report.toString();
  }
}
