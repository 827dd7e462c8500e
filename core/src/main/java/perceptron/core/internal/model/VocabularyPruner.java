package perceptron.core.internal.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import perceptron.core.Ballot;
import perceptron.core.Checkpoint;
import perceptron.core.Form;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Row;
import perceptron.core.ScalarKernel;
import perceptron.core.Schema;
import perceptron.core.Start;
import perceptron.core.SupportModel;
import perceptron.core.VotedModel;

/**
 * Removes the words that affect neither a model's scores nor its resumption. Most words of a
 * training text are such, and they may be names or phone numbers.
 */
public final class VocabularyPruner {
  /** No text has this word. It is a placeholder where a schema would otherwise have no feature. */
  private static final String EMPTY_WORD = "";

  private VocabularyPruner() {}

  /** The model without its unused words, or the model itself. */
  public static Model pruneModel(Model model) {
    if (model.schema().isNumeric() || usesEveryFeature(model)) {
      return model;
    }
    Schema schema = pruneSchema(model.schema(), findUsedFeatures(model));
    if (schema.equals(model.schema())) {
      return model;
    }
    try {
      ModelRemapper remapper = new ModelRemapper(model, schema);
      Model pruned = remapper.remapModel(remapper.remapScaling());
      return restoresCheckpoints(pruned, model) ? pruned : model;
    } catch (InvalidInputException checkpointCannotBeRemapped) {
      return model;
    }
  }

  /** A distance grows with every word of a text, and a start has a weight for each. */
  private static boolean usesEveryFeature(Model model) {
    return (model instanceof SupportModel supportModel
            && supportModel.kernel() instanceof ScalarKernel kernel
            && kernel.isOfDistance())
        || model.options().filter(options -> !options.start().equals(Start.zero())).isPresent();
  }

  private static BitSet findUsedFeatures(Model model) {
    BitSet used = new BitSet();
    if (model instanceof LinearModel linear) {
      linear
          .learnedHyperplanes()
          .forEach(hyperplane -> Row.of(hyperplane.weights()).markNonZeros(used));
    } else if (model instanceof SupportModel supportModel) {
      supportModel.support().forEach(row -> row.markNonZeros(used));
    }
    if (model instanceof VotedModel voted) {
      for (Ballot ballot : voted.ballots()) {
        ballot.start().ifPresent(start -> Row.of(start.weights()).markNonZeros(used));
      }
    }
    model.provenance().checkpoints().stream()
        .filter(checkpoint -> checkpoint.form() == Form.PRIMAL)
        .flatMap(checkpoint -> checkpoint.states().stream())
        .forEach(
            state ->
                state.names().stream()
                    .filter(name -> !name.startsWith(ModelRemapper.MEMORY_PREFIX))
                    .forEach(name -> Row.of(state.get(name)).markNonZeros(used)));
    return used;
  }

  private static Schema pruneSchema(Schema schema, BitSet usedFeatures) {
    List<Input> inputs = new ArrayList<>(schema.inputs());
    for (int j = 0; j < inputs.size(); j++) {
      int offset = schema.offset(j);
      if (inputs.get(j) instanceof Input.Text text) {
        BitSet usedWords = usedFeatures.get(offset, offset + text.width());
        inputs.set(j, text.withWords(usedWords.stream().mapToObj(text.words()::get).toList()));
      }
    }
    if (inputs.stream().allMatch(input -> input.width() == 0)) {
      inputs.replaceAll(
          input -> input instanceof Input.Text text ? text.withWords(List.of(EMPTY_WORD)) : input);
    }
    return schema.withInputs(inputs);
  }

  /** Only a round trip shows whether a learner's memory held anything about the removed words. */
  private static boolean restoresCheckpoints(Model pruned, Model original) {
    List<Checkpoint.State> expected = listStates(original.provenance().checkpoints());
    List<Checkpoint.State> restored =
        listStates(new ModelRemapper(pruned, original.schema()).remapCheckpoints());
    return IntStream.range(0, expected.size())
        .allMatch(k -> haveEqualValues(expected.get(k), restored.get(k)));
  }

  private static List<Checkpoint.State> listStates(List<Checkpoint> checkpoints) {
    return checkpoints.stream().flatMap(checkpoint -> checkpoint.states().stream()).toList();
  }

  /** Rows, unlike arrays, treat −0 as equal to 0. */
  private static boolean haveEqualValues(Checkpoint.State one, Checkpoint.State other) {
    return one.names().stream()
        .allMatch(name -> Row.of(one.get(name)).equals(Row.of(other.get(name))));
  }
}
