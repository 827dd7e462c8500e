package perceptron.core;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import perceptron.core.internal.data.CategoryValues;

/** A column of a table that a model reads, and its encoding as features. */
public sealed interface Input {
  String column();

  /** The number of its features. */
  int width();

  /** The name of its k-th feature, from 0. */
  String feature(int k);

  /**
   * A numeric column, encoded as one feature.
   *
   * @param fill the imputed value for a missing cell: the training mean, if it is known
   */
  record Numeric(String column, OptionalDouble fill) implements Input {
    public Numeric {
      if (!Double.isFinite(fill.orElse(0))) {
        throw new InvalidInputException(
            "The fill of \"%s\" is not a finite number: %s.".formatted(column, fill.getAsDouble()));
      }
    }

    public Numeric(String column) {
      this(column, OptionalDouble.empty());
    }

    @Override
    public int width() {
      return 1;
    }

    @Override
    public String feature(int k) {
      return column;
    }
  }

  /**
   * One-hot categories: the feature {@code column=value} is 1 for the cell's value, and the others
   * are 0. For a value unseen in training, all are 0.
   *
   * @param values in ascending order
   * @param fill the imputed value for a missing cell: the training mode
   */
  record Category(String column, List<String> values, String fill) implements Input {
    public Category {
      values = CategoryValues.copyOf(requireAscending(column, values));
    }

    /**
     * The feature index of {@code value}, or a negative number if there is none. Booleans and
     * numbers match by value, so TRUE matches true, and 1.0 matches 1.
     */
    public int indexOf(String value) {
      return CategoryValues.copyOf(values).findIndex(value);
    }

    @Override
    public int width() {
      return values.size();
    }

    @Override
    public String feature(int k) {
      return column + "=" + values.get(k);
    }
  }

  /**
   * Free text: the feature {@code column:word} is 1 if the text contains that word, ignoring case.
   * Words unseen in training are skipped.
   *
   * @param words in ascending order
   */
  record Text(String column, List<String> words, Tokenizer tokenizer) implements Input {
    public Text {
      words = requireAscending(column, words);
    }

    /** Uses the default tokenizer. */
    public Text(String column, List<String> words) {
      this(column, words, Tokenizer.WORDS_AND_NGRAMS);
    }

    /** The same column and tokenizer, with other words. */
    public Text withWords(List<String> others) {
      return new Text(column, others, tokenizer);
    }

    /** The feature index of {@code word}, or a negative number if there is none. */
    public int indexOf(String word) {
      return Collections.binarySearch(words, word);
    }

    /** The indices of the features that are 1 for {@code text}, in ascending order. */
    public int[] indicesOf(String text) {
      return tokenizer.tokenize(text).stream()
          .mapToInt(this::indexOf)
          .filter(index -> index >= 0)
          .sorted()
          .toArray();
    }

    @Override
    public int width() {
      return words.size();
    }

    @Override
    public String feature(int k) {
      return column + ":" + words.get(k);
    }
  }

  private static List<String> requireAscending(String column, List<String> values) {
    List<String> copy = List.copyOf(values);
    for (int k = 1; k < copy.size(); k++) {
      if (copy.get(k - 1).compareTo(copy.get(k)) >= 0) {
        throw new InvalidInputException(
            "The values of \"%s\" must be distinct and in ascending order, but \"%s\" precedes \"%s\"."
                .formatted(column, copy.get(k - 1), copy.get(k)));
      }
    }
    return copy;
  }
}
