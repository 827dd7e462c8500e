package perceptron.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import perceptron.core.Dataset;
import perceptron.io.DataFile;
import perceptron.theory.Generators;

/**
 * Primal or dual? Every {@link Loop} makes the same updates, so only their cost differs. Notice how
 * the answer turns on the number of rows, and on how long the run is.
 */
public class FormsBenchmark extends Settings {
  /** The {@link #source} that comes from the rows, features, margin and seed. */
  public static final String GENERATED = "generated";

  /** The {@link #source} that is the bundled sonar sample. */
  public static final String SONAR = "sonar";

  private static final double FLIPPED = 0.1;

  @Param("200")
  public int rows;

  @Param("64")
  public int features;

  /** A margin of 0 means that there is none: a tenth of the labels are flipped. */
  @Param({"0.001", "0"})
  public double margin;

  @Param("1")
  public long seed;

  /** One of the two names above, or the path of a file. */
  @Param(GENERATED)
  public String source = GENERATED;

  /** The most epochs. */
  @Param("500")
  public long epochs;

  @Param public Loop loop = Loop.PRIMAL;

  private Supplier<List<Long>> training = List::of;

  public static Dataset generate(int rows, int features, double margin, long seed) {
    return margin == 0
        ? Generators.withNoise(Generators.separable(rows, features, 0.001, seed), FLIPPED, seed)
        : Generators.separable(rows, features, margin, seed);
  }

  public static Dataset read(String source) {
    return (source.equals(SONAR) ? DataFile.sample(SONAR) : DataFile.at(Path.of(source))).read();
  }

  @Setup
  public void prepareAndCheck() {
    boolean generated = source.equals(GENERATED);
    Dataset data = generated ? generate(rows, features, margin, seed) : read(source);
    training = loop.prepare(data, epochs);
    List<Long> updates = training.get();
    // The plain loop is asked first, so that no rival's code warms up in this JVM.
    boolean same = updates.equals(Loop.PLAIN_PRIMAL.prepare(data, epochs).get());
    if (!same && !generated) {
      // A file may hold ties, which only the exact loops decide alike.
      same = loop.rounds() || updates.equals(Loop.PRIMAL.prepare(data, epochs).get());
    }
    if (!same) {
      throw new IllegalStateException(loop + " does not make the primal form's updates.");
    }
  }

  @Benchmark
  public List<Long> train() {
    return training.get();
  }
}
