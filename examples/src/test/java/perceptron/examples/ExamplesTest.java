package perceptron.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
  @TempDir Path folder;

  private String outputOf(IOConsumer<String[]> main) {
    PrintStream usual = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      main.asConsumer().accept(new String[] {folder.toString()});
    } finally {
      System.setOut(usual);
    }
    return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  @Test
  void wholeAlgorithm() {
    assertThat(outputOf(Example1WholeAlgorithm::main)).isEqualTo("w = [1.0, 1.0], b = -3.0\n");
  }

  @Test
  void stepByStep() {
    String end = "converged after 7 updates in 6 epochs, with 0 training errors: x1 + x2 - 3 = 0";

    assertThat(outputOf(Example2StepByStep::main).replaceAll(" +", " "))
        .containsSubsequence(
            "primal form",
            "7 5 3 -1 2 1 1 -3",
            end,
            "dual form",
            "1 18 21 6",
            "7 5 3 -1 2 2 0 5 -3",
            end);
    assertThat(folder.resolve("book.gif")).isNotEmptyFile();
    assertThat(folder.resolve("book.html")).content(UTF_8).contains("Update 7 of 7");
  }

  @Test
  void iris() {
    String two =
        "converged after 1040 updates in 472 epochs, with 0 training errors: 62.7*sepal_length";
    String four =
        "converged after 5 updates in 4 epochs, with 0 training errors: -1.3*sepal_length";

    assertThat(outputOf(Example3Iris::main))
        .containsSubsequence(
            "2 columns",
            "primal: " + two,
            "dual: " + two,
            "test accuracy 100 %",
            "100 % on 66 of 100 splits")
        .containsSubsequence(
            "4 columns",
            "primal: " + four,
            "dual: " + four,
            "test accuracy 100 %",
            "100 % on 100 of 100 splits");
    assertThat(folder.resolve("iris-2.svg")).content().contains("sepal_width", "test row");
    assertThat(folder.resolve("iris-4.svg")).content().contains("4 features");
  }

  @Test
  void examMarks() {
    assertThat(outputOf(Example4ExamMarks::main))
        .startsWith("epoch 1: accuracy 0.")
        .contains("accuracy 1.0\nconverged")
        .endsWith("(60, 70): pass\n(80, 90): pass\n(50, 50): fail\n(70, 80): pass\n");
    assertThat(folder.resolve("exam-marks.svg")).content().contains("0 training errors");
  }
}
