package perceptron.io.internal;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.google.gson.JsonNull;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.commons.io.input.ProxyReader;
import perceptron.core.InvalidInputException;

/** Reads JSON into a compact tree for {@link JsonFields}, within a {@link ModelRoom}. */
public final class JsonInput {
  /** An escape such as that of a control character makes six characters of one. */
  private static final int LONGEST_TOKEN = 7 * ModelRoom.LONGEST_NAME;

  // About what each part of the tree takes, besides its characters and numbers.
  private static final int OBJECT_BYTES = 160;
  private static final int FIELD_BYTES = 48;
  private static final int LIST_BYTES = 80;
  private static final int SCALAR_BYTES = 56;

  /** A reference, and its share of the array half as long again that a growing list moves to. */
  private static final int ITEM_BYTES = 20;

  /** A number on its own stays as text, since a long has more digits than a double. */
  record Numeral(String text) {}

  private final ModelRoom room;
  private final JsonReader reader;
  private final Map<String, String> sharedKeys = new HashMap<>();
  private long charactersRead;
  private long tokenStart;

  private JsonInput(Reader text, ModelRoom room) {
    this.room = room;
    this.reader = new JsonReader(watched(text));
    reader.setStrictness(Strictness.STRICT);
    reader.setNestingLimit(ModelRoom.DEEPEST_NESTING);
  }

  /** Reads one object, from a file of this size in bytes, or 0 if that is not known. */
  public static JsonFields read(Reader text, long size, ModelRoom room) throws IOException {
    return new JsonInput(text, room).document(size);
  }

  /** Gson gathers a string of any length, so it must be stopped from below. */
  private Reader watched(Reader text) {
    return new ProxyReader(text) {
      @Override
      protected void afterRead(int count) {
        charactersRead += Math.max(0, count);
        room.requireForText(charactersRead);
        if (charactersRead - tokenStart > LONGEST_TOKEN) {
          throw tooLong();
        }
      }
    };
  }

  private JsonFields document(long size) throws IOException {
    try {
      if (peek() != JsonToken.BEGIN_OBJECT) {
        throw new InvalidInputException("It holds no JSON object.");
      }
      room.requireForText(size);
      JsonFields root = object();
      peek(); // A strict reader refuses anything but the end here.
      return root;
    } catch (MalformedJsonException | EOFException broken) {
      throw new InvalidInputException(
          String.valueOf(broken.getMessage()).startsWith("Nesting limit")
              ? "Its JSON nests over %s deep, which is the limit, at %s."
                  .formatted(ModelRoom.DEEPEST_NESTING, place())
              : "Its JSON breaks at " + place() + ".",
          broken);
    }
  }

  private JsonToken peek() throws IOException {
    tokenStart = charactersRead;
    return reader.peek();
  }

  private Object value() throws IOException {
    return switch (peek()) {
      case BEGIN_OBJECT -> object();
      case BEGIN_ARRAY -> list();
      case NUMBER -> new Numeral(kept(reader.nextString()));
      case BOOLEAN -> reader.nextBoolean();
      case NULL -> {
        reader.nextNull();
        yield JsonNull.INSTANCE;
      }
      default -> kept(bounded(reader.nextString()));
    };
  }

  private JsonFields object() throws IOException {
    room.take(OBJECT_BYTES);
    Map<String, Object> fields = new LinkedHashMap<>();
    reader.beginObject();
    while (peek() != JsonToken.END_OBJECT) {
      room.take(FIELD_BYTES);
      String key = sharedKeys.computeIfAbsent(bounded(reader.nextName()), this::kept);
      if (fields.put(key, value()) != null) {
        throw new InvalidInputException("It has \"" + key + "\" twice.");
      }
    }
    reader.endObject();
    return new JsonFields(fields);
  }

  private Object list() throws IOException {
    room.take(LIST_BYTES);
    reader.beginArray();
    Object list =
        switch (peek()) {
          case NUMBER -> numbers();
          case STRING -> names();
          default -> items();
        };
    if (peek() != JsonToken.END_ARRAY) {
      items();
      list = new Object(); // No key takes a list of mixed types, so its content does not matter.
    }
    reader.endArray();
    return list;
  }

  private double[] numbers() throws IOException {
    DoubleStream.Builder numbers = DoubleStream.builder();
    long bytes = 0;
    while (peek() == JsonToken.NUMBER) {
      bytes += Double.BYTES;
      room.requireSpare(2 * bytes); // The list is about to be copied.
      numbers.add(JavaDoubleParser.parseDouble(reader.nextString()));
    }
    room.take(bytes);
    return numbers.build().toArray();
  }

  private NameList names() throws IOException {
    NameList names = new NameList();
    while (peek() == JsonToken.STRING) {
      String name = bounded(reader.nextString());
      if (names.append(name)) {
        kept(name);
      }
      // Counted names cost nothing here, but a row to be scored needs a number for each.
      room.requireSpare((long) Double.BYTES * names.size());
    }
    return names;
  }

  private List<Object> items() throws IOException {
    List<Object> items = new ArrayList<>();
    while (peek() != JsonToken.END_ARRAY) {
      room.take(ITEM_BYTES);
      items.add(value());
    }
    return items;
  }

  private String kept(String text) {
    room.take(SCALAR_BYTES + (long) Character.BYTES * text.length());
    return text;
  }

  private String bounded(String name) {
    if (name.length() > ModelRoom.LONGEST_NAME) {
      throw tooLong();
    }
    return name;
  }

  private InvalidInputException tooLong() {
    return new InvalidInputException(
        "It has a text or a gap of over %s characters, which is the limit, at %s."
            .formatted(ModelRoom.LONGEST_NAME, place()));
  }

  private String place() {
    return reader.toString().replaceFirst("(?s).*?(line \\d+) (column \\d+).*", "$1, $2");
  }
}
