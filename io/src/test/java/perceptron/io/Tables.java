package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.internal.util.NumberFormatter;

/** Small files for tests, and what was read from them. */
final class Tables {
  private Tables() {}

  static DataFile file(String text) {
    return file(text.getBytes(UTF_8));
  }

  static DataFile file(byte[] bytes) {
    return DataFile.from(new ByteArrayInputStream(bytes), "t.csv").withNotes(note -> {});
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  /** Such as "1 0.5 a / -2 30 b". */
  static String rows(Dataset data) {
    return IntStream.range(0, data.size())
        .mapToObj(
            row ->
                Arrays.stream(data.row(row))
                        .mapToObj(NumberFormatter::formatFullPrecision)
                        .collect(Collectors.joining(" "))
                    + " "
                    + data.label(row))
        .collect(Collectors.joining(" / "));
  }

  static double[][] values(Dataset data) {
    return IntStream.range(0, data.size()).mapToObj(data::row).toArray(double[][]::new);
  }

  static List<String> labels(Dataset data) {
    return IntStream.range(0, data.size()).mapToObj(data::label).toList();
  }

  /** Asserts that one thread and several both read exactly these rows and labels. */
  static void assertReadsAs(
      double[][] rows, List<String> labels, IntFunction<Dataset> withThreads) {
    for (int threads : new int[] {1, 3}) {
      Dataset data = withThreads.apply(threads);
      assertThat(values(data)).isDeepEqualTo(rows);
      assertThat(labels(data)).isEqualTo(labels);
    }
  }

  static List<Double> scores(DataFile file, Model model) {
    List<Double> scores = new ArrayList<>();
    file.score(model, row -> scores.add(row[0]));
    return scores;
  }
}
