package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each SVG under {@code docs} is drawn by a command that a page shows, with its file name. */
class DocPicturesTest {
  static List<Path> pictures() {
    return DocPage.filesEndingIn(".svg");
  }

  @ParameterizedTest
  @MethodSource("pictures")
  void aPictureIsWhatItsCommandDraws(Path picture, @TempDir Path folder) throws IOException {
    String name = picture.getFileName().toString();
    Pattern draws = Pattern.compile("--plot (\\S+/)?" + Pattern.quote(name));
    Path drawn = folder.resolve(name);

    for (DocPage page : DocPage.all()) {
      for (String line : lines(page).filter(draws.asPredicate()).toList()) {
        DocShell.of(page, folder).run(line).text();
        assertThat(picture)
            .as("%s, by: %s", page, line)
            .usingCharset(UTF_8)
            .hasSameTextualContentAs(drawn, UTF_8);
      }
    }

    assertThat(drawn).as("some page has a command with --plot %s", name).exists();
  }

  private static Stream<String> lines(DocPage page) {
    return Stream.concat(
        DocCommand.withOutput(page).stream().map(DocCommand::line),
        DocCommand.withoutOutput(page).stream());
  }
}
