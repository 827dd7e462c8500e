package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** The Java on each page compiles, runs, and gives the values in its comments. */
class DocJavaTest {
  static Stream<DocPage> pages() {
    return DocPage.all().stream().filter(page -> !page.blocks("java").isEmpty());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void blocksGiveTheValuesShown(DocPage page, @TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    writeTheReadersFiles(folder);
    List<String> snippets = DocJava.compile(page, folder);

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (String snippet : snippets) {
        BiConsumer<Object, String> check =
            (value, shown) ->
                assertThat(String.valueOf(value)).as("%s, %s", page, snippet).isEqualTo(shown);
        ReflectionSupport.invokeMethod(
            loader.loadClass(snippet).getMethod("run", Path.class, BiConsumer.class),
            null,
            folder,
            check);
      }
    }
  }

  /** Made-up rows for the files that the pages expect their reader to bring. */
  private static void writeTheReadersFiles(Path folder) throws IOException {
    Files.writeString(
        folder.resolve("sms.tsv"),
        "spam\tWin cash now\nham\tSee you now\nspam\tWin a prize\nham\tSee you soon\n");
    Files.writeString(
        folder.resolve("penguins.csv"),
        "species,island,body_mass_g\n" + "Gentoo,Biscoe,5000\nAdelie,Dream,3500\n".repeat(3));
  }
}
