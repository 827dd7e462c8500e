package perceptron.io.internal.reading;

import java.util.ArrayList;
import java.util.List;
import perceptron.io.internal.schema.ReadPlan;
import perceptron.io.internal.table.CellText;

/** Checks and notes what a pipe brings after the first rows, which gave its classes and means. */
final class PipeMonitor {
  private final ReadPlan plan;
  private final ClassCollector classes;
  private final List<String> knownClasses;
  private boolean missingValueNoted;

  PipeMonitor(ReadPlan plan, ClassCollector classes, List<String> knownClasses) {
    this.plan = plan;
    this.classes = classes;
    this.knownClasses = new ArrayList<>(knownClasses);
  }

  void checkBatch(RowEncoder batch, long rowsBefore) {
    List<String> newClasses =
        plan.toClasses(batch.labelReader.labels).stream()
            .filter(label -> !plan.containsLabel(knownClasses, label))
            .toList();
    if (!newClasses.isEmpty()) {
      classes.addLateBatch(batch);
      knownClasses.addAll(newClasses);
    }
    for (String label : newClasses) {
      emitNote(
          "the class %s first comes near row %s, and is learned from there on."
              .formatted(CellText.quote(label), batch.getRowNumber(0, rowsBefore)));
    }
    if (!missingValueNoted && !batch.missingValues.cells().isEmpty()) {
      missingValueNoted = true;
      int row = batch.missingValues.cells().nextSetBit(0) / plan.kinds().size();
      emitNote(
          "row %s has the first missing value. Each is filled with the model's mean, which comes from the first rows."
              .formatted(batch.getRowNumber(row, rowsBefore)));
    }
  }

  private void emitNote(String text) {
    plan.options().notes.accept(plan.tableHeader().fileName + ": " + text);
  }
}
