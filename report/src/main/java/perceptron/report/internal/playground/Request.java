package perceptron.report.internal.playground;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.report.internal.CommandText;
import perceptron.report.internal.Wording;
import perceptron.report.internal.space.Window;

/**
 * What the page asks about: a table or a file, and how to train on it. The server keeps nothing
 * between requests.
 *
 * @param window the part of the plane in view; null to fit the rows
 */
record Request(
    @Nullable Table table, @Nullable Upload file, @Nullable Window window, Settings settings) {
  private static final int MOST_ROWS = 5_000;
  private static final int MOST_FEATURES = 500;
  static final int MOST_CLASSES = 12;

  /** What the page calls a table's file. */
  static final String DATA = "data.csv";

  Request {
    Objects.requireNonNull(settings);
    if (window != null && !(window.x().span() > 0 && window.y().span() > 0)) {
      throw new IllegalArgumentException("The window is empty.");
    }
  }

  static Request parse(String json) {
    try {
      return Objects.requireNonNull(new Gson().fromJson(json, Request.class));
    } catch (RuntimeException malformed) {
      // Gson wraps whatever a record's constructor throws in a plain one.
      throw new JsonParseException(malformed);
    }
  }

  Dataset rows(Consumer<String> notes) {
    Dataset rows;
    if (file != null) {
      rows = file.read(notes);
    } else if (table != null && !table.entries().isEmpty()) {
      rows = table.toDataset();
    } else {
      throw new InvalidInputException("Add points of two classes.");
    }
    requireAtMost(MOST_ROWS, rows.size(), "rows");
    requireAtMost(MOST_FEATURES, rows.dimension(), "features");
    requireAtMost(MOST_CLASSES, rows.classes().size(), "classes");
    return rows;
  }

  private static void requireAtMost(int most, int count, String what) {
    if (count > most) {
      throw new InvalidInputException(
          "The data has %s %s, and the playground takes %s. For more, use 'perceptron train FILE --report'."
              .formatted(Wording.count(count), what, Wording.count(most)));
    }
  }

  String name() {
    return file == null ? DATA : file.name();
  }

  CommandText command() {
    return file == null ? CommandText.train(DATA) : file.command();
  }
}
