package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.io.DataFile;

class ProgressTest {
  private final StringWriter err = new StringWriter();

  private Progress progress(boolean interactive) {
    return new Progress(
        new Terminal(
            InputStream.nullInputStream(),
            new PrintWriter(new StringWriter()),
            new PrintWriter(err),
            false,
            interactive));
  }

  @Test
  @Timeout(60)
  void longWorkOnATerminalShowsABarAndThenClearsIt() throws InterruptedException {
    try (Progress progress = progress(true)) {
      new PrimalTrainer(Options.defaults().withMaxEpochs(12))
          .fit(DataFile.sample("book").read(), progress.ofTraining());
      while (!err.toString().contains("epoch 6")) {
        Thread.sleep(20);
      }
    }

    assertThat(err.toString())
        .contains("Training [###############---------------] 50% of limit, epoch 6")
        .endsWith("\r\033[K");
  }

  @Test
  void offATerminalTheRunIsNotEvenWatched() {
    try (Progress progress = progress(false)) {
      assertThat(progress.ofTraining()).isSameAs(Observer.NONE);
    }

    assertThat(err.toString()).isEmpty();
  }
}
