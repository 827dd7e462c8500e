package perceptron.io.internal;

import com.google.gson.JsonNull;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.JsonInput.Numeral;

/**
 * Reads the fields of a JSON object strictly: each must be there, with the type asked for. A list
 * of lists or of objects can be read only once: it is emptied as it goes, so that a model and its
 * tree are not both held whole.
 */
public final class JsonFields {
  /** A double holds every count below this, and a long has room to count on from it. */
  private static final double TOO_MANY = 1e15;

  private final Map<String, Object> fields;

  JsonFields(Map<String, Object> fields) {
    this.fields = fields;
  }

  public boolean isNull(String key) {
    return get(key) instanceof JsonNull;
  }

  public boolean isObject(String key) {
    return get(key) instanceof JsonFields;
  }

  public JsonFields object(String key) {
    return as(JsonFields.class, get(key), key, "an object");
  }

  public String string(String key) {
    return as(String.class, get(key), key, "text");
  }

  public boolean bool(String key) {
    return as(Boolean.class, get(key), key, "true or false");
  }

  public double number(String key) {
    return Double.parseDouble(as(Numeral.class, get(key), key, "a number").text());
  }

  public long whole(String key) {
    try {
      return Long.parseLong(as(Numeral.class, get(key), key, "a whole number").text());
    } catch (NumberFormatException notWhole) {
      throw mustBe(key, "a whole number");
    }
  }

  public double[] numbers(String key) {
    return numbers(key, get(key));
  }

  private static double[] numbers(String key, Object field) {
    return isEmptyList(field) ? new double[0] : as(double[].class, field, key, "a list of numbers");
  }

  public <T> List<T> numberLists(String key, Function<double[], T> reader) {
    return drain(key, "a list of lists", item -> reader.apply(numbers(key, item)));
  }

  public long count(String key) {
    double value = number(key);
    if (!isCount(value)) {
      throw mustBe(key, "a whole number of at least 0 and under 1E15");
    }
    return (long) value;
  }

  private static boolean isCount(double value) {
    return value >= 0 && value < TOO_MANY && value == Math.rint(value);
  }

  public long[] counts(String key) {
    double[] values = numbers(key);
    if (!Arrays.stream(values).allMatch(JsonFields::isCount)) {
      throw mustBe(key, "a list of whole numbers of at least 0 and under 1E15");
    }
    return Arrays.stream(values).mapToLong(value -> (long) value).toArray();
  }

  /** Counts, of which any that is too large for an index becomes the largest int. */
  public int[] indices(String key) {
    return Arrays.stream(counts(key))
        .mapToInt(value -> (int) Math.min(value, Integer.MAX_VALUE))
        .toArray();
  }

  public <T> List<T> objects(String key, Function<JsonFields, T> reader) {
    String what = "a list of objects";
    return drain(key, what, item -> reader.apply(as(JsonFields.class, item, key, what)));
  }

  private <T> List<T> drain(String key, String what, Function<Object, T> reader) {
    List<?> items = as(ArrayList.class, get(key), key, what);
    fields.remove(key);
    List<T> read = new ArrayList<>(items.size());
    for (int k = 0; k < items.size(); k++) {
      read.add(reader.apply(items.set(k, null)));
    }
    return read;
  }

  public Set<String> keys() {
    return fields.keySet();
  }

  /** The whole object, whose every field must be a number. */
  public Map<String, Double> asNumbers() {
    Map<String, Double> values = new LinkedHashMap<>();
    keys().forEach(key -> values.put(key, number(key)));
    return values;
  }

  public List<String> strings(String key) {
    return isEmptyList(get(key)) ? List.of() : as(NameList.class, get(key), key, "a list of texts");
  }

  /** The choice whose {@code toString} is the field's text. */
  @SafeVarargs
  public final <T> T oneOf(String key, T... choices) {
    for (T choice : choices) {
      if (choice.toString().equals(string(key))) {
        return choice;
      }
    }
    throw mustBe(key, "one of " + Arrays.toString(choices));
  }

  public void require(String key, String value) {
    if (!value.equals(get(key) instanceof Numeral number ? number.text() : get(key))) {
      throw mustBe(key, value);
    }
  }

  private Object get(String key) {
    Object field = fields.get(key);
    if (field == null) {
      throw new InvalidInputException("It has no \"" + key + "\".");
    }
    return field;
  }

  private static boolean isEmptyList(Object field) {
    return field instanceof List<?> list && list.isEmpty();
  }

  private static <T> T as(Class<T> type, Object field, String key, String what) {
    if (!type.isInstance(field)) {
      throw mustBe(key, what);
    }
    return type.cast(field);
  }

  private static InvalidInputException mustBe(String key, String what) {
    return new InvalidInputException("Its \"%s\" must be %s.".formatted(key, what));
  }
}
