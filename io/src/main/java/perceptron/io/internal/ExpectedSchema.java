package perceptron.io.internal;

import java.util.List;
import perceptron.core.Input;
import perceptron.core.Schema;
import perceptron.core.internal.data.Labels;

/**
 * The model's schema and classes, which a test or prediction file must match.
 *
 * @param classes the model's, where they help to tell a label from the rest of a line
 * @param labelled whether the file's labels are needed
 */
public record ExpectedSchema(Schema schema, List<String> classes, boolean labelled) {
  /** Whether a cell is one of the classes, or a value of one of the categories. */
  public boolean isKnownValue(String cell) {
    return isClass(cell)
        || (!schema.isPlain()
            && schema.inputs().stream()
                .anyMatch(
                    input ->
                        input instanceof Input.Category category && category.indexOf(cell) >= 0));
  }

  public boolean isClass(String cell) {
    return !cell.isEmpty() && Labels.find(classes, cell) >= 0;
  }
}
