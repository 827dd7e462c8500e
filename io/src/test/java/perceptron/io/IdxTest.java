package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.gzip;
import static perceptron.io.Tables.labels;
import static perceptron.io.Tables.values;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Schema;

class IdxTest {
  private static final byte[] IMAGES = hex("00000803 00000002 00000001 00000002 01FF 0003");
  private static final byte[] LABELS = hex("00000801 00000002 07 02");

  @ParameterizedTest
  @CsvSource({
    "08, FF 01, 255, 1",
    "09, FF 01, -1, 1",
    "0B, FFFE 0100, -2, 256",
    "0C, FFFFFFFD 00010000, -3, 65536",
    "0D, BFC00000 3E800000, -1.5, 0.25",
    "0E, 3FB999999999999A C000000000000000, 0.1, -2"
  })
  void eachTypeIsReadBigEndian(String type, String values, double first, double second)
      throws IOException {
    Dataset data = read(hex("0000" + type + "01 00000002" + values), LABELS);

    assertThat(values(data)).isDeepEqualTo(new double[][] {{first}, {second}});
    assertThat(labels(data)).containsExactly("7", "2");
  }

  @Test
  void anItemOfSeveralDimensionsIsOneRowWithOrWithoutGzip() throws IOException {
    for (Dataset data : List.of(read(IMAGES, LABELS), read(gzip(IMAGES), gzip(LABELS)))) {
      assertThat(values(data)).isDeepEqualTo(new double[][] {{1, 255}, {0, 3}});
      assertThat(labels(data)).containsExactly("7", "2");
    }
  }

  @Test
  void theLabelsFileMustBeGivenAndExist(@TempDir Path folder) {
    assertThatThrownBy(file(IMAGES)::read).hasMessageContainingAll("images.idx", "--labels FILE");
    assertThatThrownBy(file(IMAGES).withLabels(folder.resolve("absent"))::read)
        .hasMessageContainingAll("absent", "no such file");
  }

  @Test
  void theLabelsFileMustBelongToTheImages() {
    assertThatThrownBy(() -> read(IMAGES, hex("00000801 00000003 07 02 01")))
        .hasMessageContaining("labels.idx is not one label for each of the 2 items of images.idx");
    assertThatThrownBy(() -> read(IMAGES, "7\n2\n".getBytes(UTF_8)))
        .hasMessageContaining("labels.idx is not an IDX file");
    assertThatThrownBy(() -> read(LABELS, IMAGES)).hasMessageContaining("the other way round");
  }

  @ParameterizedTest
  @CsvSource({
    "00000802 00000002 00000002 010203, 'promises 2 items, but the file ends after 1'",
    "00000802 00000002 00000002 0102030405, the file goes on",
    "00000803 00000002 7FFFFFFF 7FFFFFFF, over the limit of 250000",
    "00000803 00000002 00010000 00010000, over the limit of 250000",
    "00000802 00000002 00000000, no values",
    "00000803 00000002, ends too early",
    "00000800, is not an IDX file"
  })
  void inconsistentHeaderIsRejected(String images, String complaint) {
    assertThatThrownBy(() -> read(hex(images), LABELS))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("images.idx", complaint);
  }

  @Test
  void hugeItemCountAllocatesNoMemory() {
    assertThatThrownBy(
            () -> read(hex("00000E02 FFFFFFFF 00030000 00"), hex("00000801 FFFFFFFF 00")))
        .hasMessageContaining("promises 4294967295 items, but the file ends after 0");
  }

  @Test
  void predictionNeedsNoLabels() throws IOException {
    Model model =
        new LinearModel(
            read(IMAGES, LABELS).schema(),
            List.of("2", "7"),
            new Hyperplane(new double[] {1000, 1}, 0));
    List<Double> scores = new ArrayList<>();

    file(IMAGES).score(model, row -> scores.add(row[0]));

    assertThat(scores).containsExactly(1255.0, 3.0);
    assertThatThrownBy(() -> file(hex("00000802 00000001 00000003 010203")).score(model, row -> {}))
        .hasMessageContaining("images.idx has 3 values in each item");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "label,p,q\n7,1,1\n2,0,0\n",
        "p,q,label\n1,1,7\n0,0,2\n",
        "id,label,p,q\n1,7,1,1\n2,2,0,0\n"
      })
  void aModelOfATableFindsTheLabelsWhereverItsOwnStood(String table, @TempDir Path folder)
      throws IOException {
    Schema schema = file(table.getBytes(UTF_8)).withLabel("label").read().schema();

    Dataset data =
        file(IMAGES).withLabels(Files.write(folder.resolve("labels"), LABELS)).readFor(schema);

    assertThat(values(data)).isDeepEqualTo(new double[][] {{1, 255}, {0, 3}});
    assertThat(labels(data)).containsExactly("7", "2");
  }

  @Property(seed = "67", tries = 60)
  void randomRowsReadBackBitForBit(@ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int n)
      throws IOException {
    Random random = new Random(seed);
    assertRoundTrip(random, n, 1 + random.nextInt(8));
  }

  @Test
  void rowsOfSeveralBlocksDoNotDependOnTheThreads() throws IOException {
    assertRoundTrip(new Random(68), 3_000, 49);
  }

  private static void assertRoundTrip(Random random, int n, int d) throws IOException {
    double[][] rows = new double[n][d];
    List<String> labels = random.ints(n, 0, 3).mapToObj(Integer::toString).toList();
    ByteBuffer images = ByteBuffer.allocate(12 + 8 * n * d).putInt(0x0E02).putInt(n).putInt(d);
    ByteBuffer classes = ByteBuffer.allocate(8 + n).putInt(0x0801).putInt(n);
    labels.forEach(label -> classes.put(Byte.parseByte(label)));
    for (double[] row : rows) {
      Arrays.setAll(row, k -> Math.scalb(random.nextGaussian(), random.nextInt(-300, 300)));
      Arrays.stream(row).forEach(images::putDouble);
    }

    for (int threads : new int[] {1, 3}) {
      Dataset data =
          withLabels(file(images.array()).withThreads(threads), classes.array(), DataFile::read);
      assertThat(values(data)).isDeepEqualTo(rows);
      assertThat(labels(data)).isEqualTo(labels);
    }
  }

  @Property(seed = "69", tries = 400)
  void corruptionGivesRowsOrARejection(
      @ForAll long seed, @ForAll boolean toLabels, @ForAll boolean packed) throws IOException {
    byte[] whole = toLabels ? LABELS : hex("00000D02 00000002 00000001 7F700000 3E800000");
    byte[] damaged = ByteCorruption.corrupt(packed ? gzip(whole) : whole, seed);

    withLabels(
        file(toLabels ? IMAGES : damaged),
        toLabels ? damaged : LABELS,
        file -> ByteCorruption.assertReadOrRejected(file, toLabels ? "labels.idx" : "images.idx"));
  }

  private static Dataset read(byte[] images, byte[] labels) throws IOException {
    return withLabels(file(images), labels, DataFile::read);
  }

  /** A property gets no temporary folder from JUnit. */
  private static <T> T withLabels(DataFile images, byte[] labels, Function<DataFile, T> reader)
      throws IOException {
    Path path = Files.write(Files.createTempFile(null, "labels.idx"), labels);
    try {
      return reader.apply(images.withLabels(path));
    } finally {
      Files.delete(path);
    }
  }

  private static DataFile file(byte[] bytes) {
    return DataFile.from(new ByteArrayInputStream(bytes), "images.idx");
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }
}
