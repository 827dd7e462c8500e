package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perceptron.core.Options;

class BrokenPluginTest {
  private static final String EXAMPLE_CLASS = "perceptron.examples.Thermal";

  @TempDir Path folder;

  @Test
  void noSuchFile() {
    assertRefused("broken.jar does not exist");
  }

  @Test
  void notAJar() throws IOException {
    Files.copy(PluginJar.EXAMPLE, jar());

    assertRefused("broken.jar is not a jar");
  }

  @Test
  void noServicesFile() throws IOException {
    PluginJar.write(jar(), PluginJar.compile(PluginJar.EXAMPLE, folder), null);

    assertRefused("broken.jar registers no learner", PluginJar.SERVICES);
  }

  @Test
  void aMissingClass() throws IOException {
    PluginJar.write(jar(), Map.of(), EXAMPLE_CLASS);

    assertRefused("cannot be loaded", EXAMPLE_CLASS);
  }

  @Test
  void aClassThatIsNoLearner() throws IOException {
    PluginJar.write(jar(), Map.of(), Options.class.getName());

    assertRefused("cannot be loaded", Options.class.getName());
  }

  @Test
  void aNameThatClashes() throws IOException {
    buildExampleWith("\"thermal\"", "\"pocket\"");

    assertRefused(
        "perceptron.core.learners.Pocket", EXAMPLE_CLASS, "named \"pocket\". Rename one.");
  }

  @Test
  void aNameThatCannotBeTyped() throws IOException {
    buildExampleWith("\"thermal\"", "\"My rule\"");

    assertRefused(EXAMPLE_CLASS, "Use lower-case letters");
  }

  @Test
  void aUsualValueOutOfRange() throws IOException {
    buildExampleWith("POSITIVE, 10", "POSITIVE, -10");

    assertRefused(EXAMPLE_CLASS, "T must be a number above 0, not -10.");
  }

  @Test
  void anEmptyServicesFile() throws IOException {
    PluginJar.write(jar(), PluginJar.compile(PluginJar.EXAMPLE, folder), "\n");

    assertRefused("broken.jar registers no learner", PluginJar.SERVICES);
  }

  private Path jar() {
    return folder.resolve("broken.jar");
  }

  private void buildExampleWith(String text, String replacement) throws IOException {
    Path source = folder.resolve("Thermal.java");
    Files.writeString(source, Files.readString(PluginJar.EXAMPLE).replace(text, replacement));
    PluginJar.write(jar(), PluginJar.compile(source, folder), EXAMPLE_CLASS);
  }

  /** In one line, whether the command was to train or only to print help. */
  private void assertRefused(String... words) {
    for (String command : List.of("train sample:book", "train --help", "--help")) {
      Outcome outcome = Outcome.of(folder, command + " --plugins ./broken.jar");

      assertThat(outcome.status()).isEqualTo(2);
      assertThat(outcome.out()).isEmpty();
      assertThat(outcome.err()).hasLineCount(1).contains(words);
    }
  }
}
