package perceptron.report;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.report.Samples.BOOK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import perceptron.core.Dataset;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.learners.SecondOrder;
import perceptron.core.learners.Voted;
import perceptron.dual.Rbf;
import perceptron.io.DataFile;
import perceptron.lab.Experiment;
import perceptron.theory.Generators;

@Tag("browser")
class ReplayPageTest {
  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path folder;

  private Path open(Replay replay) {
    Path page = folder.resolve("report.html");
    replay.write(page);
    browser.open(page.toUri());
    return page;
  }

  private Path open(Dataset data, Options options) {
    return open(Replay.of(Experiment.of(data, options)));
  }

  @Test
  void stepsThroughBook() {
    open(Replay.of(new PrimalTrainer().fit(BOOK), BOOK).withName("sample:book"));
    assertThat(browser.text("#outcome")).startsWith("Converged after 7 updates in 6 epochs.");
    assertThat(browser.text("#equations")).isEqualTo("x1 + x2 - 3 = 0");
    assertThat(browser.text("#verdict"))
        .isEqualTo("Separable: R = 5.09902; γ = 0.471405; (R/γ)² = 117 updates.");
    assertThat(browser.texts("#gram > svg > g > text"))
        .containsExactly("18", "21", "6", "21", "25", "7", "6", "7", "2");
    assertThat(browser.texts("#confusion td")).containsExactly("1", "0", "0", "2");
    assertThat(browser.text("#command"))
        .isEqualTo("./perceptron train sample:book --learner classic --form primal");

    browser.click("#first");
    assertThat(browser.texts("#primal dd")).containsExactly("(0, 0)", "0");
    assertThat(browser.texts("#plane .wrong")).hasSize(1);
    int[] rows = {1, 3, 3, 3, 1, 3, 3};
    String[] scores = {"0", "7", "4", "1", "−2", "5", "2"};
    String[] weights = {"3, 3", "2, 2", "1, 1", "0, 0", "3, 3", "2, 2", "1, 1"};
    String[] biases = {"1", "0", "−1", "−2", "−1", "−2", "−3"};
    for (int k = 0; k < rows.length; k++) {
      browser.click("#next");
      assertThat(browser.text("#caption"))
          .startsWith("Update " + (k + 1) + " of 7: row " + rows[k]);
      assertThat(browser.text("#plane .tag.step")).isEqualTo("row " + rows[k]);
      List<String> primal = browser.texts("#primal dd");
      List<String> dual = browser.texts("#dual dd");
      assertThat(primal.get(0)).endsWith("= " + scores[k]);
      assertThat(dual.get(0)).endsWith("= " + scores[k]);
      assertThat(primal.get(2)).endsWith("= (" + weights[k] + ")");
      assertThat(primal.get(3)).endsWith("= " + biases[k]);
      assertThat(browser.texts("#plane .arrow.step")).isNotEmpty();
    }
    assertThat(browser.texts("#primal dd"))
        .containsExactly(
            "2·1 + 2·1 + (−2) = 2",
            "(−1)·2 = −2 ≤ 0: a mistake",
            "(2, 2) + 1·(−1)·(1, 1) = (1, 1)",
            "−2 + 1·(−1) = −3");
    assertThat(browser.texts("#dual dd")).contains("2·(+1)·6 + 4·(−1)·2 + (−2) = 2", "4 + 1 = 5");
    assertThat(browser.texts("#alphas title"))
        .containsExactly("α of row 1 = 2", "α of row 2 = 0", "α of row 3 = 5");
    // 7·√(2/9), the same again, √11 and √(26·7).
    assertThat(browser.text("#chain"))
        .isEqualTo("kγ = 3.2998 ≤ u·w = 3.2998 ≤ ‖w‖ = 3.3166 ≤ R√k = 13.491");
    assertThat(browser.texts("#plane .wrong")).isEmpty();
    browser.click("#back");
    assertThat(browser.text("#caption")).startsWith("Update 6 ");
  }

