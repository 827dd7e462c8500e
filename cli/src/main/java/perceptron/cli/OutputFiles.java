package perceptron.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.Failures;
import perceptron.io.internal.OutputTarget;

/** Refuses, before any work is done, an output that cannot be written or would change an input. */
final class OutputFiles {
  private OutputFiles() {}

  /** Outputs that were not asked for are null. Several outputs may share a stream. */
  static void check(List<Path> inputs, List<@Nullable Path> outputs) {
    List<Path> inputFiles = inputs.stream().filter(Files::isRegularFile).toList();
    List<Path> outputFiles = new ArrayList<>();
    for (Path output : outputs) {
      if (output != null) {
        OutputTarget target = resolve(output);
        if (Stream.concat(inputFiles.stream(), outputFiles.stream()).anyMatch(target::isSameFile)) {
          throw new InvalidInputException(
              "Cannot write %s: this command also reads or writes that file. Give another name."
                  .formatted(output));
        }
        if (!target.isStream()) {
          outputFiles.add(target.path());
        }
      }
    }
  }

  static OutputTarget resolve(Path output) {
    try {
      return OutputTarget.resolve(output);
    } catch (IOException failure) {
      throw Failures.createWriteFailure(output.toString(), failure);
    }
  }
}
