package perceptron.io;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.internal.model.VocabularyPruner;
import perceptron.core.learners.Learners;
import perceptron.io.internal.AtomicFile;
import perceptron.io.internal.JsonFields;
import perceptron.io.internal.JsonInput;
import perceptron.io.internal.JsonOutput;
import perceptron.io.internal.ModelReader;
import perceptron.io.internal.ModelRoom;
import perceptron.io.internal.ModelWriter;
import perceptron.io.internal.Source;

/**
 * Saves a model as readable JSON, and loads it again with the same scores, bit for bit. A file
 * holds numbers and names, never code, so a model predicts without the plug-in that trained it.
 *
 * <p>A file omits the words that have no effect, so a loaded text model may have fewer features.
 */
public final class ModelFile {
  private static final String FORMAT = "perceptron-model";
  private static final int VERSION = 2;

  private ModelFile() {}

  /**
   * Writes the whole file, or leaves what was there.
   *
   * @throws InvalidInputException if the model's kernel is not a built-in one, or a name is not
   *     valid Unicode or has over a million characters
   * @throws java.io.UncheckedIOException if it cannot be written
   */
  public static void write(Model model, Path path) {
    AtomicFile.write(path, out -> write(model, out));
  }

  /** The same text, to a writer that is left open. */
  public static void write(Model model, Writer out) throws IOException {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("format", FORMAT);
    json.put("version", VERSION);
    ModelWriter.addTo(json, VocabularyPruner.pruneModel(model));
    JsonOutput.write(json, out);
  }

  /**
   * Reads a model file.
   *
   * @throws InvalidInputException if it is missing, damaged, in a newer format, or too large for
   *     half of Java's memory
   */
  public static Model read(Path path) {
    return read(path, Learners.installed());
  }

  /** The same, for a model that one of these learners is to resume. */
  public static Model read(Path path, Learners learners) {
    Source source = Source.of(path);
    ModelRoom room = new ModelRoom(Runtime.getRuntime().maxMemory());
    try {
      return source.read(text -> read(source, text, learners, room));
    } catch (ModelRoom.Full | OutOfMemoryError full) {
      // The account cannot know how much of the heap the caller is using.
      throw room.tooLarge(source.name());
    }
  }

  private static Model read(Source source, Reader text, Learners learners, ModelRoom room)
      throws IOException {
    long version;
    try {
      JsonFields json = JsonInput.read(text, source.size(), room);
      json.require("format", FORMAT);
      version = json.whole("version");
      if (version < 1) {
        throw new InvalidInputException("\"version\" must be at least 1, but is " + version + ".");
      }
      if (version <= VERSION) {
        return ModelReader.read(json, version, learners, room);
      }
    } catch (InvalidInputException damage) {
      throw new InvalidInputException(
          "%s is damaged, or is not a model file. %s Train the model again, or restore a copy."
              .formatted(source.name(), damage.getMessage()),
          damage);
    }
    throw new InvalidInputException(
        "%s has format version %s, and this release reads versions 1 to %s. Upgrade to open it."
            .formatted(source.name(), version, VERSION));
  }
}
