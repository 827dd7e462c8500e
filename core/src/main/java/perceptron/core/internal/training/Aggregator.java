package perceptron.core.internal.training;

import java.util.List;
import perceptron.core.Options;
import perceptron.core.Scorer;
import perceptron.core.internal.options.OptionTraits;

/** Makes the scorers of a model from the sequence of scores that a perceptron passes through. */
interface Aggregator {
  static Aggregator of(
      Options options,
      int dimension,
      TrainingBatch batch,
      SupportVectorTable table,
      CheckpointReader.SubproblemStart start) {
    return switch (OptionTraits.getDelivery(options)) {
      case LAST -> new Last(start.target());
      case AVERAGE -> new Average(start.target());
      case POCKET -> new PocketAggregator(start.target(), table);
      case VOTE -> new VoteAggregator(options, dimension, batch, table, start);
    };
  }

  /** Called after f += coefficient·(xᵢ, 1). */
  default void onStep(ScoreFunction f, double coefficient, int i, long visit) {}

  /** Adds any rows that the scorers need to the table. */
  List<Scorer> deliver(List<ScoreFunction> functions, SupportVectorTable table, long visitCount);

  /** Delivers the scores as they are. */
  record Last(ClassTarget target) implements Aggregator {
    @Override
    public List<Scorer> deliver(
        List<ScoreFunction> functions, SupportVectorTable table, long visitCount) {
      return target.toModelScorers(functions.stream().map(f -> f.toScorer(table)).toList());
    }
  }

  /** Delivers the mean of the scores after each visit. */
  record Average(ClassTarget target) implements Aggregator {
    @Override
    public void onStep(ScoreFunction f, double coefficient, int i, long visit) {
      f.addToLag(coefficient, i, visit - 1);
    }

    @Override
    public List<Scorer> deliver(
        List<ScoreFunction> functions, SupportVectorTable table, long visitCount) {
      return target.toModelScorers(
          functions.stream().map(f -> f.toAverageScorer(table, visitCount)).toList());
    }
  }
}
