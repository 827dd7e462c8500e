package perceptron.cli;

import java.nio.charset.Charset;
import java.util.Optional;

/**
 * Detects text that the JVM could not decode at start-up. It falls back to ASCII in the C locale,
 * and in a locale that is not installed. The launchers prevent that; {@code java -jar} does not.
 */
final class LocaleCheck {
  private static final char REPLACEMENT_CHARACTER = '\uFFFD';

  private LocaleCheck() {}

  /** An error message, if this argument or path has lost characters. */
  static Optional<String> findDecodingError(String description, String text) {
    if (text.indexOf(REPLACEMENT_CHARACTER) < 0) {
      return Optional.empty();
    }
    Charset charset = Charset.forName(System.getProperty("sun.jnu.encoding"));
    return charset.newEncoder().canEncode(REPLACEMENT_CHARACTER)
        ? Optional.empty()
        : Optional.of(
            "Java cannot decode %s \"%s\" as %s, since the locale is not UTF-8 or is not installed. Set LC_ALL=C.UTF-8, or use the perceptron script."
                .formatted(description, text, charset));
  }
}
