package perceptron.io.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds small JSON documents, such as reports, in memory. */
public final class Json {
  private Json() {}

  public static String format(Object object) {
    StringWriter text = new StringWriter();
    try {
      JsonOutput.write(object, text);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  /** A number that reads back as the same bits. NaN and infinity, which JSON lacks, become null. */
  public static JsonElement number(double value) {
    Number number = shortForm(value);
    return number == null ? JsonNull.INSTANCE : new JsonPrimitive(number);
  }

  static @Nullable Number shortForm(double value) {
    if (Math.abs(value) < 1e15 && Double.compare((double) (long) value, value) == 0) {
      return (long) value;
    }
    return Double.isFinite(value) ? value : null;
  }

  public static JsonElement whole(OptionalLong value) {
    return value.isPresent() ? new JsonPrimitive(value.getAsLong()) : JsonNull.INSTANCE;
  }

  public static JsonArray numbers(double... values) {
    JsonArray array = new JsonArray(values.length);
    for (double value : values) {
      array.add(number(value));
    }
    return array;
  }

  public static JsonObject numbers(Map<String, Double> values) {
    JsonObject json = new JsonObject();
    values.forEach((name, value) -> json.add(name, number(value)));
    return json;
  }

  /** What a model file would hold for this part of it. */
  public static JsonObject tree(Map<String, @Nullable Object> part) {
    return JsonParser.parseString(format(part)).getAsJsonObject();
  }

  public static JsonElement seconds(Duration time) {
    return number(time.toNanos() / 1e9);
  }

  public static <T> JsonArray list(List<T> items, Function<T, JsonElement> toJson) {
    JsonArray array = new JsonArray(items.size());
    items.forEach(item -> array.add(toJson.apply(item)));
    return array;
  }

  public static JsonArray strings(List<String> values) {
    JsonArray array = new JsonArray(values.size());
    values.forEach(array::add);
    return array;
  }
}
