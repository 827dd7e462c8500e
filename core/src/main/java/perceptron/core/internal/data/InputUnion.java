package perceptron.core.internal.data;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Input;

/** Adds the categories or words of new rows to a model's input. */
public final class InputUnion {
  private InputUnion() {}

  /** The base keeps its fill, its spellings and its tokenizer. */
  public static Input extendInput(Input base, @Nullable Input other) {
    if (base instanceof Input.Category known && other instanceof Input.Category found) {
      Stream<String> added = found.values().stream().filter(value -> known.indexOf(value) < 0);
      return new Input.Category(known.column(), mergeSorted(known.values(), added), known.fill());
    }
    if (base instanceof Input.Text known && other instanceof Input.Text found) {
      Stream<String> added =
          found.words().stream()
              .filter(word -> known.indexOf(word) < 0)
              .filter(
                  word ->
                      known.tokenizer() == found.tokenizer()
                          || known.tokenizer().tokenize(word).contains(word));
      return known.withWords(mergeSorted(known.words(), added));
    }
    return base;
  }

  private static List<String> mergeSorted(List<String> known, Stream<String> added) {
    return Stream.concat(known.stream(), added).sorted().toList();
  }
}
