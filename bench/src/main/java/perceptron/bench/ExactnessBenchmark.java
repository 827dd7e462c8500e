package perceptron.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import perceptron.core.Form;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.internal.training.TrainingData;
import perceptron.core.internal.training.TrainingSession;
import perceptron.dual.DualTrainer;

/**
 * What exact decisions cost, on the data that is hardest for them: ties, and huge columns beside
 * small ones. For a file of your own, give {@code -p data=FILE}.
 */
public class ExactnessBenchmark extends Settings {
  @Param({
    "iris-sepals",
    "zero-one-12",
    "zero-one-100",
    "huge-spread",
    "huge-constant",
    "huge-rare"
  })
  public String data = "iris-sepals";

  @Param public Form form = Form.PRIMAL;

  private Workload workload = Workload.named(data);
  private Options options = Options.defaults();

  /** The names of the bundled workloads. */
  public static String[] workloads() {
    try {
      return ExactnessBenchmark.class.getField("data").getAnnotation(Param.class).value();
    } catch (NoSuchFieldException impossible) {
      throw new AssertionError(impossible);
    }
  }

  @Setup
  public void load() {
    workload = Workload.named(data);
    options = options.withMaxEpochs(workload.epochs()).withThreads(1);
  }

  @Benchmark
  public Run exact() {
    return (form == Form.PRIMAL ? new PrimalTrainer(options) : new DualTrainer(options))
        .fit(workload.data());
  }

  @Benchmark
  public Run unchecked() {
    return TrainingSession.fit(
        new TrainingData(workload.data(), options, null),
        UncheckedPerceptrons.createFactory(form),
        Observer.NONE);
  }
}
