package perceptron.core;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.util.Validation;

/**
 * A model's metadata: everything except its scorers.
 *
 * @param classes of two, the negative label first
 * @param scaling applied to a row before it is scored
 * @param options how it was trained, if a trainer made it
 * @param checkpoints the saved training state; empty if the model cannot be resumed
 */
public record Provenance(
    Schema schema,
    List<String> classes,
    @Nullable Scaling scaling,
    @Nullable Options options,
    List<Checkpoint> checkpoints) {
  public Provenance {
    classes = List.copyOf(classes);
    checkpoints = List.copyOf(checkpoints);
    if (classes.size() < 2 || !Labels.areDistinct(classes)) {
      throw new InvalidInputException(
          "A model needs at least two different classes, not ["
              + Labels.formatList(classes)
              + "].");
    }
    if (scaling != null) {
      Validation.requireWidth(scaling.means().length, schema.features().size());
    }
  }

  /** Creates the metadata of an externally computed model. */
  public Provenance(Schema schema, List<String> classes) {
    this(schema, classes, null, null, List.of());
  }
}
