package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import perceptron.core.Ballot;
import perceptron.core.Checkpoint;
import perceptron.core.Expansion;
import perceptron.core.Hyperplane;
import perceptron.core.KernelModel;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Provenance;
import perceptron.core.Scorer;
import perceptron.core.VotedModel;
import perceptron.core.internal.options.OptionTraits;
import perceptron.core.learners.Delivery;

/** Makes a model of the current state of a session. Doing so never changes that state. */
record ModelBuilder(
    InitialState initial, List<SubproblemState> states, SupportVectorTable sessionTable) {

  /** The model that the run would deliver if it ended now. */
  Model buildModel() {
    SupportVectorTable table = createModelTable();
    List<Scorer> scorers = new ArrayList<>();
    states.forEach(state -> scorers.addAll(state.deliver(table)));
    return buildModel(scorers, table);
  }

  /** The same with other hyperplanes. */
  Model buildModel(List<Scorer> hyperplanes) {
    return buildModel(hyperplanes, createModelTable());
  }

  /** The running scores, whatever the run delivers. It has no checkpoint. */
  Model buildWorkingModel() {
    SupportVectorTable table = createEmptyTable();
    return assemble(List.of(), mapFunctions(f -> f.toWorkingScorer(table)), table);
  }

  /** The running hyperplanes, with each weight rounded only once. */
  List<Scorer> buildNearestHyperplanes() {
    return mapFunctions(f -> f.toNearestScorer(createEmptyTable()));
  }

  private List<Scorer> mapFunctions(Function<ScoreFunction, Scorer> toScorer) {
    return states.stream().flatMap(state -> state.mapFunctions(toScorer).stream()).toList();
  }

  private Model buildModel(List<Scorer> scorers, SupportVectorTable table) {
    return assemble(states.stream().map(state -> state.save(table)).toList(), scorers, table);
  }

  private Model assemble(
      List<Checkpoint> checkpoints, List<Scorer> scorers, SupportVectorTable table) {
    Options options = initial.options();
    Provenance provenance =
        new Provenance(
            initial.schema(), initial.classes(), initial.scaling(), options, checkpoints);
    if (scorers.get(0) instanceof Ballot) {
      return new VotedModel(
          provenance, options.kernel(), table.toRows(), cast(scorers, Ballot.class));
    }
    if (scorers.get(0) instanceof Expansion) {
      return new KernelModel(
          provenance, options.kernel(), table.toRows(), cast(scorers, Expansion.class));
    }
    return new LinearModel(provenance, cast(scorers, Hyperplane.class));
  }

  private static <T> List<T> cast(List<Scorer> scorers, Class<T> type) {
    return scorers.stream().map(type::cast).toList();
  }

  /** A pocket refers to rows by their indices in the session's table. */
  private SupportVectorTable createModelTable() {
    return OptionTraits.getDelivery(initial.options()) == Delivery.POCKET
        ? sessionTable.copy()
        : createEmptyTable();
  }

  private SupportVectorTable createEmptyTable() {
    return new SupportVectorTable(initial.schema().features().size());
  }
}
