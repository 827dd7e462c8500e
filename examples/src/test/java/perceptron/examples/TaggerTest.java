package perceptron.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tagger in a JVM of its own, since it exits on bad input. */
class TaggerTest {
  private static final Pattern ACCURACY = Pattern.compile("\\((\\d+) of 25094 words\\)");

  private static String outputOf(int status, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), Example5Tagger.class.getName()));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output.replace(System.lineSeparator(), "\n");
  }

  private static String onEnglish(String... seed) throws IOException, InterruptedException {
    List<String> args = new ArrayList<>();
    for (String name : List.of("en_ewt-ud-dev.conllu", "en_ewt-ud-test.conllu")) {
      Path file = Path.of(System.getProperty("public.data", "absent"), name);
      assumeTrue(Files.exists(file), "The public file " + name + " is not at hand.");
      args.add(file.toString());
    }
    args.addAll(List.of(seed));
    return outputOf(0, args.toArray(String[]::new));
  }

  private static void assertAccurateEnough(String output) {
    Matcher right = ACCURACY.matcher(output);

    assertThat(right.find()).isTrue();
    assertThat(Integer.parseInt(right.group(1)) / 25094.0).isGreaterThanOrEqualTo(0.915);
  }

  /** The manual is matched to the last digit, so a run must be the same on every JDK. */
  @Test
  void tagsEnglishAsTheManualShows() throws Exception {
    String usual = onEnglish();
    String reseeded = onEnglish("2");

    assertAccurateEnough(usual);
    assertAccurateEnough(reseeded);
    assertThat(reseeded).isNotEqualTo(usual);
    assertThat(Files.readString(Path.of("../docs/structured.md")))
        .contains("test.conllu\n" + usual + "```");
  }

  @Test
  void countsTheRightWords(@TempDir Path folder) throws Exception {
    String text = "1\tBirds\t_\tNOUN\t_\t_\t_\t_\t_\t_\n2\tsing\t_\tVERB\t_\t_\t_\t_\t_\t_\n";
    Path train = Files.writeString(folder.resolve("train"), text);
    Path test = Files.writeString(folder.resolve("test"), text + "\n" + text.replace("VERB", "X"));

    assertThat(outputOf(0, train.toString(), test.toString()))
        .contains("test accuracy 75.00 % (3 of 4 words)");
  }

  @Test
  void explainsBadArguments() throws Exception {
    assertThat(outputOf(2)).contains("Usage: ");
    assertThat(outputOf(2, "a", "b", "seed")).contains("Usage: ");
    assertThat(outputOf(2, "absent", "absent"))
        .endsWith("Cannot read absent: there is no such file or folder.\n");
  }
}
