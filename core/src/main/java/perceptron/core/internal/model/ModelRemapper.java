package perceptron.core.internal.model;

import static perceptron.core.learners.MemoryRemapper.NEW_FEATURE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Ballot;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.KernelModel;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Provenance;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.Scaling;
import perceptron.core.Schema;
import perceptron.core.Start;
import perceptron.core.SupportModel;
import perceptron.core.VotedModel;
import perceptron.core.internal.data.FeatureRecoder;
import perceptron.core.internal.options.StartWeights;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.MemoryRemapper;

/**
 * Remaps a model, with its checkpoints, to a schema with more or fewer categories, words or
 * indices. A new feature is treated as one that was 0 in every row so far.
 */
public final class ModelRemapper {
  static final String MEMORY_PREFIX = "memory.";

  private final Model model;
  private final Schema schema;
  private final int oldDimension;
  private final int dimension;
  private final FeatureRecoder recoder;

  /** For each new feature, and then for the bias, its old index or {@code NEW_FEATURE}. */
  private final int[] oldIndices;

  public ModelRemapper(Model model, Schema schema) {
    this.model = model;
    this.schema = schema;
    this.oldDimension = model.schema().features().size();
    this.dimension = schema.features().size();
    this.recoder =
        schema.isPlain()
            ? FeatureRecoder.byPosition(model.schema(), schema, 0)
            : FeatureRecoder.byName(model.schema(), schema);
    this.oldIndices = new int[dimension + 1];
    Arrays.fill(oldIndices, NEW_FEATURE);
    for (int old = 0; old < oldDimension; old++) {
      if (recoder.getNewIndex(old) >= 0) {
        oldIndices[recoder.getNewIndex(old)] = old;
      }
    }
    oldIndices[dimension] = oldDimension;
  }

  public boolean isNewFeature(int feature) {
    return oldIndices[feature] == NEW_FEATURE;
  }

  /** The model's scaling, if it has one, with the mean 0 and the deviation 0 for a new feature. */
  public @Nullable Scaling remapScaling() {
    return model
        .scaling()
        .map(old -> new Scaling(remapVector(old.means()), remapVector(old.deviations())))
        .orElse(null);
  }

  /**
   * Returns the model in the new schema.
   *
   * @param scaling for the new features, and null if the model has none
   * @throws InvalidInputException if a checkpoint cannot be remapped
   */
  public Model remapModel(@Nullable Scaling scaling) {
    Options options = model.options().map(this::remapStart).orElse(null);
    Provenance provenance =
        new Provenance(schema, model.classes(), scaling, options, remapCheckpoints());
    if (model instanceof KernelModel kernel) {
      return new KernelModel(
          provenance, kernel.kernel(), remapSupport(kernel), kernel.expansions());
    }
    if (model instanceof VotedModel voted) {
      List<Ballot> ballots = voted.ballots().stream().map(this::remapBallot).toList();
      return new VotedModel(provenance, voted.kernel(), remapSupport(voted), ballots);
    }
    List<Hyperplane> hyperplanes = ((LinearModel) model).learnedHyperplanes();
    return new LinearModel(provenance, hyperplanes.stream().map(this::remapHyperplane).toList());
  }

  private Options remapStart(Options options) {
    return options.start() instanceof Start.At given
        ? options.withStart(new Start.At(remapHyperplane(given.hyperplane())))
        : options;
  }

  private Ballot remapBallot(Ballot ballot) {
    return new Ballot(
        ballot.start().map(this::remapHyperplane).orElse(null),
        ballot.rows(),
        ballot.coefficients(),
        ballot.votes(),
        ballot.hasBias());
  }

  private Hyperplane remapHyperplane(Hyperplane hyperplane) {
    return new Hyperplane(remapVector(hyperplane.weights()), hyperplane.bias());
  }

  private Rows remapSupport(SupportModel kept) {
    return Rows.of(dimension, kept.support().stream().map(this::remapRow).toList());
  }

  private Row remapRow(Row row) {
    int[] kept =
        IntStream.range(0, row.stored())
            .filter(k -> row.value(k) != 0 && recoder.getNewIndex(row.column(k)) >= 0)
            .toArray();
    return Row.sparse(
        dimension,
        Arrays.stream(kept).map(k -> recoder.getNewIndex(row.column(k))).toArray(),
        Arrays.stream(kept).mapToDouble(row::value).toArray());
  }

  List<Checkpoint> remapCheckpoints() {
    return model.provenance().checkpoints().stream().map(this::remapCheckpoint).toList();
  }

  /** The dual form refers to support rows by index, and holds nothing for a feature. */
  private Checkpoint remapCheckpoint(Checkpoint saved) {
    if (saved.form() == Form.DUAL) {
      return saved;
    }
    return new Checkpoint(
        saved.form(),
        saved.epochs(),
        saved.visits(),
        saved.converged(),
        saved.mirrored(),
        saved.states().stream().map(this::remapState).toList());
  }

  private Checkpoint.State remapState(Checkpoint.State state) {
    Options options = model.options().orElseThrow(Validation::createDamagedCheckpointError);
    Map<String, double[]> arrays = new HashMap<>();
    for (String name : state.names()) {
      if (name.startsWith(MEMORY_PREFIX)) {
        arrays.put(
            name, remapMemory(name.substring(MEMORY_PREFIX.length()), state.get(name), options));
      } else {
        // A learner may start from weights other than 0, as winnow does.
        double[] initial =
            name.equals("weights")
                ? StartWeights.createAugmented(options.withStart(Start.zero()), dimension)
                : new double[dimension + 1];
        arrays.put(name, copyKeptEntries(state.get(name, oldDimension + 1), initial));
      }
    }
    return new Checkpoint.State(arrays);
  }

  private double[] remapMemory(String name, double[] values, Options options) {
    if (options.learner() instanceof MemoryRemapper learner) {
      return learner.remapMemory(name, values, oldIndices.clone(), options);
    }
    if (values.length >= oldDimension && dimension != oldDimension) {
      throw new InvalidInputException(
          "The rows add %s features to the model's %s, but the %s learner cannot extend its array \"%s\". Train a new model, or have the learner implement MemoryRemapper."
              .formatted(dimension - oldDimension, oldDimension, options.learner().name(), name));
    }
    return values;
  }

  private double[] remapVector(double[] values) {
    Validation.requireWidth(values.length, oldDimension);
    return copyKeptEntries(values, new double[dimension]);
  }

  private double[] copyKeptEntries(double[] source, double[] target) {
    Arrays.setAll(target, j -> isNewFeature(j) ? target[j] : source[oldIndices[j]]);
    return target;
  }
}
