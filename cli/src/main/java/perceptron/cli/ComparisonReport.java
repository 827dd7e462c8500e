package perceptron.cli;

import static perceptron.report.internal.Wording.count;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import perceptron.core.Schema;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.io.internal.Csv;
import perceptron.io.internal.Json;
import perceptron.lab.Comparison;
import perceptron.lab.Distribution;
import perceptron.report.internal.Grid;
import perceptron.report.internal.Wording;

/** What {@code compare} prints and writes. */
record ComparisonReport(Comparison comparison, Schema schema) {
  private static final int LONGEST_BAR = 40;

  @Override
  public String toString() {
    List<Comparison.Entry> entries = comparison.entries();
    Grid grid = new Grid();
    List<String> titles = new ArrayList<>(List.of("updates", "online mistakes", "training error"));
    entries.get(0).testErrorRate().ifPresent(any -> titles.add("test error"));
    titles.add("converged");
    grid.add("learner", titles);
    StringBuilder histograms = new StringBuilder();
    for (Comparison.Entry entry : entries) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  counts(entry.updates()),
                  counts(entry.mistakes()),
                  shares(entry.trainingErrorRate())));
      entry.testErrorRate().ifPresent(errors -> cells.add(shares(errors)));
      cells.add(count(entry.converged()));
      grid.add(nameOf(entry), cells);

      boolean same = entry.updatesOnlyOnMistakes();
      String title = Wording.setting(entry.options()) + ": ";
      histograms.append(
          histogram(
              title + (same ? "updates, all of them mistakes" : "updates"),
              entry.updates(),
              ComparisonReport::ofCounts));
      if (!same) {
        histograms.append(
            histogram(title + "online mistakes", entry.mistakes(), ComparisonReport::ofCounts));
      }
      entry
          .testErrorRate()
          .ifPresent(
              errors ->
                  histograms.append(
                      histogram(title + "test error", errors, ComparisonReport::ofShares)));
    }
    return Layout.paragraph(
            "%s of each learner, in %s order. Each figure is the mean ± the standard deviation."
                .formatted(count(comparison.repeats(), "run"), entries.get(0).options().order()))
        + "\n"
        + grid
        + "\n"
        + ModelSummary.formatLabel(schema)
        + unequalLimits()
        + histograms;
  }

  /** A run that was cut short has few updates, and could pass for a quick one. */
  private String unequalLimits() {
    List<Comparison.Entry> entries = comparison.entries();
    List<String> cutShort =
        entries.stream()
            .filter(
                entry ->
                    !Limits.areGiven(entry.options())
                        && !OptionTraits.aimsToConverge(entry.options()))
            .filter(entry -> entry.converged() < comparison.repeats())
            .map(ComparisonReport::nameOf)
            .toList();
    boolean othersWentOn =
        entries.stream()
            .anyMatch(
                entry -> OptionTraits.aimsToConverge(entry.options()) && entry.converged() > 0);
    return cutShort.isEmpty() || !othersWentOn
        ? ""
        : "\n"
            + Layout.paragraph(
                "The limits differ: runs of %s stopped after %s epochs. --max-epochs gives all the same limit."
                    .formatted(String.join(", ", cutShort), Limits.DEFAULT_EPOCHS));
  }

  private static String nameOf(Comparison.Entry entry) {
    return entry.options().learner().name();
  }

  private static String counts(Distribution figure) {
    return Wording.tenths(figure.mean()) + " ± " + Wording.tenths(figure.deviation());
  }

  private static String shares(Distribution figure) {
    return Wording.tenths(100 * figure.mean())
        + " ± "
        + Wording.tenths(100 * figure.deviation())
        + " %";
  }

  private static String ofCounts(Distribution.Bin bin) {
    long first = (long) Math.ceil(bin.from());
    long last = (long) Math.ceil(bin.to()) - 1;
    return first == last ? count(first) : count(first) + " to " + count(last);
  }

  private static String ofShares(Distribution.Bin bin) {
    return NumberFormatter.format(100 * bin.from(), 4)
        + " to under "
        + NumberFormatter.format(100 * bin.to(), 4)
        + " %";
  }

  private static String histogram(
      String title, Distribution figure, Function<Distribution.Bin, String> range) {
    List<Distribution.Bin> bins = figure.histogram();
    double tallest = bins.stream().mapToInt(Distribution.Bin::count).max().orElseThrow();
    Grid grid = new Grid();
    for (Distribution.Bin bin : bins) {
      grid.add(
          List.of(
              range.apply(bin),
              count(bin.count()),
              "#".repeat((int) Math.ceil(LONGEST_BAR * (bin.count() / tallest)))));
    }
    return "\n" + Layout.paragraph(title) + grid.withLastColumnLeft().indent(2);
  }

  void writeCurves(Writer out) throws IOException {
    List<Comparison.Entry> entries = comparison.entries();
    Csv.writeNumbers(
        Stream.concat(Stream.of("visits"), entries.stream().map(ComparisonReport::nameOf)).toList(),
        Arrays.stream(comparison.curvePoints())
            .mapToObj(
                visits ->
                    DoubleStream.concat(
                            DoubleStream.of((double) visits),
                            entries.stream().mapToDouble(entry -> entry.curve().after(visits)))
                        .toArray())
            .toList(),
        out);
  }

  JsonObject toJson() {
    JsonObject json = new JsonObject();
    json.addProperty("repeat", comparison.repeats());
    json.addProperty("label", schema.label());
    json.add("learners", Json.list(comparison.entries(), ComparisonReport::toJson));
    return json;
  }

  private static JsonObject toJson(Comparison.Entry entry) {
    JsonObject json = JsonResults.addSetting(new JsonObject(), entry.options());
    json.addProperty("converged", entry.converged());
    json.add("updates", toJson(entry.updates()));
    json.add("mistakes", toJson(entry.mistakes()));
    json.add("trainingErrorRate", toJson(entry.trainingErrorRate()));
    entry.testErrorRate().ifPresent(errors -> json.add("testErrorRate", toJson(errors)));
    return json;
  }

  private static JsonObject toJson(Distribution figure) {
    JsonObject json = JsonResults.of(figure);
    json.add("histogram", Json.list(figure.histogram(), ComparisonReport::toJson));
    json.add("values", Json.numbers(figure.values()));
    return json;
  }

  private static JsonObject toJson(Distribution.Bin bin) {
    JsonObject json = new JsonObject();
    json.add("from", Json.number(bin.from()));
    json.add("to", Json.number(bin.to()));
    json.addProperty("count", bin.count());
    return json;
  }
}
