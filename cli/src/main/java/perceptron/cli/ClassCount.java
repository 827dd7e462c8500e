package perceptron.cli;

import java.util.List;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.data.Labels;
import perceptron.io.DataFile;

/** Refuses a file with too few or too many classes for the command. */
final class ClassCount {
  private ClassCount() {}

  /** Reads a file of at least two classes. */
  static Dataset readSeveral(DataFile file) {
    Dataset data = file.read();
    requireSeveral(file, data.classes());
    return data;
  }

  static void requireSeveral(DataFile file, List<String> found) {
    if (found.size() == 1) {
      throw new InvalidInputException(
          "%s has only one class, \"%s\", and the perceptron needs two. Check --label and --classes."
              .formatted(file.name(), found.get(0)));
    }
  }

  static Dataset readTwo(DataFile file) {
    Dataset data = file.read();
    requireTwo(file, data.classes());
    return data;
  }

  /** For a job that is about one boundary. */
  static void requireTwo(DataFile file, List<String> found) {
    requireSeveral(file, found);
    if (found.size() > 2) {
      throw new InvalidInputException(
          ("%s has %s classes (%s), and this command needs two."
                  + " Choose them, as in --classes %s,%s, or name another column with --label.")
              .formatted(
                  file.name(), found.size(), Labels.formatList(found), found.get(0), found.get(1)));
    }
  }
}
