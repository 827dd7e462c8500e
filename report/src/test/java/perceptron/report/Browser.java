package perceptron.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import java.awt.geom.Point2D;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/**
 * Headless Chromium, for a class of tests. Each test fails if its page logs an error or asks for
 * anything outside itself. Without a browser they are skipped, unless {@code -Dbrowser.required}.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  private ChromeDriver driver;
  private String page;

  private static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  @Override
  public void beforeEach(ExtensionContext test) {
    Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String why =
          "Skipped " + test.getDisplayName() + ": it needs chromium and chromedriver on the PATH.";
      assertThat(Boolean.getBoolean("browser.required")).as(why).isFalse();
      System.err.println(why);
      assumeTrue(false, why);
    }
    if (driver == null) {
      // Selenium warns that it lacks a protocol for this very version, which these tests never use.
      SELENIUM_LOG.setLevel(Level.SEVERE);
      driver = start(chromium.orElseThrow(), chromedriver.orElseThrow());
    }
    resize(1366, 768);
  }

  private static ChromeDriver start(File chromium, File chromedriver) {
    ChromeOptions options = new ChromeOptions().setBinary(chromium);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root with one.
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
  }

  @Override
  public void afterEach(ExtensionContext test) {
    if (page == null) {
      return;
    }
    String own = page;
    page = null;
    driver.get("about:blank");
    List<String> requests = requests();
    assertThat(driver.manage().logs().get("browser").getAll()).as("the console").isEmpty();
    assertThat(requests)
        .contains(own)
        .allMatch(url -> url.startsWith(own) || url.startsWith("data:") || url.startsWith("blob:"));
  }

  private List<String> requests() {
    return driver.manage().logs().get("performance").getAll().stream()
        .map(LogEntry::getMessage)
        .map(json -> JsonParser.parseString(json).getAsJsonObject().getAsJsonObject("message"))
        .filter(event -> event.get("method").getAsString().equals("Network.requestWillBeSent"))
        .map(
            event ->
                event.getAsJsonObject("params").getAsJsonObject("request").get("url").getAsString())
        .toList();
  }

  @Override
  public void afterAll(ExtensionContext tests) {
    if (driver != null) {
      driver.quit();
      driver = null;
    }
  }

  void open(URI address) {
    driver.get("about:blank");
    requests(); // Those of the browser's own first page.
    page = address.toString();
    driver.get(page);
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void downloadTo(Path folder) {
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    find(selector).click();
  }

  void choose(String menu, String text) {
    find(menu).findElement(By.xpath("option[.='" + text + "']")).click();
  }

  void press(CharSequence... keys) {
    actions().sendKeys(keys).perform();
  }

  Actions actions() {
    return new Actions(driver, Duration.ofMillis(30));
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Read in one go, since a view may be redrawn between two calls. */
  @SuppressWarnings("unchecked")
  List<String> texts(String selector) {
    return (List<String>)
        run(
            "return [...document.querySelectorAll(arguments[0])].map(it => it.textContent.replaceAll('\\u00a0', ' '))",
            selector);
  }

  String text(String selector) {
    return String.join("\n", texts(selector));
  }

  /** The middle of one of the elements, in the window. */
  Point2D middle(String selector, int index) {
    List<?> place =
        (List<?>)
            run(
                "const box = document.querySelectorAll(arguments[0])[arguments[1]].getBoundingClientRect();"
                    + "return [box.x + box.width / 2, box.y + box.height / 2]",
                selector,
                index);
    return new Point2D.Double(
        ((Number) place.get(0)).doubleValue(), ((Number) place.get(1)).doubleValue());
  }

  /** Tries the assertions until they hold. */
  void eventually(Runnable assertions) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(25))
        .atMost(PATIENCE)
        .untilAsserted(assertions::run);
  }

  void awaitText(String selector, String part) {
    eventually(() -> assertThat(text(selector)).contains(part));
  }

  /** Nothing sticks out at the side, and the plane has been redrawn to fill its card. */
  void assertFits() {
    eventually(
        () ->
            assertThat(
                    run(
                        "const root = document.documentElement, plane = document.getElementById('plane');"
                            + "return [root.scrollWidth <= root.clientWidth, plane.firstChild.clientWidth === plane.clientWidth]"))
                .isEqualTo(List.of(true, true)));
  }
}
