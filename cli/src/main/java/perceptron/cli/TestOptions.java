package perceptron.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Split;
import perceptron.report.internal.CommandText;
import picocli.CommandLine.Option;

/** The options that say which rows to test on. */
final class TestOptions {
  @Option(names = "--test", paramLabel = "DATA", description = "Test on another file.")
  @Nullable String data;

  @Option(
      names = "--test-labels",
      paramLabel = "FILE",
      description = "Its labels, if it is an IDX file.")
  @Nullable Path labels;

  @Option(
      names = "--test-fraction",
      paramLabel = "F",
      description = "Set aside this share of each class, such as 0.2.")
  private @Nullable Double fraction;

  @Option(names = "--test-last", paramLabel = "N", description = "Set aside the last N rows.")
  private @Nullable Integer last;

  void check() {
    if (Stream.of(data, fraction, last).filter(Objects::nonNull).count() > 1) {
      throw new InvalidInputException("Give only one of --test, --test-fraction and --test-last.");
    }
    if (labels != null && data == null) {
      throw new InvalidInputException("--test-labels goes with the IDX file of --test.");
    }
  }

  /** Adds the option that sets rows aside, if there is one. */
  void addTo(CommandText command) {
    command.option("--test", data).option("--test-labels", labels);
    command.option("--test-fraction", fraction).option("--test-last", last);
  }

  boolean splits() {
    return fraction != null || last != null;
  }

  Optional<Split> split(Dataset rows, long seed) {
    if (fraction != null) {
      return Optional.of(Split.stratified(rows, fraction, seed));
    }
    return last == null ? Optional.empty() : Optional.of(Split.last(rows, last));
  }
}
