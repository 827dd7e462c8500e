package perceptron.core.internal.training;

import java.util.List;
import perceptron.core.Model;
import perceptron.core.Scorer;
import perceptron.core.Ties;
import perceptron.core.internal.util.Vectors;

/** Delivers the earliest scores with the fewest mistakes on the training rows. */
final class PocketAggregator implements Aggregator {
  private final ClassTarget target;

  /** Holds the rows that {@link #best} refers to. A model's table must be a copy of it. */
  private final SupportVectorTable sessionTable;

  private List<Scorer> best = List.of();
  private int bestMistakeCount = Integer.MAX_VALUE;

  PocketAggregator(ClassTarget target, SupportVectorTable sessionTable) {
    this.target = target;
    this.sessionTable = sessionTable;
  }

  /**
   * Starts from the pocket of a model being resumed.
   *
   * @param scores that model's scores for each training row
   */
  void restore(Model previous, double[][] scores, LabeledRows rows, Ties ties) {
    boolean hasOneLoop = previous.provenance().checkpoints().size() == 1;
    int k = target.classIndex();
    best = hasOneLoop ? previous.scorers() : List.of(previous.scorers().get(k));
    bestMistakeCount = 0;
    for (int row = 0; row < scores.length; row++) {
      int ownClass = rows.getClassIndex(row);
      double margin =
          hasOneLoop
              ? Vectors.computeMargin(scores[row], ownClass)
              : (ownClass == k ? 1 : -1) * scores[row][k];
      boolean isMistake = ties.isMistake(margin, target.getLabel(ownClass));
      bestMistakeCount += rows.getWeight(row) > 0 && isMistake ? 1 : 0;
    }
  }

  /** Keeps the current scores if they make fewer mistakes. */
  void offer(ClassifierPerceptron perceptron) {
    int mistakeCount = perceptron.countMistakes(bestMistakeCount);
    if (mistakeCount < bestMistakeCount) {
      best =
          target.toModelScorers(
              perceptron.getFunctions().stream().map(f -> f.toScorer(sessionTable)).toList());
      bestMistakeCount = mistakeCount;
    }
  }

  @Override
  public List<Scorer> deliver(
      List<ScoreFunction> functions, SupportVectorTable table, long visitCount) {
    return best;
  }
}