  @Test
  void obeysKeysAndTheSlider() {
    open(BOOK, Options.defaults());
    browser.click("#back"); // It must not keep the space bar.
    browser.press(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
    assertThat(browser.text("#caption")).startsWith("Update 2 ");
    browser.press(Keys.SPACE);
    assertThat(browser.text("#play")).isEqualTo("Pause");
    browser.press(Keys.SPACE);
    assertThat(browser.text("#play")).isEqualTo("Play");
    browser.press(Keys.END);
    assertThat(browser.text("#caption")).isEqualTo("The result");

    browser.click("#slider");
    assertThat(browser.text("#caption")).startsWith("Update 4 ");
    browser.press(Keys.RIGHT);
    assertThat(browser.text("#caption")).startsWith("Update 5 ");
    browser.choose("#speed", "60/s");
    browser.click("#play");
    browser.awaitText("#caption", "The result");
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void namesTheWitnessesOfXor() {
    open(DataFile.sample("xor").read(), Options.defaults());
    assertThat(browser.text("#verdict")).isEqualTo("Not separable: witness rows 1, 2, 3, 4.");
    assertThat(browser.texts("#witness td:last-child")).containsExactly("1/4", "1/4", "1/4", "1/4");
    assertThat(browser.texts("#plane .witness")).hasSize(4);
  }

  @Test
  void keepsTheUsersTextAsText() {
    open(Replay.of(Experiment.of(Samples.AWKWARD, Options.defaults())).withName("<b>.csv"));
    assertThat(browser.texts("#legend span")).startsWith(Samples.MARKUP, "好瓜");
    assertThat(browser.texts("#plane text")).contains("密度", "<!-- slot: style -->$1");
    assertThat(browser.text("#legend")).startsWith("<img src=x>");
    assertThat(browser.text("#suspects")).contains(Samples.MARKUP);
    assertThat(browser.text("#command")).contains("'<b>.csv'");
    assertThat(browser.texts("b, img")).isEmpty();
  }

  @Test
  void samplesALongRunAndSaysSo() throws IOException {
    Path page = open(DataFile.sample("sonar").read(), Options.defaults());
    assertThat(Files.size(page)).isLessThan(3_000_000);
    assertThat(browser.text("#notes")).contains("a sample", "of 2,729,231");
    assertThat(browser.text("#plane-notes")).contains("60 features");
    browser.click("#back");
    assertThat(browser.text("#caption")).startsWith("Update 2,729,231 of 2,729,231");
    assertThat(browser.texts("#primal dd").get(2)).contains("= (−385.111, ");
  }

  @Test
  void samplesLargeDataAndSaysSo() throws IOException {
    Dataset large = Generators.withNoise(Generators.separable(200_000, 5, 0.01, 1), 0.02, 1);
    Path page = open(large, Options.defaults().withMaxEpochs(3));
    assertThat(Files.size(page)).isLessThan(3_000_000);
    assertThat(browser.text("#plane-notes")).contains("a sample", "of 200,000 rows");
    assertThat(
            browser.texts("#confusion td").stream()
                .mapToInt(it -> Integer.parseInt(it.replace(",", "")))
                .sum())
        .isEqualTo(200_000);
  }

  static Stream<Options> variants() {
    Options brief = Options.defaults().withMaxEpochs(1);
    return Stream.of(
        brief.withKernel(new Rbf()),
        brief.withMulticlass(Multiclass.JOINT),
        brief.withLearner(new Voted()).withStandardize(true),
        brief.withLearner(new SecondOrder()));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void showsEveryFrameOfSeveralClasses(Options options) {
    open(DataFile.sample("iris").withFeatures("3", "4").read(), options);
    Object captions =
        browser.run(
            "const slider = document.getElementById('slider'), seen = new Set();"
                + "for (let k = 0; k <= slider.max; k++) { slider.value = k;"
                + " slider.dispatchEvent(new Event('input')); seen.add(slider.ariaValueText); }"
                + "return seen.size - 1 - slider.max");
    assertThat(captions).isEqualTo(0L);
    assertThat(browser.text("main")).doesNotContain("NaN", "undefined");
  }

  @ParameterizedTest
  @CsvSource({"360, 740", "1024, 768", "1920, 1080"})
  void fitsTheWindow(int width, int height) {
    open(Samples.AWKWARD, Options.defaults());
    browser.resize(width, height);
    browser.assertFits();
  }

  @Test
  void saysThatALongWitnessIsCutShort() {
    // The origin lies among the corners of a simplex, and the proof needs all 15 rows.
    double[][] rows = new double[15][13];
    int[] labels = new int[15];
    for (int j = 0; j < 13; j++) {
      rows[j][j] = 1;
      rows[13][j] = -1;
    }
    labels[14] = 1;

    open(Dataset.of(rows, labels), Options.defaults());

    assertThat(browser.text("#verdict")).endsWith(" and 3 more.");
  }
}
