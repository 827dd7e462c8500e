package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each command in a {@code console} block is run, and each in an {@code sh} block is parsed. */
class DocCommandsTest {
  static Stream<DocPage> pages() {
    return DocPage.all().stream().filter(page -> !DocCommand.withOutput(page).isEmpty());
  }

  static Stream<String> commandsWithoutOutput() {
    return DocPage.all().stream()
        .flatMap(page -> DocCommand.withoutOutput(page).stream())
        .flatMap(line -> DocShell.stages(line).stream())
        .filter(stage -> stage.startsWith(DocShell.COMMAND));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void commandsPrintWhatThePageShows(DocPage page, @TempDir Path folder) throws IOException {
    DocShell shell = DocShell.of(page, folder);

    for (DocCommand command : DocCommand.withOutput(page)) {
      if (command.line().startsWith("java ")) {
        continue; // The examples module tests its own programs.
      }
      Outcome outcome = shell.run(command.line());
      String printed = outcome.err() + outcome.out();

      assertThat(command.shows(printed))
          .withFailMessage(
              "%s shows%n$ %s%n%s%nbut it prints%n%s",
              page, command.line(), command.shown(), printed)
          .isTrue();
      if (!command.shown().startsWith("perceptron: ")) {
        assertThat(outcome.status()).as("%s: %s%n%s", page, command.line(), printed).isZero();
      }
    }
  }

  /** An option that no command has keeps the job from starting. It must be the only complaint. */
  @ParameterizedTest
  @MethodSource("commandsWithoutOutput")
  void commandsParse(String command, @TempDir Path folder) {
    String arguments = command.substring(DocShell.COMMAND.length()).replaceFirst(" > \\S+$", "");

    Outcome outcome = Outcome.of(folder, arguments.replaceFirst("^\\S+", "$0 --zzz"));

    if (arguments.matches("(\\w+ )?--(help|version)")) {
      assertThat(outcome.status()).isZero();
    } else {
      assertThat(outcome.err()).as(command).startsWith("perceptron: Unknown option: '--zzz'.");
    }
  }

  @Test
  void dotsSkipWholeLinesAndNothingElse() {
    DocCommand command = new DocCommand("", "a\n...\nb, 0.1 s\n");

    assertThat(command.shows("a\nb, 0.1 s\n")).isTrue();
    assertThat(command.shows("a\nx\ny\nb, 12 s\n")).isTrue();
    assertThat(command.shows("x\na\nb, 0.1 s\n")).isFalse();
    assertThat(command.shows("a\nxb, 0.1 s\n")).isFalse();
    assertThat(command.shows("a\nb, 0.1 s\nx\n")).isFalse();
  }
}
