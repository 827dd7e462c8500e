package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.Ballot;
import perceptron.core.Hyperplane;
import perceptron.core.Options;
import perceptron.core.Row;
import perceptron.core.Scorer;
import perceptron.core.Start;
import perceptron.core.internal.options.StartWeights;

/** Delivers every score of the run, each with one vote for every visit that it lasted. */
final class VoteAggregator implements Aggregator {
  private record Step(Row x, double coefficient, long visit) {}

  private final ClassTarget target;
  private final TrainingBatch batch;

  /** Null for a zero start. */
  private final @Nullable Hyperplane startWeights;

  private final boolean hasBias;
  private final List<Step> steps = new ArrayList<>();

  /** A row that is updated on many times is stored once. */
  private final Map<Row, Row> storedRows = new HashMap<>();

  VoteAggregator(
      Options options,
      int dimension,
      TrainingBatch batch,
      SupportVectorTable table,
      CheckpointReader.SubproblemStart start) {
    this.target = start.target();
    this.batch = batch;
    Ballot ballot = start.ballot();
    if (ballot == null) {
      boolean startsAtZero = options.start().equals(Start.zero());
      this.startWeights = startsAtZero ? null : StartWeights.createHyperplane(options, dimension);
      this.hasBias = options.bias();
    } else {
      this.startWeights = ballot.start().orElse(null);
      this.hasBias = ballot.hasBias();
      restoreSteps(ballot, table);
    }
  }

  private void restoreSteps(Ballot ballot, SupportVectorTable table) {
    int[] rows = ballot.rows();
    double[] coefficients = ballot.coefficients();
    long[] votes = ballot.votes();
    long visit = 1;
    for (int k = 0; k < rows.length; k++) {
      visit += votes[k];
      addStep(table.get(rows[k]), coefficients[k], visit);
    }
  }

  @Override
  public void onStep(ScoreFunction f, double coefficient, int i, long visit) {
    addStep(batch.getRow(i), coefficient, visit);
  }

  private void addStep(Row x, double coefficient, long visit) {
    steps.add(new Step(storedRows.computeIfAbsent(x, first -> first), coefficient, visit));
  }

  /**
   * A score has a vote for the visit that made it, and for each later one until the next update.
   */
  @Override
  public List<Scorer> deliver(
      List<ScoreFunction> functions, SupportVectorTable table, long visitCount) {
    long[] votes = new long[steps.size() + 1];
    for (int k = 0; k < votes.length; k++) {
      long firstVisit = k == 0 ? 1 : steps.get(k - 1).visit;
      votes[k] = (k < steps.size() ? steps.get(k).visit : visitCount + 1) - firstVisit;
    }
    IdentityHashMap<Row, Integer> indices = new IdentityHashMap<>();
    int[] rows =
        steps.stream().mapToInt(step -> indices.computeIfAbsent(step.x, table::indexOf)).toArray();
    double[] coefficients = steps.stream().mapToDouble(Step::coefficient).toArray();
    return target.toModelScorers(
        List.of(new Ballot(startWeights, rows, coefficients, votes, hasBias)));
  }
}
