package perceptron.bench.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Races between shell commands that only say what they did. */
@DisabledOnOs(OS.WINDOWS)
class ProcessRaceTest {
  private static final String SUMMARY =
      "echo 'Stopped in 20 epochs. a.csv,\n  2,000 rows, 4 features'";

  private static ProcessRace race(Path folder, String ours, String peer)
      throws IOException, InterruptedException {
    return ProcessRace.run(
        new ProcessBuilder("sh", "-c", ours).directory(folder.toFile()),
        new ProcessBuilder("sh", "-c", peer).directory(folder.toFile()),
        2,
        folder.resolve("log"));
  }

  @Test
  void theTwoTakeTurnsAfterOneWarmUpEach(@TempDir Path folder)
      throws IOException, InterruptedException {
    ProcessRace race = race(folder, "printf o >>turns;" + SUMMARY, "printf p >>turns;" + SUMMARY);

    assertThat(folder.resolve("turns")).hasContent("opopop");
    assertThat(race.work()).isEqualTo(new Work(2000, 4, 20));
  }

  @Test
  void aFailureOrUnequalWorkStopsTheRace(@TempDir Path folder) {
    assertThatIOException()
        .isThrownBy(() -> race(folder, SUMMARY, SUMMARY + "; exit 3"))
        .withMessageContaining("exit code 3");
    assertThatIOException()
        .isThrownBy(() -> race(folder, SUMMARY.replace("in 20", "in 7"), SUMMARY))
        .withMessageContaining("not do the same work");
    assertThatIOException()
        .isThrownBy(() -> race(folder, "true", SUMMARY))
        .withMessageContaining("Cannot tell");
  }

  @Test
  void theMedianIgnoresAnOutlier() {
    assertThat(ProcessRace.median(900, 1, 2)).isEqualTo(2);
    assertThat(ProcessRace.median(900, 1, 2, 4)).isEqualTo(3);
  }
}
