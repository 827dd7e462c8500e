package perceptron.core.internal.util;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Formats a constant as the command line and JSON do: {@code SHUFFLED_ONCE} is shuffled-once. */
public final class EnumNames {
  private EnumNames() {}

  public static String format(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant that formats as {@code word}, ignoring case. */
  public static <E extends Enum<E>> Optional<E> find(Class<E> type, String word) {
    return Arrays.stream(type.getEnumConstants())
        .filter(choice -> choice.toString().equalsIgnoreCase(word))
        .findFirst();
  }
}
