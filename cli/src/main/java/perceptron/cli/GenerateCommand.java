package perceptron.cli;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.EnumNames;
import perceptron.io.CsvOutput;
import perceptron.theory.Generators;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    description = "Print a seeded data set with known properties, as CSV.",
    footer = {
      "%nExamples:",
      "  perceptron generate --margin 0.01 --noise 0.05 > noisy.csv",
      "  perceptron generate exponential --rows 6 | perceptron train -"
    })
final class GenerateCommand implements Callable<Integer> {
  enum Kind {
    SEPARABLE(100),
    XOR(100),
    CIRCLES(100),
    EXAM_MARKS(100),
    HADAMARD(8),
    EXPONENTIAL(8),
    UNIT_VECTORS(8);

    final int usualRows;

    Kind(int usualRows) {
      this.usualRows = usualRows;
    }

    @Override
    public String toString() {
      return EnumNames.format(this);
    }
  }

  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "KIND",
      description = {
        "separable     a chosen margin, in the unit ball (default)",
        "xor           four clusters, one in each quadrant",
        "circles       a disc inside a ring",
        "exam-marks    two marks; a total of 120 passes",
        "hadamard      meets Novikoff's bound: n updates",
        "exponential   needs (4^n - 1)/3 updates",
        "unit-vectors  meets the bound under --no-bias"
      })
  private Kind kind = Kind.SEPARABLE;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "Default: 100, or 8 for the last three kinds.")
  private @Nullable Integer rows;

  @Option(names = "--features", paramLabel = "D", description = "For separable. Default: 2.")
  private @Nullable Integer features;

  @Option(
      names = "--margin",
      paramLabel = "G",
      description = "For separable, from 1e-9 to 0.9. Default: 0.1.")
  private @Nullable Double margin;

  @Option(
      names = "--noise",
      paramLabel = "F",
      description = "Flip this share of the labels. Default: 0.")
  private double noise;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  private long seed = 1;

  GenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (kind != Kind.SEPARABLE && (features != null || margin != null)) {
      throw new InvalidInputException(
          "--features and --margin are for separable data; " + kind + " has its own.");
    }
    int n = Objects.requireNonNullElse(rows, kind.usualRows);
    Dataset clean =
        switch (kind) {
          case SEPARABLE ->
              Generators.separable(
                  n,
                  Objects.requireNonNullElse(features, 2),
                  Objects.requireNonNullElse(margin, 0.1),
                  seed);
          case XOR -> Generators.xor(n, seed);
          case CIRCLES -> Generators.circles(n, seed);
          case EXAM_MARKS -> Generators.examMarks(n, seed);
          case HADAMARD -> Generators.hadamard(n, seed);
          case EXPONENTIAL -> Generators.exponential(n);
          case UNIT_VECTORS -> Generators.unitVectors(n);
        };
    CsvOutput.writeData(Generators.withNoise(clean, noise, seed), terminal.out());
    return 0;
  }
}
