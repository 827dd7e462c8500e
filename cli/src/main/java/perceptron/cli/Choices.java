package perceptron.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import perceptron.core.Arithmetic;
import perceptron.core.Multiclass;
import perceptron.core.Order;
import perceptron.core.Ties;
import perceptron.core.internal.util.EnumNames;
import perceptron.io.DecimalMark;
import perceptron.report.TableFormat;
import perceptron.report.internal.FormChoice;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Options that take one of a few words. picocli's own message would list each word twice. */
final class Choices {
  private Choices() {}

  static void register(CommandLine command) {
    register(command, Order.class);
    register(command, Ties.class);
    register(command, Arithmetic.class);
    register(command, TableFormat.class);
    register(command, GenerateCommand.Kind.class);
    register(command, FormChoice.class);
    register(command, Multiclass.class);
    register(command, DecimalMark.class);
  }

  private static <E extends Enum<E>> void register(CommandLine command, Class<E> type) {
    command.registerConverter(
        type, word -> EnumNames.find(type, word).orElseThrow(() -> unknown(type, word)));
  }

  private static TypeConversionException unknown(Class<? extends Enum<?>> type, String word) {
    String words =
        Arrays.stream(type.getEnumConstants())
            .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    return new TypeConversionException("'" + word + "' is not one of " + words);
  }
}
