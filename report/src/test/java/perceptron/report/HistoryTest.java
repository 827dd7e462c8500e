package perceptron.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perceptron.core.PrimalTrainer;
import perceptron.dual.DualTrainer;
import perceptron.io.DataFile;

class HistoryTest {
  @Test
  void holdsEachEpochOfTheLatestRun(@TempDir Path folder) {
    History history = new History();
    new PrimalTrainer().fit(DataFile.sample("and").read(), history);
    new DualTrainer().fit(DataFile.sample("book").read(), history);

    history.writeCsv(folder.resolve("h.csv"));

    assertThat(folder.resolve("h.csv"))
        .hasContent(
            """
            epoch,updates,errors,accuracy,loss
            1,2,1,0.666666666667,4
            2,1,1,0.666666666667,1
            3,1,2,0.333333333333,4
            4,2,1,0.666666666667,2
            5,1,0,1,0
            6,0,0,1,0
            """);
  }
}
