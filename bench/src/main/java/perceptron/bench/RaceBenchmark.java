package perceptron.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import perceptron.core.Dataset;
import perceptron.core.Run;
import perceptron.core.Trainer;

/** Our side of each {@link Race}: the whole public {@code fit}, with exact decisions. */
public class RaceBenchmark extends Settings {
  /** The {@link #mnist} if it is not at hand. */
  public static final String ABSENT = "absent";

  /** MNIST runs only if it is named. */
  @Param({
    "SONAR_DUAL",
    "SONAR_PRIMAL",
    "NARROW",
    "SMALL",
    "SEPARABLE",
    "NOISY",
    "SHUFFLED",
    "AVERAGED",
    "WIDE",
    "SPARSE"
  })
  public Race race = Race.SMALL;

  @Param(ABSENT)
  public String mnist = ABSENT;

  @Param("1")
  public long seed;

  private Dataset data = Race.SMALL.data(seed, mnist);
  private Trainer trainer = race.trainer();

  @Setup
  public void generate() {
    data = race.data(seed, mnist);
    trainer = race.trainer();
  }

  @Benchmark
  public Run fit() {
    return trainer.fit(data);
  }
}
