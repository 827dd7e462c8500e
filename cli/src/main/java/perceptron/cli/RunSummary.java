package perceptron.cli;

import static perceptron.cli.Layout.fact;
import static perceptron.cli.Layout.paragraph;
import static perceptron.report.internal.Wording.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Run;
import perceptron.core.StopReason;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Delivery;
import perceptron.lab.Experiment;
import perceptron.report.internal.Wording;

/** What {@code train} tells a person. */
final class RunSummary {
  private static final int MOST_ROWS_NAMED = 3;

  /** An unconverged run that gets more of its training rows wrong is told what would help. */
  private static final double POOR = 0.05;

  private final String fileName;
  private final Experiment experiment;
  private final Dataset data;
  private final Run run;
  private final Options options;
  private final ModelSummary model;

  RunSummary(String fileName, Experiment experiment) {
    this.fileName = fileName;
    this.experiment = experiment;
    this.data = experiment.data();
    this.run = experiment.run();
    this.options = experiment.options();
    this.model = new ModelSummary(run.model());
  }

  /** How the recipe's first run went, and what took its place. */
  static String ofFallBack(Experiment textbook, Experiment delivered) {
    RunSummary first = new RunSummary("", textbook);
    return paragraph(
            "The textbook rule did not converge: it stopped %s, with accuracy %s. %s"
                .formatted(
                    Wording.work(first.run.updates(), first.run.epochs()),
                    accuracy(first.run.trainingErrors(), first.run.trainingRows()),
                    first.theory().replace('\n', ' ').strip()))
        + "\n"
        + paragraph(
            "So this model is the averaged perceptron, in shuffled order on %s. For the textbook rule's own, add --learner classic."
                .formatted(
                    delivered.options().standardize()
                        ? "standardised rows"
                        : "unscaled rows, since under 10 % of their values are not zero"));
  }

  @Override
  public String toString() {
    String text =
        Wording.outcome(run.stop(), run.updates(), run.epochs()) + "\n\n" + model + "\n" + facts();
    if (run.converged()) {
      return experiment.bound().isEmpty()
          ? text
          : text
              + fact(
                  "Novikoff's bound",
                  Wording.most(experiment.bound().getAsDouble(), "update")
                      + "; this run made "
                      + count(run.updates()));
    }
    return Stream.of(text, theory(), advice())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  static String errors(long errors, long rows) {
    return fact(
        "Training errors", "%s (accuracy %s)".formatted(count(errors), accuracy(errors, rows)));
  }

  /** Under one-vs-rest, one visit can be a mistake of several classes. */
  static String formatMistakes(long mistakeCount, Model model) {
    return model.provenance().checkpoints().size() == 1
        ? fact("Online mistakes", count(mistakeCount))
        : fact("Mistakes", count(mistakeCount) + ", summed over the classes");
  }

  private String facts() {
    return model.facts(fileName, data.size(), data.missingValues())
        + errors(run.trainingErrors(), run.trainingRows())
        + (run.mistakes() == run.updates() ? "" : formatMistakes(run.mistakes(), run.model()))
        + fact("Loss", NumberFormatter.format(run.loss()))
        + fact("Most updated", mostUpdated())
        + fact(
            "Run",
            "%s form, %s order, %s arithmetic, %s s"
                .formatted(
                    run.form(), options.order(), run.arithmetic(), Wording.seconds(run.time())));
  }

  private String theory() {
    if (run.stop() == StopReason.STALLED) {
      return paragraph(
          "More epochs cannot help. Either the learner declines those rows, or they lie on the boundary to within rounding, as they can when columns differ greatly in scale.");
    }
    return experiment.diagnosis().isEmpty() ? "" : CertificateSummary.afterUnfinished(experiment);
  }

  private String advice() {
    if (run.trainingErrors() <= POOR * run.trainingRows()) {
      return "";
    }
    List<String> untried = new ArrayList<>();
    if (OptionTraits.getDelivery(options) == Delivery.LAST) {
      untried.add("--learner averaged");
    }
    if (options.order() != Order.SHUFFLED) {
      untried.add("--order shuffled");
    }
    if (!options.standardize() && !data.rows().isMostlyZeros()) {
      untried.add("--standardize");
    }
    return paragraph(
        untried.isEmpty()
            ? "A kernel or another learner may do better. 'perceptron tune' tries them."
            : "For a better model, try " + String.join(" ", untried) + ", or 'perceptron tune'.");
  }

  private static String accuracy(long errors, long rows) {
    return Wording.percent((double) (rows - errors) / (double) rows);
  }

  private String mostUpdated() {
    List<Long> counts = run.updateCounts();
    String rows =
        IntStream.range(0, counts.size())
            .filter(row -> counts.get(row) > 0)
            .boxed()
            .sorted(Comparator.comparing(counts::get).reversed())
            .limit(MOST_ROWS_NAMED)
            .map(row -> "row " + data.rowNumber(row) + " (" + count(counts.get(row)) + ")")
            .collect(Collectors.joining(", "));
    return rows.isEmpty() ? "none" : rows;
  }
}
