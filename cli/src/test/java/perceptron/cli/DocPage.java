package perceptron.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README, the changelog, or a Markdown page under {@code docs}. */
record DocPage(Path file) {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\\n(.*?)^ *```$");

  static List<DocPage> all() {
    return Stream.concat(
            Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
            filesEndingIn(".md").stream())
        .map(DocPage::new)
        .toList();
  }

  static List<Path> filesEndingIn(String ending) {
    try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** What stands between each pair of fences of this language. */
  List<String> blocks(String language) {
    return BLOCK
        .matcher(text())
        .results()
        .filter(block -> block.group(1).equals(language))
        .map(block -> block.group(2).stripIndent())
        .toList();
  }

  /** The matches outside the fenced blocks. */
  List<MatchResult> inProse(Pattern pattern) {
    return pattern.matcher(BLOCK.matcher(text()).replaceAll("")).results().toList();
  }

  private String text() {
    try {
      return Files.readString(file).replace("\r\n", "\n");
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  @Override
  public String toString() {
    return ROOT.relativize(file).toString();
  }
}
