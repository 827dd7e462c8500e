package perceptron.theory.support;

import java.util.List;
import perceptron.core.Run;

/** A run of any learner, with any kernel and any number of classes, and its updates in order. */
public record UpdateLog(Run run, List<LoggedUpdate> events) {
  public record LoggedUpdate(
      int classIndex,
      long visit,
      int row,
      boolean mistake,
      double score,
      double alpha,
      double bias) {
    /** The same update, as a run of two classes would report it. */
    public LoggedUpdate toBinary() {
      return new LoggedUpdate(1, visit, row, mistake, score, alpha, bias);
    }
  }

  /** The score that each update's row had before it. */
  public List<Double> getScores() {
    return events.stream().map(LoggedUpdate::score).toList();
  }

  public List<Integer> getUpdatedRows() {
    return events.stream().map(LoggedUpdate::row).toList();
  }
}
