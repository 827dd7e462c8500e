package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files, headings and test methods that the pages point to exist. */
class DocLinksTest {
  /** Its text, its file and its anchor. Links to other sites are left alone. */
  private static final Pattern LINK =
      Pattern.compile("\\[([^\\]]*)]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
  private static final Pattern METHOD = Pattern.compile("`(\\w+Test)\\.(\\w+)`");

  static List<DocPage> pages() {
    return DocPage.all();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(DocPage page) throws IOException {
    for (MatchResult link : page.inProse(LINK)) {
      Path target = target(page, link);
      String where = page + ": " + link.group();

      assertThat(target).as(where).exists().startsWith(DocPage.ROOT);
      if (link.group(3) != null) {
        assertThat(anchors(new DocPage(target))).as(where).contains(link.group(3));
      }
      Matcher method = METHOD.matcher(link.group(1));
      if (method.matches()) {
        assertThat(target).as(where).hasFileName(method.group(1) + ".java");
        assertDeclares(target, method.group(2));
      }
    }
  }

  @Test
  void anotherPageLinksToEachPageAndPicture() {
    List<Path> linked =
        pages().stream()
            .flatMap(
                page ->
                    page.inProse(LINK).stream()
                        .map(link -> target(page, link))
                        .filter(target -> !target.equals(page.file())))
            .toList();

    for (String ending : List.of(".md", ".svg", ".png")) {
      assertThat(DocPage.filesEndingIn(ending)).isSubsetOf(linked);
    }
  }

  /** In those tables a class stands in bold, above the rows that end in its properties. */
  @Test
  void eachTheoremNamesItsProperties() throws IOException {
    List<MatchResult> names =
        new DocPage(DocPage.ROOT.resolve("docs/theorems.md"))
            .inProse(Pattern.compile("(?m)\\*\\*`(\\w+)`\\*\\*|`(\\w+)`(?=(?:, `\\w+`)* \\|$)"));
    Path source = DocPage.ROOT.resolve("theory/src/test/java/perceptron/theory/none");

    assertThat(names).isNotEmpty();
    for (MatchResult name : names) {
      if (name.group(1) != null) {
        source = source.resolveSibling(name.group(1) + ".java");
      } else {
        assertDeclares(source, name.group(2));
      }
    }
  }

  private static void assertDeclares(Path source, String method) throws IOException {
    assertThat(Files.readString(source).contains("void " + method + "("))
        .withFailMessage("%s has no method %s.", source.getFileName(), method)
        .isTrue();
  }

  private static Path target(DocPage page, MatchResult link) {
    return link.group(2).isEmpty()
        ? page.file()
        : page.file().resolveSibling(link.group(2)).normalize();
  }

  /** As GitHub makes them. */
  private static List<String> anchors(DocPage page) {
    return page.inProse(HEADING).stream()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }
}
