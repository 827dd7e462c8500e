package perceptron.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import perceptron.core.learners.Learners;
import perceptron.io.ModelFile;

@Tag("browser")
class PlaygroundPageTest {
  @RegisterExtension static final Browser browser = new Browser();

  private static final String DOTS = "#plane .dot";
  private static Playground playground;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    playground = Playground.start(0, Learners.installed());
  }

  @AfterAll
  static void stop() {
    playground.close();
  }

  @BeforeEach
  void openOnBook() {
    browser.open(playground.address());
    browser.awaitText("#verdict", "(R/γ)² = 117 updates");
  }

  private static Actions at(Point2D place) {
    return browser
        .actions()
        .moveToLocation((int) Math.round(place.getX()), (int) Math.round(place.getY()));
  }

  /** Halfway between Book's two positive points, where no negative one can be separated. */
  private static Point2D betweenThePositives() {
    Point2D one = browser.middle(DOTS, 0);
    Point2D other = browser.middle(DOTS, 1);
    Point2D three = browser.middle("#plane > svg > g > .axis:nth-of-type(3) .tick line", 7);
    return new Point2D.Double((one.getX() + other.getX()) / 2, three.getY());
  }

  @Test
  void stepsThroughBook() {
    browser.press(Keys.HOME, Keys.RIGHT, Keys.RIGHT);
    assertThat(browser.texts("#primal dd")).contains("(3, 3) + 1·(−1)·(1, 1) = (2, 2)");
    assertThat(browser.texts("#dual dd")).contains("1·(+1)·6 + 1 = 7");
  }

  @Test
  void aClickBreaksSeparabilityAndADeletionMendsIt() {
    Point2D between = betweenThePositives();
    at(between).click().perform();
    browser.awaitText("#verdict", "Not separable: witness rows 1, 2, 4.");
    assertThat(browser.text("#outcome")).startsWith("Not separable");
    assertThat(browser.text(DOTS)).contains("row 4: -1 (3.5, 3)");

    at(between).contextClick().perform();
    browser.awaitText("#verdict", "(R/γ)² = 117 updates");
    assertThat(browser.texts(DOTS)).hasSize(3);
  }

  @Test
  void aPointCanBeDragged() {
    Point2D between = betweenThePositives();
    at(browser.middle(DOTS, 2))
        .clickAndHold()
        .moveByOffset(30, -30)
        .pause(Duration.ofMillis(500)) // The plane is redrawn under the pointer meanwhile.
        .moveToLocation((int) Math.round(between.getX()), (int) Math.round(between.getY()))
        .release()
        .perform();
    browser.awaitText("#verdict", "Not separable: witness rows 1, 2, 3.");
  }

  @Test
  void pointsCanBeTypedOnAClearedPlane() {
    browser.click("#clear");
    browser.awaitText("#outcome", "Add points of two classes.");
    type("-1", "0");
    browser.awaitText("#outcome", "two classes");
    browser.choose("#tool", "adds +1");
    type("1", "0");
    browser.awaitText("#equations", "2*x1 = 0");
  }

  private static void type(String x, String y) {
    browser.find("#typed-x").clear();
    browser.find("#typed-y").clear();
    browser.find("#typed-x").sendKeys(x, Keys.TAB, y, Keys.ENTER);
  }

  @Test
  void eachControlChangesTheRun() {
    browser.choose("#preset", "Iris");
    browser.awaitText("#outcome", "1,518 updates in 701 epochs");
    browser.eventually(
        () -> assertThat(browser.find("#slider").getDomAttribute("max")).isEqualTo("1519"));
    browser.choose("#order", "restart");
    browser.awaitText("#outcome", "1,443 updates");
    browser.choose("#order", "usual");
    browser.choose("#preset", "AND");
    browser.find("#rate").sendKeys(Keys.END, Keys.BACK_SPACE, "0.1");
    browser.awaitText("#equations", "0.3*x1 + 0.2*x2 - 0.4 = 0");
    browser.choose("#preset", "XOR");
    browser.awaitText("#verdict", "witness rows 1, 2, 3, 4");
    browser.choose("#kernel", "poly");
    browser.awaitText("#verdict", "Separable in the kernel's space");
    browser.choose("#form", "primal");
    browser.awaitText("#outcome", "has no primal form");
    browser.choose("#form", "dual");
    browser.choose("#learner", "averaged");
    browser.choose("#preset", "Circles");
    browser.eventually(() -> assertThat(browser.texts(DOTS)).hasSize(200));
    browser.click("#standardize");
    browser.awaitText("#command", "--standardize");
    assertThat(browser.text("#command"))
        .contains("--learner averaged --kernel poly", "--form dual");
  }

  @Test
  void readsADroppedFileAndKeepsItsTextAsText() {
    browser.run(
        "const dataTransfer = new DataTransfer();"
            + "dataTransfer.items.add(new File([arguments[0]], '<b>.csv'));"
            + "document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))",
        "密度,糖,好\n3,3,好瓜\n4,3,好瓜\n1,1,</script><b>\n");
    browser.awaitText("#equations", "密度 + 糖 - 3 = 0");
    assertThat(browser.texts("#legend span")).startsWith("</script><b>", "好瓜");
    assertThat(browser.texts("#tool option")).contains("adds </script><b>");
    assertThat(browser.texts("b")).isEmpty();
  }

  @Test
  void aWideFileIsShownByScoreAndTakesOptions() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("wide.csv"), "y,a,b,c\nno,1,1,0\nyes,3,3,1\nyes,4,3,1\nno,0,1,1\n");
    browser.find("#file").sendKeys(file.toString());
    browser.find("[name=label]").sendKeys("y", Keys.TAB);
    browser.awaitText("#command", "train wide.csv --label y");
    assertThat(browser.text("#plane-notes")).contains("3 features");
    assertThat(browser.find("#clear").isDisplayed()).isFalse();
    browser.find("[name=features]").sendKeys("a,nope", Keys.TAB);
    browser.awaitText("#outcome", "nope");
  }

  @Test
  void downloadsDataModelAndReport() {
    browser.downloadTo(folder);
    for (String name : List.of("data.csv", "model.json", "report.html")) {
      browser.click("#download-" + name.substring(0, name.indexOf('.')));
      browser.eventually(() -> assertThat(folder.resolve(name)).isRegularFile().isNotEmptyFile());
    }
    assertThat(folder.resolve("data.csv")).hasContent("x1,x2,y\n3,3,+1\n4,3,+1\n1,1,-1\n");
    assertThat(ModelFile.read(folder.resolve("model.json"))).hasToString("x1 + x2 - 3 = 0");
    assertThat(folder.resolve("report.html"))
        .content(UTF_8)
        .contains("Update 7 of 7")
        .doesNotContain("download-data");
  }

  @ParameterizedTest
  @CsvSource({"360, 740", "1920, 1080"})
  void fitsTheWindow(int width, int height) {
    browser.resize(width, height);
    browser.assertFits();
  }
}
