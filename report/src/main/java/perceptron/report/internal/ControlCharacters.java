package perceptron.report.internal;

import java.util.regex.Pattern;

/** Turns the characters that a terminal would obey into visible text. */
public final class ControlCharacters {
  /** C0 and C1 controls except tabs and line ends, and the controls that reorder text. */
  private static final Pattern CONTROL =
      Pattern.compile("(?![\\t\\n]|\\r\\n)[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]");

  private static final Pattern WHITESPACE = Pattern.compile("[\\t\\n\\r]");

  private ControlCharacters() {}

  /** Uses the four-digit escapes of JSON, so that JSON output stays valid. */
  public static String escape(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)));
  }

  /** As {@link #escape}, with a space for each tab and line end. */
  public static String escapeToOneLine(String text) {
    return escape(WHITESPACE.matcher(text).replaceAll(" "));
  }
}
