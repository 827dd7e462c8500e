package perceptron.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.io.CsvOutput;

/** A ratio of times means something only if both sides do the same work. */
class BaselinesTest {
  @ParameterizedTest
  @EnumSource
  void everyLoopMakesTheSameUpdates(Loop loop) {
    Dataset noisy = FormsBenchmark.generate(120, 9, 0, 1);

    assertThat(loop.prepare(noisy, 50).get())
        .isEqualTo(
            new PrimalTrainer(Options.defaults().withMaxEpochs(50)).fit(noisy).updateCounts());
  }

  /** On these rows plain doubles make 1,562 updates, and so cannot be the judge. */
  @ParameterizedTest
  @EnumSource
  void setUpAcceptsAFileWithTies(Loop loop, @TempDir Path folder) throws IOException {
    FormsBenchmark benchmark = new FormsBenchmark();
    benchmark.source = folder.resolve("sepals.csv").toString();
    benchmark.epochs = 1000;
    benchmark.loop = loop;
    try (Writer out = Files.newBufferedWriter(Path.of(benchmark.source))) {
      CsvOutput.writeData(Workload.named("iris-sepals").data(), out);
    }

    benchmark.prepareAndCheck();

    long updates = benchmark.train().stream().mapToLong(Long::longValue).sum();
    assertThat(updates).isEqualTo(loop == Loop.PLAIN_PRIMAL ? 1562 : 1518);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "iris-sepals",
        "zero-one-12",
        "zero-one-100",
        "huge-spread",
        "huge-constant",
        "huge-rare"
      })
  void theUncheckedLoopMakesAboutAsManyUpdates(String data) {
    for (Form form : Form.values()) {
      ExactnessBenchmark benchmark = new ExactnessBenchmark();
      benchmark.data = data;
      benchmark.form = form;
      benchmark.load();
      // Unchecked running scores lose the small columns beside a constant 10⁹, and that run goes
      // astray.
      int leeway = form == Form.DUAL && data.equals("huge-constant") ? 100 : 5;

      assertThat(benchmark.unchecked().updates())
          .as("%s", form)
          .isCloseTo(benchmark.exact().updates(), withinPercentage(leeway));
    }
  }
}
