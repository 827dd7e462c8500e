package perceptron.io.internal.schema;

import java.util.ArrayList;
import java.util.List;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;

/**
 * The remedies for a rejected column. An option is advised only if the values suit it: --categories
 * needs values that repeat, --text needs words, and --ignore must not discard measurements.
 *
 * @param option the column, as an option would name it
 */
public record ColumnAdvice(String option, ColumnValues values) {
  public static ColumnAdvice fromSample(DataTable table, int column) {
    return new ColumnAdvice(
        table.tableHeader().toOptionValue(column), ColumnValues.sample(table, column));
  }

  /** For a column that is rejected as a whole: the end of a sentence, after "train with". */
  String listOptions() {
    List<String> options = new ArrayList<>();
    if (values.isProse()) {
      options.add("--text %s to learn from its words".formatted(option));
    }
    if (values.hasRepeatedValues()) {
      options.add("--categories %s to learn from each distinct value".formatted(option));
    }
    options.add("--ignore %s to leave it out".formatted(option));
    return String.join(", or with ", options) + ".";
  }

  /** For a word in a column of numbers. */
  String adviseOnWord() {
    String correction = "Correct it, empty the cell, or remove a line that is not data.";
    if (values.distinct().stream().anyMatch(ColumnAdvice::isFraction)) {
      return correction;
    }
    if (!values.isHighCardinality()) {
      return correction + " If the values are codes, train with --categories " + option + ".";
    }
    long wordCount =
        values.distinct().stream().filter(value -> !CellText.isQuantity(value)).count();
    return wordCount > 1
        ? correction + " If the values are ids, train with --ignore " + option + "."
        : correction;
  }

  private static boolean isFraction(String value) {
    return CellText.isQuantity(value) && value.matches(".*[.,]\\d*[1-9].*");
  }
}
