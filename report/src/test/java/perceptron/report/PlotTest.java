package perceptron.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.report.Samples.BOOK;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.learners.Margin;
import perceptron.lab.Comparison;
import perceptron.lab.Experiment;
import perceptron.report.internal.drawing.Palette;
import perceptron.theory.Generators;

class PlotTest {
  @TempDir Path folder;

  private static Plot plot(Dataset data) {
    return Plot.of(Experiment.of(data, Options.defaults()).run(), data);
  }

  private Path written(Plot plot, String name) {
    plot.write(folder.resolve(name));
    return folder.resolve(name);
  }

  private static List<String> texts(Path svg) throws Exception {
    NodeList texts =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(svg.toFile())
            .getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(k -> texts.item(k).getTextContent())
        .toList();
  }

  @Test
  void namesStayTextInSvg() throws Exception {
    Path svg = written(plot(Samples.AWKWARD).withName("a\0\uFFFF.csv"), "p.svg");
    assertThat(texts(svg)).contains(Samples.MARKUP, "好瓜", "密度", "<img src=x>", "a ?.csv: classic");
  }

  @Test
  void axesAreInTheUsersUnitsWhenRowsAreStandardized() throws Exception {
    Dataset marks = Generators.examMarks(100, 3);
    Run run = new PrimalTrainer(Options.defaults().withStandardize(true)).fit(marks);
    assertThat(texts(written(Plot.of(run, marks), "p.svg")))
        .contains("40", "100")
        .doesNotContain("-1");
  }

  @Test
  void testRowsAreCountedAndExplained() throws Exception {
    Dataset test = Dataset.of(new double[][] {{0, 0}, {5, 5}}, +1, +1);
    assertThat(texts(written(plot(BOOK).withTest(test), "p.svg")))
        .contains(
            "hollow: test row",
            "Converged after 7 updates in 6 epochs. 0 training errors, and 1 test error.");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1e-9, 1, 1e15, 1e150})
  void anyScaleAndAnyConstantColumnIsDrawn(double unit) throws Exception {
    for (int d = 1; d <= 4; d++) {
      double[][] rows = new double[3][d];
      for (int i = 0; i < rows.length; i++) {
        Arrays.fill(rows[i], unit);
        rows[i][0] = unit * (i - 0.5);
      }
      Dataset data = Dataset.of(rows, -1, +1, +1);
      Path svg =
          written(
              Plot.of(
                  new PrimalTrainer(Options.defaults().withBias(false).withMaxEpochs(9)).fit(data),
                  data),
              "p.svg");
      assertThat(texts(svg)).hasSizeGreaterThan(10);
      // NaN would be written as 0, and an infinity as a huge number.
      assertThat(svg).content().doesNotContainPattern("[ML ]\\d{7}[ L.]");
    }
  }

  @Test
  void aPngHasTheRegionsOnTheirOwnSides() throws IOException {
    BufferedImage image = ImageIO.read(written(plot(BOOK), "P.PNG").toFile());
    assertThat(new Color(image.getRGB(200, 1000))).isEqualTo(Palette.tint(0));
    assertThat(new Color(image.getRGB(1300, 160))).isEqualTo(Palette.tint(1));
  }

  @Test
  void aPngRefusesCharactersThatNoFontHas() {
    // Unassigned, and not among the invisible characters, which need no font.
    Plot plot = plot(BOOK).withName(Character.toString(0xDFFFD));
    assertThatThrownBy(() -> written(plot, "p.png"))
        .hasMessageContaining("No font")
        .hasMessageContaining(".svg");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aGifHasAFrameForTheStartEachUpdateAndTheResult() throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in =
        ImageIO.createImageInputStream(written(plot(BOOK), "p.gif").toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(9);
      // All is positive at the start, and all negative after update 4, where w = 0 and b = -2.
      assertThat(new Color(reader.read(0).getRGB(100, 500))).isEqualTo(Palette.tint(1));
      assertThat(new Color(reader.read(4).getRGB(650, 80))).isEqualTo(Palette.tint(0));
      assertThat(new Color(reader.read(8).getRGB(650, 80))).isEqualTo(Palette.tint(1));
    }
  }

  @Test
  void anUnknownFormatIsRefused() {
    assertThatThrownBy(() -> written(plot(BOOK), "p.jpg"))
        .hasMessageContaining(".svg, .png or .gif");
  }

  @Test
  void otherRowsThanTheRunsAreRefused() {
    Run run = new PrimalTrainer().fit(BOOK);
    assertThatThrownBy(() -> Plot.of(run, BOOK.keepRows(row -> row > 0)))
        .hasMessageContaining("made on 3 rows");
    Dataset moved = Dataset.of(new double[][] {{3, 3}, {4, 3}, {-1, -1}}, +1, +1, -1);
    assertThatThrownBy(() -> written(Plot.of(run, moved), "p.gif"))
        .hasMessageContaining("does not repeat");
  }

  @Test
  void aComparisonShowsCurvesAndHistograms() throws Exception {
    Options shuffled = Options.defaults().withOrder(Order.SHUFFLED);
    Path svg = folder.resolve("c.svg");
    Plot.writeComparison(
        Comparison.of(BOOK, List.of(shuffled, shuffled.withLearner(new Margin())), 20), svg);
    assertThat(texts(svg))
        .contains("20 runs of each learner, in shuffled order", "classic", "margin theta=1")
        .contains("rows visited", "updates", "online mistakes", "training error, %");
  }
}
