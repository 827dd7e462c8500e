package perceptron.cli;

import static perceptron.report.internal.Wording.count;
import static perceptron.report.internal.Wording.percent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import perceptron.core.Evaluation;
import perceptron.report.internal.ControlCharacters;
import perceptron.report.internal.Grid;
import perceptron.report.internal.Wording;

/** An evaluation for a person: the accuracy, then a line of counts and ratios for each class. */
final class EvaluationSummary {
  private EvaluationSummary() {}

  static String of(String title, Evaluation evaluation) {
    List<String> classes = evaluation.classes();
    Grid grid = new Grid();
    // Escaped here, so that the columns line up.
    List<String> shown = classes.stream().map(ControlCharacters::escapeToOneLine).toList();
    List<String> titles = new ArrayList<>(shown.stream().map(label -> "as " + label).toList());
    titles.addAll(List.of("precision", "recall", "F1"));
    grid.add("actual", titles);
    long[][] confusion = evaluation.confusion();
    for (int c = 0; c < classes.size(); c++) {
      String label = classes.get(c);
      List<String> cells =
          new ArrayList<>(Arrays.stream(confusion[c]).mapToObj(Wording::count).toList());
      cells.add(percent(evaluation.precision(label)));
      cells.add(percent(evaluation.recall(label)));
      cells.add(percent(evaluation.f1(label)));
      grid.add(shown.get(c), cells);
    }
    String right =
        count(evaluation.rows() - evaluation.errors()) + " of " + count(evaluation.rows(), "row");
    return "%s %s (%s)\n\n%s".formatted(title, percent(evaluation.accuracy()), right, grid);
  }
}
