package perceptron.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import perceptron.core.Model;
import perceptron.io.ModelFile;

/**
 * Writes the files of a training run. The partial results of an interrupted run replace no file,
 * except that its model replaces the one that it resumed.
 */
record RunOutputs(@Nullable Path resumedModel, Progress progress) {
  void writeModel(Model model, Path requested) {
    if (resumedModel != null && OutputFiles.resolve(requested).isSameFile(resumedModel)) {
      ModelFile.write(model, requested);
    } else {
      write(requested, path -> ModelFile.write(model, path));
    }
  }

  void write(Path requested, Consumer<Path> writer) {
    if (Interruption.wasSignalled() && OutputFiles.resolve(requested).replacesFile()) {
      Path sibling = findUnusedSibling(requested);
      writer.accept(sibling);
      progress.note(
          "The run was interrupted, so %s is unchanged. The partial result is in %s."
              .formatted(requested, sibling));
    } else {
      writer.accept(requested);
    }
  }

  /** For m.json: m.interrupted.json, then m.interrupted-2.json. The extension selects a format. */
  private static Path findUnusedSibling(Path path) {
    String name = String.valueOf(path.getFileName());
    String stem = FilenameUtils.removeExtension(name);
    String extension = name.substring(stem.length());
    Path sibling = path.resolveSibling(stem + ".interrupted" + extension);
    for (int number = 2; Files.exists(sibling, NOFOLLOW_LINKS); number++) {
      sibling = path.resolveSibling(stem + ".interrupted-" + number + extension);
    }
    return sibling;
  }
}
