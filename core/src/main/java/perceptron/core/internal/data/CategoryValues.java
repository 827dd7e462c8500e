package perceptron.core.internal.data;

import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.RandomAccess;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The sorted values of a category, with an index that finds a boolean or a number by value. */
public final class CategoryValues extends AbstractList<String> implements RandomAccess {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");

  /** Parsing a number takes time that is quadratic in its length. */
  private static final int MAX_NUMBER_LENGTH = 400;

  private final List<String> values;

  /** Built on the first lookup that finds no equal string, which most files never need. */
  private volatile @Nullable Map<String, Integer> indexByKey;

  private CategoryValues(List<String> values) {
    this.values = List.copyOf(values);
  }

  /** An immutable copy of the sorted values, or the list itself if it is one. */
  public static CategoryValues copyOf(List<String> sortedValues) {
    return sortedValues instanceof CategoryValues same ? same : new CategoryValues(sortedValues);
  }

  /** The string that all spellings of one value map to, such as TRUE and true, or 1 and 1.0. */
  public static String toKey(String value) {
    if (value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
      return value.toLowerCase(Locale.ROOT);
    }
    return value.length() <= MAX_NUMBER_LENGTH && NUMBER.matcher(value).matches()
        ? new BigDecimal(value).stripTrailingZeros().toString()
        : value;
  }

  /** The index of the equal string, or else of the first equal value, or else −1. */
  public int findIndex(String value) {
    int index = Collections.binarySearch(values, value);
    return index >= 0 ? index : getIndexByKey().getOrDefault(toKey(value), -1);
  }

  private Map<String, Integer> getIndexByKey() {
    Map<String, Integer> indices = indexByKey;
    if (indices == null) {
      indices = new HashMap<>();
      for (int index = 0; index < values.size(); index++) {
        indices.putIfAbsent(toKey(values.get(index)), index);
      }
      indexByKey = indices;
    }
    return indices;
  }

  @Override
  public String get(int index) {
    return values.get(index);
  }

  @Override
  public int size() {
    return values.size();
  }
}
