package perceptron.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import perceptron.io.CsvOutput;
import perceptron.io.DataFile;

/** The files on which jobs are timed, in a temporary folder that closing deletes. */
public final class GeneratedFiles implements AutoCloseable {
  /** Makes about 181 MB of CSV, or 177 MB of LIBSVM. It is text because JMH's parameters are. */
  public static final String ROWS = "200000";

  private static final int DENSE_FEATURES = 100;
  private static final int SPARSE_FEATURES = 50_000;
  private static final int VALUES_IN_SPARSE_ROW = 75;

  private final Path folder;

  public GeneratedFiles() throws IOException {
    folder = Files.createTempDirectory("perceptron-reading");
    folder.toFile().deleteOnExit(); // Ctrl-C skips close.
  }

  public Path folder() {
    return folder;
  }

  /** Standard normal rows, labelled by a random hyperplane with no gap around it. */
  public Path separableCsv(int rows, long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    double[] truth = DoubleStream.generate(random::nextGaussian).limit(DENSE_FEATURES).toArray();
    return write(
        "separable.csv",
        out -> {
          for (int j = 1; j <= DENSE_FEATURES; j++) {
            out.write("x" + j + ",");
          }
          out.write("label\n");
          for (int i = 0; i < rows; i++) {
            out.write(denseLine(truth, random));
          }
        });
  }

  /** Rows of 75 values from 0.001 to 0.999, in random columns, with labels that alternate. */
  public Path libsvm(int rows, long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    return write(
        "sparse.libsvm",
        out -> {
          for (int i = 0; i < rows; i++) {
            out.write(sparseLine(i % 2 == 0 ? 1 : -1, random));
          }
        });
  }

  public Path iris() throws IOException {
    return write("iris.csv", out -> CsvOutput.writeData(DataFile.sample("iris").read(), out));
  }

  /** The label comes from the rounded values, or rounding could move a row across. */
  private static String denseLine(double[] truth, SplittableRandom random) {
    StringBuilder line = new StringBuilder();
    double score = 0;
    for (double weight : truth) {
      BigDecimal value = inSixDigits(random.nextGaussian());
      score += weight * value.doubleValue();
      line.append(value.toPlainString()).append(',');
    }
    return line.append(score > 0 ? "1\n" : "0\n").toString();
  }

  private static BigDecimal inSixDigits(double value) {
    int decimals = Math.abs(value) < 1 ? 6 : 5;
    return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals)
        .stripTrailingZeros();
  }

  private static String sparseLine(int label, SplittableRandom random) {
    StringBuilder line = new StringBuilder().append(label);
    int[] columns =
        random
            .ints(1, SPARSE_FEATURES + 1)
            .distinct()
            .limit(VALUES_IN_SPARSE_ROW)
            .sorted()
            .toArray();
    for (int column : columns) {
      line.append(' ').append(column).append(':');
      line.append(BigDecimal.valueOf(random.nextInt(1, 1000), 3).toPlainString());
    }
    return line.append('\n').toString();
  }

  private Path write(String name, IOConsumer<Writer> content) throws IOException {
    Path file = folder.resolve(name);
    file.toFile().deleteOnExit();
    try (FileOutputStream bytes = new FileOutputStream(file.toFile());
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
      content.accept(out);
      out.flush();
      bytes.getFD().sync(); // Or the system would write it out during a timing.
    }
    return file;
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(folder);
  }
}
