package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static perceptron.io.TrainedModels.pick;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Ways to spoil a JSON file at a random place. */
enum ModelDamage {
  TRUNCATED,
  BIT_FLIPPED,
  KEY_DELETED,
  KEY_DUPLICATED,
  VALUE_REPLACED,
  LIST_SHORTENED,
  LIST_LENGTHENED,
  EXTREME_NUMBER;

  private static final List<String> VALUES =
      words(
          "null true false 1 \"\" \"dual\" \"primal\" \"joint\" \"voted\" \"random\" [] [1] [[]]"
              + " [\"a\"] [null] [{}] [1,[1]] {} {\"a\":1} {\"weights\":[1],\"bias\":0}");
  private static final List<String> NUMBERS =
      words(
          "0 -0 -1 0.5 99 2147483647 2147483648 999999999999999 9223372036854775807"
              + " -9223372036854775808 1e19 1e200 1.7e308 -1.7e308 1e999 4.9e-324 1e-999");

  private record Place(JsonElement value, Consumer<JsonElement> setter) {}

  byte[] applyTo(String sound, Random random) {
    byte[] bytes = sound.getBytes(UTF_8);
    if (this == TRUNCATED) {
      return Arrays.copyOf(bytes, random.nextInt(bytes.length - 1));
    }
    if (this == BIT_FLIPPED) {
      int at = random.nextInt(bytes.length);
      bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
      return bytes;
    }
    JsonElement root = JsonParser.parseString(sound);
    edit(root, random);
    return root.toString().replace("AGAIN:", "").getBytes(UTF_8);
  }

  private void edit(JsonElement root, Random random) {
    switch (this) {
      case KEY_DELETED, KEY_DUPLICATED -> {
        JsonObject object =
            find(root, each -> each instanceof JsonObject fields && !fields.isEmpty(), random)
                .value
                .getAsJsonObject();
        String key = pick(List.copyOf(object.keySet()), random);
        if (this == KEY_DELETED) {
          object.remove(key);
        } else {
          object.add("AGAIN:" + key, object.get(key));
        }
      }
      case LIST_SHORTENED, LIST_LENGTHENED -> {
        JsonArray list =
            find(root, each -> each instanceof JsonArray items && !items.isEmpty(), random)
                .value
                .getAsJsonArray();
        if (this == LIST_SHORTENED) {
          list.remove(random.nextInt(list.size()));
        } else {
          list.add(pick(list.asList(), random));
        }
      }
      case VALUE_REPLACED ->
          find(root, each -> !each.equals(root), random)
              .setter
              .accept(JsonParser.parseString(pick(VALUES, random)));
      default ->
          find(root, each -> each.isJsonPrimitive() && each.getAsJsonPrimitive().isNumber(), random)
              .setter
              .accept(JsonParser.parseString(pick(NUMBERS, random)));
    }
  }

  private static Place find(JsonElement root, Predicate<JsonElement> test, Random random) {
    List<Place> places = new ArrayList<>(List.of(new Place(root, unused -> {})));
    for (int next = 0; next < places.size(); next++) {
      JsonElement parent = places.get(next).value;
      if (parent instanceof JsonObject object) {
        object.asMap().forEach((key, old) -> places.add(new Place(old, to -> object.add(key, to))));
      } else if (parent instanceof JsonArray list && !list.isEmpty()) {
        // One item stands for its list, or the weights would draw nearly all the damage.
        int at = random.nextInt(list.size());
        places.add(new Place(list.get(at), to -> list.set(at, to)));
      }
    }
    return pick(places.stream().filter(place -> test.test(place.value)).toList(), random);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
