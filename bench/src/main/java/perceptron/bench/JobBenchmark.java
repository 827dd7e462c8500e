package perceptron.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import perceptron.bench.jobs.Jobs;
import perceptron.bench.jobs.Size;

/** Any one of the {@link Jobs}, as a Java caller runs it. */
public class JobBenchmark extends Settings {
  private static final String TEMPORARY = "temporary";

  @Param("classic")
  public String job = "classic";

  @Param("100x4x2")
  public String size = "100x4x2";

  @Param("1")
  public long seed;

  /** Where a study keeps the generated files for all its forks. */
  @Param(TEMPORARY)
  public String folder = TEMPORARY;

  private Supplier<Object> call = Object::new;
  private @Nullable GeneratedFiles own;

  @Setup
  public void prepare() throws IOException {
    own = folder.equals(TEMPORARY) ? new GeneratedFiles() : null;
    call =
        Jobs.named(job)
            .input(own == null ? Path.of(folder) : own.folder(), Size.parse(size), seed)
            .prepareCall();
  }

  @TearDown
  public void deleteGenerated() throws IOException {
    if (own != null) {
      own.close();
    }
  }

  @Benchmark
  public Object run() {
    return call.get();
  }
}
