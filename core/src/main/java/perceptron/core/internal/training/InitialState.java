package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Scaling;
import perceptron.core.Schema;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.options.OptionValidator;

/**
 * What a run starts from.
 *
 * @param classes those of the previous model first, if there is one
 * @param previous the model being resumed
 */
public record InitialState(
    Options options,
    Schema schema,
    List<String> classes,
    @Nullable Scaling scaling,
    @Nullable Model previous) {

  /** For online learning, which may not know any class yet. */
  public static InitialState of(Options options, Schema schema, List<String> classes) {
    return new InitialState(options, schema, List.of(), null, null).withClasses(classes);
  }

  public static InitialState resume(Model previous, Options options) {
    if (previous.options().isEmpty() || previous.provenance().checkpoints().isEmpty()) {
      throw new InvalidInputException("The model holds no checkpoint, so it cannot be resumed.");
    }
    Options previousOptions = previous.options().get();
    OptionValidator.checkResume(options, previousOptions);
    return new InitialState(
        options.withKernel(previousOptions.kernel()).withStart(previousOptions.start()),
        previous.schema(),
        previous.classes(),
        previous.scaling().orElse(null),
        previous);
  }

  /** Whether a model's state holds rows, so that only the dual form can resume it. */
  public static boolean hasDualCheckpoint(@Nullable Model previous) {
    return previous != null
        && previous.provenance().checkpoints().stream().anyMatch(each -> each.form() == Form.DUAL);
  }

  @Nullable Form getCheckpointForm() {
    return previous == null ? null : previous.provenance().checkpoints().get(0).form();
  }

  /** With those of the labels added to the classes that are new. */
  InitialState withClasses(List<String> labels) {
    List<String> all = new ArrayList<>(classes);
    for (String label : labels) {
      if (Labels.find(all, Labels.requireValid(label)) < 0) {
        all.add(label);
      }
    }
    return new InitialState(options, schema, List.copyOf(all), scaling, previous);
  }

  InitialState withOptions(Options newOptions) {
    return new InitialState(newOptions, schema, classes, scaling, previous);
  }

  /** An online run that has seen fewer than two classes already learns a score for two. */
  int countScoredClasses() {
    return Math.max(2, classes.size());
  }

  Dataset applyScaling(Dataset data) {
    return scaling == null ? data : scaling.apply(data);
  }

  static void requireTwoClasses(List<String> classes) {
    if (classes.size() < 2) {
      throw new InvalidInputException(
          "Every training row has the label \"%s\". Training needs rows of two classes."
              .formatted(Labels.formatList(classes)));
    }
  }

  /** Refuses a weight for a class that does not exist. */
  void validateClassWeights() {
    options.classWeights().byLabel().keySet().forEach(label -> Labels.requireIndex(classes, label));
  }
}
