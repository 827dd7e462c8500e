package perceptron.bench.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import perceptron.bench.jobs.Examples.Example;
import perceptron.core.Row;
import perceptron.core.Schema;
import perceptron.io.DataFile;
import perceptron.io.internal.AtomicFile;

/** The kinds of file that jobs read, each generated from the same {@link Examples}. */
public enum Format {
  CSV("csv"),
  GZIP("csv.gz"),
  CATEGORIES("categories.csv"),
  TEXT("text.csv"),
  LIBSVM("libsvm"),
  ARFF("arff"),
  XLSX("xlsx"),
  IDX("idx");

  private final String ending;

  Format(String ending) {
    this.ending = ending;
  }

  /** The file of this size in the folder, which is written if it is not there yet. */
  public Path in(Path folder, Size size, long seed) {
    Path file = folder.resolve(size + "." + ending);
    if (!Files.exists(file)) {
      AtomicFile.writeBytes(file, out -> write(size, new Examples(size, seed), file, out));
    }
    return file;
  }

  DataFile open(Path file) {
    DataFile data = DataFile.at(file);
    return this == TEXT
        ? data.withText("text")
        : this == IDX ? data.withLabels(labelsOf(file)) : data;
  }

  /** What the command needs to read it. */
  List<String> options(Path file) {
    return this == TEXT
        ? List.of("--text", "text")
        : this == IDX ? List.of("--labels", labelsOf(file).toString()) : List.of();
  }

  private static Path labelsOf(Path file) {
    return Path.of(file + "-labels");
  }

  private void write(Size size, Examples examples, Path file, OutputStream out) throws IOException {
    List<String> names = Schema.unnamed(size.features()).columns();
    String header = String.join(",", names);
    switch (this) {
      case CSV -> lines(header, examples.dense(), Format::numbers, out);
      case GZIP -> {
        GZIPOutputStream packed = new GZIPOutputStream(out, 1 << 16);
        CSV.write(size, examples, file, packed);
        packed.finish();
      }
      case CATEGORIES ->
          lines(
              header,
              examples.dense(),
              it ->
                  cells(it.x(), ",", k -> "c" + Math.round(2 * it.x().value(k))) + "," + it.label(),
              out);
      case TEXT ->
          lines(
              "text,y",
              examples.sparse(),
              it -> cells(it.x(), " ", k -> "word" + it.x().column(k)) + "," + it.label(),
              out);
      case LIBSVM ->
          lines(
              "# generated",
              examples.sparse(),
              it ->
                  it.label()
                      + " "
                      + cells(it.x(), " ", k -> it.x().column(k) + 1 + ":" + it.x().value(k)),
              out);
      case ARFF -> lines(arffHeader(size, names), examples.dense(), Format::numbers, out);
      case XLSX -> workbook(names, examples.dense().toList(), out);
      case IDX -> images(size, examples.dense().toList(), file, out);
    }
  }

  private static String numbers(Example example) {
    return cells(example.x(), ",", k -> String.valueOf(example.x().value(k)))
        + ","
        + example.label();
  }

  private static String cells(Row x, String between, IntFunction<String> cell) {
    return IntStream.range(0, x.stored()).mapToObj(cell).collect(joining(between));
  }

  private static void lines(
      String header, Stream<Example> examples, Function<Example, String> line, OutputStream out)
      throws IOException {
    OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
    for (Iterator<String> all = Stream.concat(Stream.of(header), examples.map(line)).iterator();
        all.hasNext(); ) {
      buffered.write((all.next() + "\n").getBytes(UTF_8));
    }
    buffered.flush();
  }

  private static String arffHeader(Size size, List<String> names) {
    return "@relation generated\n%s@attribute y {%s}\n@data"
        .formatted(
            names.stream()
                .limit(size.features())
                .map(name -> "@attribute " + name + " numeric\n")
                .collect(joining()),
            IntStream.range(0, size.classes()).mapToObj(String::valueOf).collect(joining(",")));
  }

  private static void workbook(List<String> names, List<Example> examples, OutputStream out)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "perceptron", "1.0")) {
      Worksheet sheet = book.newWorksheet("rows");
      IntStream.range(0, names.size()).forEach(j -> sheet.value(0, j, names.get(j)));
      for (int i = 0; i < examples.size(); i++) {
        Row x = examples.get(i).x();
        for (int j = 0; j < x.dimension(); j++) {
          sheet.value(i + 1, j, x.get(j));
        }
        sheet.value(i + 1, x.dimension(), examples.get(i).label());
      }
    }
    bytes.writeTo(out);
  }

  /** A byte for each value, and the labels in a file beside it. */
  private static void images(Size size, List<Example> examples, Path file, OutputStream out)
      throws IOException {
    idx(
        examples.stream()
            .flatMapToDouble(it -> Arrays.stream(it.x().toArray()))
            .mapToInt(v -> (int) (128 + 30 * v)),
        out,
        size.rows(),
        size.features());
    AtomicFile.writeBytes(
        labelsOf(file),
        labels -> idx(examples.stream().mapToInt(Example::label), labels, size.rows()));
  }

  private static void idx(IntStream values, OutputStream out, int... lengths) throws IOException {
    DataOutputStream data = new DataOutputStream(new BufferedOutputStream(out));
    data.writeInt(0x0800 + lengths.length);
    for (int length : lengths) {
      data.writeInt(length);
    }
    for (int value : values.toArray()) {
      data.writeByte(value);
    }
    data.flush();
  }
}
