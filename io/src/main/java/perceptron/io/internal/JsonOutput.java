package perceptron.io.internal;

import com.google.gson.FormattingStyle;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.LazyList;

/** Writes JSON for people to read too: one key to a line, and each list on one line. */
public final class JsonOutput {
  private JsonOutput() {}

  /**
   * Writes a tree of maps, lists, arrays of doubles, scalars and Gson's elements. Each item of a
   * list is asked for as it is written, so a lazy list takes no room.
   */
  public static void write(Object tree, Writer text) throws IOException {
    JsonWriter out = new JsonWriter(text);
    out.setFormattingStyle(FormattingStyle.PRETTY);
    write(tree, out);
    text.write('\n');
  }

  private static void write(@Nullable Object value, JsonWriter out) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      out.beginObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        write(field.getValue(), out.name(field.getKey().toString()));
      }
      out.endObject();
    } else if (value instanceof List<?> items) {
      writeList(items, out);
    } else if (value instanceof double[] numbers) {
      writeList(new LazyList<>(numbers.length, k -> numbers[k]), out);
    } else if (value instanceof JsonObject object) {
      write(object.asMap(), out);
    } else if (value instanceof JsonArray array) {
      writeList(array.asList(), out);
    } else if (value instanceof String string) {
      out.value(string);
    } else if (value instanceof Double number) {
      out.value(Json.shortForm(number));
    } else {
      out.jsonValue(String.valueOf(value));
    }
  }

  private static void writeList(List<?> items, JsonWriter out) throws IOException {
    FormattingStyle outer = out.getFormattingStyle();
    out.beginArray().setFormattingStyle(FormattingStyle.COMPACT);
    for (Object item : items) {
      write(item, out);
    }
    out.endArray().setFormattingStyle(outer);
  }
}
