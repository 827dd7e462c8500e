package perceptron.io.internal;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import perceptron.core.internal.util.NumberFormatter;

/** Writes CSV in which users' text stays text. */
public final class Csv {
  /** A spreadsheet would run this. A signed number or a lone sign it would only show. */
  private static final Pattern FORMULA =
      Pattern.compile("(?s)(?![+-]([0-9]*\\.?[0-9]+([eE][+-]?[0-9]+)?)?\\z)\\s*[=+@-].*");

  private Csv() {}

  /** Runs a job that writes records. The writer is flushed, and left open. */
  public static void write(Writer out, Consumer<CsvWriter> job) throws IOException {
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    try {
      job.accept(csv);
    } catch (UncheckedIOException failure) {
      throw Objects.requireNonNull(failure.getCause());
    } finally {
      csv.flush();
    }
  }

  /** Writes lines of numbers under these titles. */
  public static void writeNumbers(List<String> titles, List<double[]> lines, Writer out)
      throws IOException {
    write(
        out,
        csv -> {
          csv.writeRecord(titles.stream().map(Csv::text).toList());
          lines.forEach(
              line ->
                  csv.writeRecord(Arrays.stream(line).mapToObj(NumberFormatter::format).toList()));
        });
  }

  public static String text(String cell) {
    return FORMULA.matcher(cell).matches() ? "'" + cell : cell;
  }
}
