package perceptron.bench;

import java.io.File;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Split;
import perceptron.core.Trainer;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.dual.AutoTrainer;

/** One learner on given data, which may be a plug-in's. */
public class LearnerBenchmark extends Settings {
  /** The {@link #plugins} if there are none. */
  public static final String NONE = "none";

  private static final double TEST_SHARE = 0.2;

  /** As in {@link FormsBenchmark}. */
  @Param(FormsBenchmark.SONAR)
  public String source = FormsBenchmark.SONAR;

  @Param("classic")
  public String learner = "classic";

  /** A class path. */
  @Param(NONE)
  public String plugins = NONE;

  @Param("20")
  public long epochs;

  @Param("1")
  public long seed;

  private Supplier<Object> training = Object::new;
  private Supplier<Object> predicting = Object::new;

  public static Learners learners(String plugins) {
    return plugins.equals(NONE)
        ? Learners.installed()
        : Learners.withPlugins(
            Stream.of(plugins.split(File.pathSeparator, -1)).map(Path::of).toList());
  }

  /** Data too small to set rows aside is tested on the rows that it trains on. */
  public static Split split(Dataset data, long seed) {
    return data.size() < 10 * data.classes().size()
        ? new Split(data, data)
        : Split.stratified(data, TEST_SHARE, seed);
  }

  public static Options options(Learner learner, long epochs, long seed) {
    return Options.defaults().withLearner(learner).withMaxEpochs(epochs).withSeed(seed);
  }

  @Setup
  public void prepare() {
    Split split = split(FormsBenchmark.read(source), seed);
    Trainer trainer = new AutoTrainer(options(learners(plugins).named(learner), epochs, seed));
    Model model = trainer.fit(split.train()).model();
    training = () -> trainer.fit(split.train());
    predicting = () -> model.predict(split.test().rows());
  }

  @Benchmark
  public Object fit() {
    return training.get();
  }

  @Benchmark
  public Object predict() {
    return predicting.get();
  }
}
