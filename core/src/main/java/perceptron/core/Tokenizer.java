package perceptron.core;

import java.util.Set;
import perceptron.core.internal.data.CharacterNgrams;
import perceptron.core.internal.data.Tokens;
import perceptron.core.internal.util.EnumNames;

/**
 * Splits a text into the words of an {@link Input.Text}. A model file names its tokenizer, so the
 * rules of a constant never change.
 */
public enum Tokenizer {
  /**
   * Each run of letters and digits is a word, and so is each currency sign, emoji and ideograph.
   * Models of format version 1 use it.
   */
  WORDS,

  /**
   * As {@link #WORDS}, but a script that is written without spaces gives character n-grams. New
   * models use it.
   */
  WORDS_AND_NGRAMS;

  /** The distinct words of the text, in lower case. */
  public Set<String> tokenize(String text) {
    String normalized = Tokens.normalize(text);
    return this == WORDS ? Tokens.splitWords(normalized) : CharacterNgrams.tokenize(normalized);
  }

  @Override
  public String toString() {
    return EnumNames.format(this);
  }
}
