package perceptron.bench.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perceptron.bench.Loop;
import perceptron.bench.study.Timer.Timing;

/** Tables and charts, from made-up times. */
class ReportsTest {
  private static final FormTimings BOTH_FORMS = comparison(200, "0.1", 1, 8, 3, 1234.5, 1, 2, 2.2);
  private static final FormTimings NO_ROOM_FOR_GRAM =
      new FormTimings(
          90_000,
          8,
          "none",
          5,
          70,
          Double.NaN,
          Map.of(
              Loop.PLAIN_PRIMAL, new Timing(9, 0),
              Loop.PRIMAL, new Timing(4, 3e6),
              Loop.AUTO, new Timing(5, 3e6)));

  private static FormTimings comparison(int rows, String margin, double gram, double... millis) {
    Map<Loop, Timing> timings = new EnumMap<>(Loop.class);
    for (int k = 0; k < millis.length; k++) {
      timings.put(List.of(Loop.values()).get(k), new Timing(millis[k], 1e6 * k));
    }
    return new FormTimings(rows, 8, margin, 10, 1500, gram, timings);
  }

  @Test
  void eachFigureLandsInItsColumn() {
    String text = FormsTables.of(List.of(BOTH_FORMS, NO_ROOM_FOR_GRAM)).replace(" ", "");

    assertThat(text)
        .containsPattern(
            "\\|200\\|8\\|0.1\\|10\\|1,500\\|3\\|2\\|2.20\\|1.50x\\|[0-9.]+x\\|1.10x\\|")
        .contains("|200|8|0.1|8|1|1,230|1|0.0128|1|4|")
        .containsPattern("\\|90,000\\|8\\|none\\|5\\|70\\|4\\|-\\|5\\|-\\|[0-9.]+x\\|1.25x\\|");
  }

  @Test
  void chartsAreDrawnEvenWhereTheDualWasLeftOut(@TempDir Path folder) throws IOException {
    Path crossover = folder.resolve("crossover.png");
    Path bars = folder.resolve("bars.png");

    Charts.crossover(List.of(BOTH_FORMS, NO_ROOM_FOR_GRAM), crossover);
    Charts.bars(NO_ROOM_FOR_GRAM, bars);

    assertThat(colouredPixels(crossover)).isGreaterThan(20);
    assertThat(colouredPixels(bars)).isGreaterThan(10_000);
  }

  private static long colouredPixels(Path file) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    return Arrays.stream(pixels).filter(rgb -> (rgb & 0xffffff) == 0x0072b2).count();
  }
}
