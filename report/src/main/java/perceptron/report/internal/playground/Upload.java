package perceptron.report.internal.playground;

import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.io.DataFile;
import perceptron.io.internal.Source;
import perceptron.report.internal.CommandText;

/**
 * A file that was dropped on the page. The name is only for messages.
 *
 * @param content in Base64
 * @param options the command's data options that may be given, by name
 */
record Upload(String name, String content, Map<String, String> options) {
  static final int MOST_BYTES = 2 << 20;
  static final String TOO_LARGE =
      "The playground takes files of up to 2 MB, unpacked. For more, use 'perceptron train FILE --report'.";

  private static final Map<String, BiFunction<DataFile, String, DataFile>> OPTIONS =
      Map.of(
          "label", DataFile::withLabel,
          "features", (file, list) -> file.withFeatures(items(list)),
          "ignore", (file, list) -> file.withIgnored(items(list)),
          "classes", (file, list) -> file.withClasses(items(list)),
          "encoding", (file, charset) -> file.withEncoding(Source.charsetNamed(charset)));

  Upload {
    Objects.requireNonNull(name);
    Objects.requireNonNull(content);
    options = new TreeMap<>(Map.copyOf(options));
  }

  private static String[] items(String list) {
    return Stream.of(list.split(",", -1)).map(String::strip).toArray(String[]::new);
  }

  Dataset read(Consumer<String> notes) {
    DataFile file = DataFile.from(new ByteArrayInputStream(bytes()), name).withNotes(notes);
    for (Map.Entry<String, String> option : options.entrySet()) {
      BiFunction<DataFile, String, DataFile> with = OPTIONS.get(option.getKey());
      if (with == null) {
        throw new InvalidInputException("The playground has no option " + option.getKey() + ".");
      }
      file = with.apply(file, option.getValue());
    }
    return file.read();
  }

  private byte[] bytes() {
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(content);
    } catch (IllegalArgumentException garbled) {
      throw new InvalidInputException("The file's content is not in Base64.", garbled);
    }
    Source source = Source.repeating(name, () -> new ByteArrayInputStream(bytes));
    if (source.attempt("", () -> source.bytes(true).readNBytes(MOST_BYTES + 1)).length
        > MOST_BYTES) {
      throw new InvalidInputException(TOO_LARGE);
    }
    return bytes;
  }

  CommandText command() {
    CommandText command = CommandText.train(name);
    options.forEach((option, value) -> command.option("--" + option, value));
    return command;
  }
}
