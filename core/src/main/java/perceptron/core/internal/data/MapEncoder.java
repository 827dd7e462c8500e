package perceptron.core.internal.data;

import java.util.Map;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Row;
import perceptron.core.Schema;

/** Encodes values that are given by column name: see {@link Schema#encode(Map)}. */
public final class MapEncoder {
  private MapEncoder() {}

  public static Row encode(Schema schema, Map<String, ?> cells) {
    RowBuffer row = new RowBuffer(schema.features().size(), true, 1, schema.inputs().size());
    for (int j = 0; j < schema.inputs().size(); j++) {
      Input input = schema.inputs().get(j);
      Object cell = cells.get(input.column());
      if (cell == null && !cells.containsKey(input.column())) {
        throw new InvalidInputException(
            "There is no value for \"%s\". Give null if it is missing.".formatted(input.column()));
      }
      if (cell == null || isMissing(cell, input)) {
        row.putFill(schema.offset(j), input);
      } else if (input instanceof Input.Numeric) {
        row.put(schema.offset(j), toFiniteNumber(cell, input.column()));
      } else {
        row.putText(schema.offset(j), input, Tokens.composeUnicode(cell.toString().strip()));
      }
    }
    row.endRow();
    return row.toRows().get(0);
  }

  private static boolean isMissing(Object cell, Input input) {
    if (cell instanceof Number number) {
      return Double.isNaN(number.doubleValue());
    }
    if (!(cell instanceof CharSequence) || input instanceof Input.Text) {
      return false;
    }
    String text = cell.toString().strip();
    return Tokens.isMissing(text)
        && !(input instanceof Input.Category category && category.indexOf(text) >= 0);
  }

  private static double toFiniteNumber(Object cell, String column) {
    if (!(cell instanceof Number number)) {
      throw new InvalidInputException(
          "\"%s\" takes a Number, not the %s \"%s\"."
              .formatted(column, cell.getClass().getSimpleName(), cell));
    }
    if (Double.isInfinite(number.doubleValue())) {
      throw new InvalidInputException(
          "\"%s\" must be finite as a double, but is %s.".formatted(column, number));
    }
    return number.doubleValue();
  }
}
