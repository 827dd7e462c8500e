package perceptron.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import perceptron.core.Dataset;
import perceptron.io.DataFile;

/** Reads a file that the system has cached: the one that is named, or else a LIBSVM one. */
public class ReadingBenchmark extends Settings {
  private static final String GENERATED = "generated";

  @Param(GENERATED)
  public String file = GENERATED;

  @Param(GeneratedFiles.ROWS)
  public int fileRows;

  @Param("1")
  public long seed;

  private Path path = Path.of(file);
  private @Nullable GeneratedFiles generated;

  @Setup
  public void prepare() throws IOException {
    if (file.equals(GENERATED)) {
      generated = new GeneratedFiles();
      path = generated.libsvm(fileRows, seed);
    } else {
      path = Path.of(file);
    }
  }

  @TearDown
  public void deleteGenerated() throws IOException {
    if (generated != null) {
      generated.close();
    }
  }

  @Benchmark
  public Dataset read() {
    return DataFile.at(path).read();
  }
}
