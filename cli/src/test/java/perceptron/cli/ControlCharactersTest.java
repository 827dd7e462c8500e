package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlCharactersTest {
  private static final String LABEL = "x\033[2J\033]0;T\007\u009b\177y";
  private static final String ESCAPED_LABEL = "x\\u001b[2J\\u001b]0;T\\u0007\\u009b\\u007fy";

  @TempDir Path directory;

  @BeforeEach
  void trainModel() throws IOException {
    Files.writeString(
        directory.resolve("d.csv"), "a,y\n1,ok\n2,ok\n8,%1$s\n9,%1$s\n".formatted(LABEL));
    Outcome.of(directory, "train ./d.csv --model ./m.json").text();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "predict ./m.json ./d.csv",
        "predict ./m.json ./d.csv --json",
        "evaluate ./m.json ./d.csv",
        "evaluate ./m.json ./d.csv --json",
        "certify ./d.csv --json",
        "train ./d.csv --trace",
        "train ./d.csv --positive absent"
      })
  void terminalShowsControlCharactersAsText(String line) {
    Outcome outcome = Outcome.runOnTerminal(directory, line);

    assertThat(outcome.out() + outcome.err())
        .contains(ESCAPED_LABEL)
        .doesNotContainPattern("[\\p{Cc}&&[^\\r\\n]]");
  }

  @Test
  void jsonOnATerminalHasTheSameValue() {
    String line = "predict ./m.json ./d.csv --json";

    assertThat(JsonParser.parseString(Outcome.runOnTerminal(directory, line).text()))
        .isEqualTo(Outcome.of(directory, line).json());
  }

  @Test
  void redirectedPredictionsKeepTheBytes() throws Exception {
    assertThat(Fork.start(directory, "64m", "predict m.json d.csv").outcome().text())
        .contains(LABEL);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void pseudoTerminalIsDetectedEvenIfInputIsRedirected() throws Exception {
    String script = "script -qec \"$(printf \"'%s' \" \"$@\") <d.csv\" /dev/null";

    assertThat(Fork.startInShell(directory, script, "predict m.json -").outcome().text())
        .contains(ESCAPED_LABEL)
        .doesNotContain("\033");
  }
}
