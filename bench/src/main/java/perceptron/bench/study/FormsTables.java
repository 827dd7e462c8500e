package perceptron.bench.study;

import static perceptron.bench.Loop.AUTO;
import static perceptron.bench.Loop.DUAL;
import static perceptron.bench.Loop.PLAIN_PRIMAL;
import static perceptron.bench.Loop.PRIMAL;
import static perceptron.bench.Loop.RUNNING_DUAL;
import static perceptron.bench.Loop.TEXTBOOK_DUAL;
import static perceptron.bench.study.Table.ratio;

import java.util.List;

/** What {@link FormsStudy} found, as text. */
final class FormsTables {
  private FormsTables() {}

  static String of(List<FormTimings> comparisons) {
    Table forms =
        new Table(
            "rows",
            "features",
            "margin",
            "epochs",
            "updates",
            "primal",
            "dual",
            "auto",
            "primal/dual",
            "model",
            "auto/best");
    Table ideas =
        new Table(
            "rows",
            "features",
            "margin",
            "plain primal",
            "Gram",
            "textbook dual",
            "running dual",
            "data MB",
            "primal MB",
            "dual MB");
    for (FormTimings c : comparisons) {
      forms.add(
          c.rows(),
          c.features(),
          c.margin(),
          c.epochs(),
          c.updates(),
          c.millis(PRIMAL),
          c.millis(DUAL),
          c.millis(AUTO),
          ratio(c.primalOverDual()),
          ratio(c.modelled()),
          ratio(c.autoOverBest()));
      ideas.add(
          c.rows(),
          c.features(),
          c.margin(),
          c.millis(PLAIN_PRIMAL),
          c.gramMillis(),
          c.millis(TEXTBOOK_DUAL),
          c.millis(RUNNING_DUAL),
          c.megabytesOfData(),
          c.megabytesAllocated(PRIMAL),
          c.megabytesAllocated(DUAL));
    }
    return """
        Primal or dual? Milliseconds for the whole fit. Where primal/dual is above 1, the dual wins.

        %s
        What each idea buys. Both duals are given their Gram matrix. MB is what one fit allocates.

        %s"""
        .formatted(forms, ideas);
  }
}
