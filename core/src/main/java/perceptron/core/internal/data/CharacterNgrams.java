package perceptron.core.internal.data;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tokenizes scripts that are written without spaces. N-grams need no dictionary, so a saved model
 * reads a text in the same way in every release.
 */
public final class CharacterNgrams {
  /** U+30FC, the prolonged sound mark of both kana, has no script of its own. */
  private static final String LETTER =
      "[\\p{L}&&[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\x{30FC}\\p{sc=Bopomofo}\\p{sc=Yi}"
          + "\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}\\p{sc=Tai_Le}\\p{sc=New_Tai_Lue}"
          + "\\p{sc=Tai_Tham}\\p{sc=Tai_Viet}\\p{sc=Javanese}\\p{sc=Balinese}\\p{sc=Buginese}]]";

  /** The Thai block is the lowest of those scripts. */
  private static final char MIN_LETTER = 0x0E00;

  private static final Pattern RUN = Pattern.compile(LETTER + "[" + LETTER + "\\p{M}]*");

  /** A character includes its vowel signs and tone marks. */
  private static final Pattern CHARACTER = Pattern.compile("\\P{M}\\p{M}*");

  private CharacterNgrams() {}

  /** The n-grams of each run of such letters, and the words of the remaining text. */
  public static Set<String> tokenize(String normalizedText) {
    if (isBelowMinLetter(normalizedText)) {
      return Tokens.splitWords(normalizedText);
    }
    Set<String> tokens = new HashSet<>();
    String remainder =
        RUN.matcher(normalizedText)
            .replaceAll(
                run -> {
                  addNgrams(run.group(), tokens);
                  return " ";
                });
    tokens.addAll(Tokens.splitWords(remainder));
    return tokens;
  }

  /** Whether the text has a letter of a script that is written without spaces. */
  static boolean appliesTo(String text) {
    return RUN.matcher(text).find();
  }

  /** A fast path that skips the regular expression for most alphabetic text. */
  private static boolean isBelowMinLetter(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (text.charAt(index) >= MIN_LETTER) {
        return false;
      }
    }
    return true;
  }

  /**
   * Adds every bigram. An ideograph has a meaning of its own, so it is a unigram too. Other letters
   * carry less, so they also form trigrams.
   */
  private static void addNgrams(String run, Set<String> tokens) {
    List<String> characters = CHARACTER.matcher(run).results().map(MatchResult::group).toList();
    int phoneticCount = 0;
    for (int last = 0; last < characters.size(); last++) {
      int base = characters.get(last).codePointAt(0);
      phoneticCount = Tokens.isIdeograph(base) ? 0 : phoneticCount + 1;
      if (Tokens.isIdeograph(base)) {
        tokens.add(Character.toString(base));
      } else if (characters.size() == 1) {
        tokens.add(run);
      }
      if (last >= 1) {
        tokens.add(characters.get(last - 1) + characters.get(last));
      }
      if (phoneticCount >= 3) {
        tokens.add(String.join("", characters.subList(last - 2, last + 1)));
      }
    }
  }
}
