package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell creates and deletes each non-ASCII name, since this JVM may be in the C locale too. */
@EnabledOnOs(OS.LINUX)
class LocaleTest {
  private static final String SET_UP =
      """
      unset LANG LC_ALL LC_CTYPE
      name=$(printf 'caf\\303\\251')
      trap "rm -r $PWD/$name" EXIT
      """;
  private static final Path START_SCRIPT = Path.of("../dist/src/lib/start.sh").toAbsolutePath();

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"", "LANG=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
  void launcherOpensANonAsciiName(String variables) throws Exception {
    String script =
        """
        printf '1,a\\n2,b\\n' >"$name"
        %s bash -c 'set -euo pipefail; source "$0"; exec "$@"' '%s' "$@" "$name"
        """
            .formatted(variables, START_SCRIPT);

    assertThat(Fork.startInShell(directory, SET_UP + script, "train").outcome().text())
        .contains("café, 2 rows");
  }

  @Test
  void bareJavaExplainsAnUndecodableArgument() throws Exception {
    String script = "touch \"$name\"; LANG=xx_XX.UTF-8 \"$@\" \"$name\"";

    Outcome outcome = Fork.startInShell(directory, SET_UP + script, "train").outcome();

    assertThat(outcome.err()).hasLineCount(1).contains("the argument \"caf", "LC_ALL=C.UTF-8");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void bareJavaExplainsAnUndecodableWorkingDirectory() throws Exception {
    String script = "mkdir \"$name\"; cd \"$name\"; printf '1,a\\n2,b\\n' >d.csv; \"$@\"";

    Outcome outcome = Fork.startInShell(directory, SET_UP + script, "train d.csv").outcome();

    assertThat(outcome.err())
        .contains("the working directory", "LC_ALL=C.UTF-8")
        .doesNotContain("Exception");
    assertThat(outcome.status()).isEqualTo(2);
  }
}
