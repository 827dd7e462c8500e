package perceptron.core.internal.data;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Normalises and tokenizes cell text, and detects missing-value markers. A saved model depends on
 * these rules, so they must not change.
 */
public final class Tokens {
  private static final Set<String> MISSING_MARKERS =
      Set.of("", "?", "na", "n/a", "#n/a", "nan", "null");

  private Tokens() {}

  /** The text in lower case, with one spelling for each compatibility character. */
  public static String normalize(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  /**
   * The distinct words of a normalized text. A word is a run of letters and digits. A currency
   * sign, an emoji and a Chinese character are each a word, since they need no delimiter.
   */
  public static Set<String> splitWords(String text) {
    Set<String> words = new HashSet<>();
    int start = 0;
    for (int index = 0; index <= text.length(); ) {
      int c = index < text.length() ? text.codePointAt(index) : ' ';
      int next = index + Character.charCount(c);
      boolean isSingleToken = isSingleCharacterToken(c);
      if (isSingleToken || !(Character.isLetterOrDigit(c) || (index > start && isMark(c)))) {
        if (index > start) {
          words.add(text.substring(start, index));
        }
        if (isSingleToken) {
          words.add(text.substring(index, next));
        }
        start = next;
      }
      index = next;
    }
    return words;
  }

  /** Returns the NFC form, so that precomposed and combining accents compare equal. */
  public static String composeUnicode(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Whether {@code cell} is a missing-value marker. "Na" is not: it is the symbol of sodium. */
  public static boolean isMissing(String cell) {
    return cell.length() <= 4
        && MISSING_MARKERS.contains(cell.toLowerCase(Locale.ROOT))
        && !cell.equals("Na");
  }

  private static boolean isSingleCharacterToken(int c) {
    int type = Character.getType(c);
    return type == Character.CURRENCY_SYMBOL || type == Character.OTHER_SYMBOL || isIdeograph(c);
  }

  static boolean isIdeograph(int c) {
    return Character.getType(c) == Character.OTHER_LETTER && Character.isIdeographic(c);
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
