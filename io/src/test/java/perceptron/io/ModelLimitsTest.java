package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.gzip;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Provenance;
import perceptron.core.Schema;
import perceptron.io.internal.JsonInput;
import perceptron.io.internal.ModelRoom;

/** Runs in a small JVM that dies of any OutOfMemoryError, even one that would be caught. */
class ModelLimitsTest {
  private static final int HEAP_MB = 64;
  private static final String NO_ROOM = "MB of memory. Give Java more";
  private static final String TOO_LONG = "over 1000000 characters, which is the limit";

  @TempDir private Path folder;

  private record Case(Path file, String outcome) {}

  @Test
  void aFilePastALimitIsRefusedByName() throws Exception {
    String oneInTen =
        "{\"columns\":[%s],\"values\":[%s]}".formatted(list(100, j -> j), list(100, j -> 1));
    List<Case> cases =
        List.of(
            new Case(endless("lists", "{\"a\":", "["), "nests over 16 deep"),
            new Case(endless("objects", "", "{\"a\":"), "nests over 16 deep"),
            new Case(endless("text", "{\"a\":\"", "否"), TOO_LONG),
            new Case(endless("key", "{\"", "a"), TOO_LONG),
            new Case(endless("gap", "{", " "), TOO_LONG),
            new Case(endless("number", "{\"a\":", "1"), "breaks at line 1"),
            new Case(endless("gaps", "{\"a\":[", "1," + " ".repeat(100_000)), NO_ROOM),
            new Case(endless("numbers", "{\"a\":[", "0,"), NO_ROOM),
            new Case(endless("names", "{\"a\":[", "\"a\","), NO_ROOM),
            new Case(endless("nulls", "{\"a\":[", "null,"), NO_ROOM),
            new Case(endless("rows", "{\"a\":[", "{\"values\":[1]},"), NO_ROOM),
            new Case(endless("mixed", "{\"a\":[", "[],1,"), NO_ROOM),
            new Case(huge(), NO_ROOM),
            new Case(kernel("spread", 1000, 140 * HEAP_MB, oneInTen), NO_ROOM),
            new Case(
                kernel("sparse", 200_000, 20_000, "{\"columns\":[7],\"values\":[1]}"), "loads"),
            new Case(kernel("short", 200_000, 20_000, "{\"values\":[1]}"), "number of values (1)"),
            new Case(longColumnWithManyWords(), "do not give its features"),
            new Case(manyParameters(), "over 1000 parameters"));

    List<String> lines = inSmallHeap(Load.class, cases.stream().map(Case::file).toList());

    assertThat(lines)
        .zipSatisfy(
            cases, (line, each) -> assertThat(line).contains(each.file.toString(), each.outcome));
  }

  @Test
  void aListIsChargedForTheRoomThatItNeedsToGrow() {
    StringReader text = new StringReader("{\"a\":[" + list(30_000, k -> "null") + "]}");

    assertThatThrownBy(() -> JsonInput.read(text, 0, new ModelRoom(1 << 20)))
        .isInstanceOf(ModelRoom.Full.class);
  }

  @Test
  void weightsThatFillAThirdOfTheHeapAreSavedAndLoaded() throws Exception {
    assertThat(inSmallHeap(SaveAndLoad.class, List.of(folder.resolve("m.json"))))
        .containsExactly("same");
  }

  static final class Load {
    public static void main(String[] files) {
      for (String file : files) {
        try {
          System.out.println(file + " loads as " + ModelFile.read(Path.of(file)));
        } catch (InvalidInputException refusal) {
          System.out.println(refusal.getMessage());
        }
      }
    }

    private Load() {}
  }

  static final class SaveAndLoad {
    private static final int FEATURES = 50_000;

    public static void main(String[] files) {
      Path file = Path.of(files[0]);
      int saved = save(file);
      System.out.println(saved == ModelFile.read(file).scorers().hashCode() ? "same" : "changed");
    }

    private static int save(Path file) {
      int count = (HEAP_MB << 20) / 3 / Double.BYTES / FEATURES;
      List<String> classes = IntStream.range(0, count).mapToObj(c -> "c" + c).toList();
      Random random = new Random(1);
      Model model =
          new LinearModel(
              new Provenance(Schema.unnamed(FEATURES), classes),
              classes.stream()
                  .map(each -> random.ints(FEATURES, -9, 9).asDoubleStream().toArray())
                  .map(weights -> new Hyperplane(weights, 0))
                  .toList());
      ModelFile.write(model, file);
      return model.scorers().hashCode();
    }

    private SaveAndLoad() {}
  }

  private List<String> inSmallHeap(Class<?> main, List<Path> files) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MB + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    files.forEach(file -> command.add(file.toString()));
    Path out = folder.resolve("out");
    Path errors = folder.resolve("errors");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as(Files.readString(out) + Files.readString(errors)).isZero();
    return Files.readAllLines(out);
  }

  /** A small gzip file that unpacks to about a gigabyte. */
  private Path endless(String name, String start, String repeated) throws IOException {
    byte[] megabyte = gzip(repeated.repeat((1 << 20) / repeated.length()).getBytes(UTF_8));
    Path file = folder.resolve(name);
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(gzip(start.getBytes(UTF_8)));
      for (int k = 0; k < 1024; k++) {
        out.write(megabyte);
      }
    }
    return file;
  }

  private Path huge() throws IOException {
    Path path = Files.writeString(folder.resolve("huge"), "{");
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.setLength((3L * HEAP_MB) << 20);
    }
    return path;
  }

  private Path kernel(String name, int features, int rows, String row) throws IOException {
    String names = list(features, j -> "\"x" + j + "\"");
    return Files.writeString(
        folder.resolve(name),
        """
        {"format":"perceptron-model","version":1,"kind":"kernel","classes":["a","b"],
         "features":[%s],"columns":[%s,"y"],"label":"y","named":false,"inputs":null,
         "scaling":null,"options":null,"checkpoints":[],"kernel":{"name":"linear","parameters":{}},
         "support":[%s],"expansions":[{"rows":[0],"coefficients":[1],"bias":0}]}
        """
            .formatted(names, names, list(rows, i -> row)));
  }

  private Path longColumnWithManyWords() throws IOException {
    String column = "c".repeat(100_000);
    String inputs =
        "\"inputs\":[{\"column\":\"%s\",\"kind\":\"text\",\"words\":[%s]}]"
            .formatted(column, list(10_000, k -> "\"" + (10_000 + k) + "\""));
    Path file = kernel("words", 10_000, 1, "{}");
    return Files.writeString(
        file,
        Files.readString(file)
            .replace("\"inputs\":null", inputs)
            .replace("\"columns\":[", "\"columns\":[\"" + column + "\","));
  }

  private Path manyParameters() throws IOException {
    String options =
        "\"options\":{\"learner\":\"own\",\"parameters\":{%s}}"
            .formatted(list(50_000, k -> "\"p" + k + "\":1"));
    Path file = kernel("parameters", 1, 1, "{}");
    return Files.writeString(file, Files.readString(file).replace("\"options\":null", options));
  }

  private static String list(int count, IntFunction<Object> item) {
    return IntStream.range(0, count).mapToObj(item).map(String::valueOf).collect(joining(","));
  }
}
