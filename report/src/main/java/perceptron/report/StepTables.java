package perceptron.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Options;
import perceptron.core.Scaling;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.dual.Gram;
import perceptron.report.Trace.Step;
import perceptron.report.internal.Grid;
import perceptron.report.internal.Markup;

/** Decides what the tables of a {@link Trace} hold. */
record StepTables(Dataset data, Options options, Hyperplane start, List<Step> steps, long leftOut) {
  /** Up to this many rows, a column for each still fits a page. */
  private static final int SMALL = 12;

  String write(Form form, TableFormat format) {
    Markup markup = Markup.of(format);
    List<String> parts = new ArrayList<>();
    if (form == Form.PRIMAL && options.kernel().isLinear()) {
      parts.add(primal(markup));
    } else if (data.size() <= SMALL) {
      parts.add(gram(markup));
      parts.add(dualWithEveryAlpha(markup));
    } else {
      parts.add(dualWithOneAlpha(markup));
    }
    if (leftOut > 0) {
      parts.add(
          "The table shows the first %s of %s updates.\n"
              .formatted(steps.size(), steps.size() + leftOut));
    }
    return String.join("\n", parts);
  }

  private String primal(Markup markup) {
    List<String> titles = new ArrayList<>();
    data.schema().features().forEach(name -> titles.add(markup.weight(name)));
    return table(
        markup,
        titles,
        format(start.weights()),
        step -> format(step.hyperplane().orElseThrow().weights()));
  }

  private String dualWithEveryAlpha(Markup markup) {
    double[] alpha = new double[data.size()];
    List<String> titles = rowNumbers().stream().map(markup::alpha).toList();
    return table(
        markup,
        titles,
        format(alpha),
        step -> {
          alpha[step.row()] = step.alpha();
          return format(alpha);
        });
  }

  private String dualWithOneAlpha(Markup markup) {
    return table(markup, List.of(markup.alpha("row")), List.of(""), step -> format(step.alpha()));
  }

  /** The columns that all step tables share, around those that show the state. */
  private String table(
      Markup markup,
      List<String> titles,
      List<String> atStart,
      Function<Step, List<String>> state) {
    Grid grid = new Grid();
    grid.add(line(List.of("step", "epoch", "row", "y", "score"), titles, "b"));
    grid.add(
        line(
            List.of("0", "", "", "", ""),
            markup.numbers(atStart),
            markup.number(NumberFormatter.format(start.bias()))));
    for (Step step : steps) {
      List<String> visit =
          List.of(
              String.valueOf(step.number()),
              String.valueOf(step.epoch()),
              String.valueOf(data.rowNumber(step.row())),
              data.classIndex(step.row()) == 1 ? "+1" : "-1",
              NumberFormatter.format(step.score()));
      grid.add(markup.numbers(line(visit, state.apply(step), NumberFormatter.format(step.bias()))));
    }
    return markup.table(grid);
  }

  private List<String> line(List<String> visit, List<String> state, String bias) {
    List<String> cells = new ArrayList<>(visit);
    cells.addAll(state);
    if (options.bias()) {
      cells.add(bias);
    }
    return cells;
  }

  private String gram(Markup markup) {
    Dataset scaled = options.standardize() ? Scaling.of(data).apply(data) : data;
    DMatrixRMaj gram = Gram.of(scaled.rows(), options.kernel(), 1);
    int n = data.size();
    Grid grid = new Grid();
    grid.add("Gram", rowNumbers());
    for (int i = 0; i < n; i++) {
      grid.add(
          rowNumbers().get(i),
          markup.numbers(format(Arrays.copyOfRange(gram.data, i * n, (i + 1) * n))));
    }
    return markup.table(grid);
  }

  private List<String> rowNumbers() {
    return IntStream.range(0, data.size())
        .mapToObj(row -> String.valueOf(data.rowNumber(row)))
        .toList();
  }

  private static List<String> format(double... values) {
    return Arrays.stream(values).mapToObj(NumberFormatter::format).toList();
  }
}
