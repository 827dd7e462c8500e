package perceptron.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DigitsTest {
  @Test
  void theAveragedGaussianPerceptronReaches96Percent(@TempDir Path plots) throws IOException {
    Path folder = Path.of(System.getProperty("public.data", "absent"));
    Path images = folder.resolve("t10k-images-idx3-ubyte.gz");
    assumeTrue(Files.exists(images), "The public MNIST files are not at hand.");
    PrintStream usual = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      Example6Digits.main(
          new String[] {
            images.toString(),
            folder.resolve("t10k-labels-idx1-ubyte.gz").toString(),
            plots.toString()
          });
    } finally {
      System.setOut(usual);
    }

    String right = bytes.toString(UTF_8).replaceFirst("(?s).*rbf: (\\d+) of 2000 .*", "$1");
    assertThat(Integer.parseInt(right)).isGreaterThanOrEqualTo(1920);
    assertThat(plots.resolve("digits-rbf.svg")).content().contains("784 features", "a sample");
  }
}
