package perceptron.report.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import perceptron.io.internal.Json;

/**
 * Writes a page as one file: its markup, styles, scripts and data. The scripts stay modules, which
 * an import map serves from data URLs, so no bundler is needed.
 */
public final class Page {
  private static final String OWN = "/perceptron/report/";
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^(?:import .*|\\}) from \"(page/[\\w/-]+\\.js)\";");
  private static final Pattern SLOT = Pattern.compile("<!-- slot: (\\w+) -->");

  private static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .registerTypeAdapter(
              Double.class, (JsonSerializer<Double>) (it, type, in) -> Json.number(it))
          .registerTypeAdapter(
              double.class, (JsonSerializer<Double>) (it, type, in) -> Json.number(it))
          .create();

  private Page() {}

  public static String ofReport(Scene scene) {
    return of("page/report.js", "", scene);
  }

  public static String ofPlayground(Object choices) {
    return of("page/playground/main.js", resource(OWN + "page/playground/controls.html"), choices);
  }

  /** Without a {@code <}, no text of the user's can end the script that holds it. */
  public static String json(Object value) {
    return GSON.toJson(value).replace("<", "\\u003c");
  }

  private static String of(String entry, String controls, Object data) {
    Map<String, String> modules = new LinkedHashMap<>();
    gather(entry, modules);
    String scripts =
        """
        <script>/* D3
        %s*/
        %s</script>
        <script type="importmap">%s</script>
        <script type="application/json" id="data">%s</script>
        <script type="module">import "%s";</script>"""
            .formatted(
                resource(D3 + "LICENSE"),
                resource(D3 + "dist/d3.min.js"),
                json(Map.of("imports", modules)),
                json(data),
                entry);
    Map<String, String> slots =
        Map.of(
            "style", "<style>" + resource(OWN + "page/page.css") + "</style>",
            "controls", controls,
            "scripts", scripts);
    return SLOT.matcher(resource(OWN + "page/page.html"))
        .replaceAll(
            slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
  }

  private static void gather(String module, Map<String, String> urls) {
    if (!urls.containsKey(module)) {
      String source = resource(OWN + module);
      urls.put(
          module,
          "data:text/javascript;base64,"
              + Base64.getEncoder().encodeToString(source.getBytes(UTF_8)));
      IMPORT.matcher(source).results().forEach(found -> gather(found.group(1), urls));
    }
  }

  private static String resource(String name) {
    try {
      return IOUtils.toString(Objects.requireNonNull(Page.class.getResource(name), name), UTF_8);
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }
}
