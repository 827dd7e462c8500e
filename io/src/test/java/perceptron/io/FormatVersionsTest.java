package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.dual.AutoTrainer;
import perceptron.io.internal.JsonOutput;
import perceptron.io.internal.ModelWriter;

/**
 * A file of each format version must open, whole, in every later release. The code that wrote a
 * fixture also computed its expected scores, so never regenerate either.
 */
class FormatVersionsTest {
  private static final Path DIRECTORY = Path.of("src/test/resources/perceptron/io");
  private static final String FIXTURES = "/perceptron/io/fixture-scores.csv";

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = FIXTURES, numLinesToSkip = 1)
  void loadsEveryKey(String modelFile) throws IOException {
    Path path = DIRECTORY.resolve(modelFile);
    JsonObject expected = JsonParser.parseString(Files.readString(path)).getAsJsonObject();
    expected.remove("format");
    if (expected.remove("version").getAsInt() == 1 && expected.get("inputs").isJsonArray()) {
      expected.getAsJsonArray("inputs").asList().stream()
          .map(JsonElement::getAsJsonObject)
          .filter(input -> input.has("words"))
          .forEach(input -> input.addProperty("tokenizer", "words"));
    }

    JsonObject actual = toJson(ModelFile.read(path)).getAsJsonObject();
    if (modelFile.startsWith("version1/")) {
      // A learner's memory is migrated, and the test of resuming covers it.
      List.of(expected, actual).forEach(FormatVersionsTest::removeMemory);
    }

    assertThat(actual).isEqualTo(expected);
  }

  private static void removeMemory(JsonObject model) {
    for (JsonElement checkpoint : model.getAsJsonArray("checkpoints")) {
      for (JsonElement state : checkpoint.getAsJsonObject().getAsJsonArray("states")) {
        state.getAsJsonObject().keySet().removeIf(key -> key.startsWith("memory."));
      }
    }
  }

  @Test
  void secondOrderInverseWithoutAFactorIsDropped(@TempDir Path directory) throws IOException {
    Path original = DIRECTORY.resolve("version1/linear-memory.json");
    String indefinite = Files.readString(original).replace("\"memory.M\":[", "\"memory.M\":[-");

    Model model = ModelFile.read(Files.writeString(directory.resolve("m.json"), indefinite));

    assertThat(model.scorers()).isEqualTo(ModelFile.read(original).scorers());
    assertThat(model.provenance().checkpoints().get(0).states().get(0).names())
        .containsExactly("weights");
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = FIXTURES, numLinesToSkip = 1)
  void scoresWithTheSameBits(String modelFile, String dataFile, String scores) {
    Model model = ModelFile.read(DIRECTORY.resolve(modelFile));

    assertThat(scoreAll(model, readRows(dataFile, model))).containsExactly(parseNumbers(scores));
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = FIXTURES, numLinesToSkip = 1)
  void resumesFromItsCheckpoint(
      String modelFile, String dataFile, String scores, String resumedScores) {
    Model model = ModelFile.read(DIRECTORY.resolve(modelFile));
    Dataset data = readRows(dataFile, model);
    Options options = model.options().orElseThrow().withOrder(Order.CYCLIC).withMaxEpochs(1);

    Model resumed = new AutoTrainer(options).resume(model, rotateLabels(data)).model();

    assertThat(scoreAll(resumed, data)).containsExactly(parseNumbers(resumedScores), within(1e-9));
  }

  /** Makes the model wrong, so that resuming has to update its state. */
  private static Dataset rotateLabels(Dataset data) {
    List<String> classes = data.classes();
    int[] indices =
        IntStream.range(0, data.size())
            .map(row -> (data.classIndex(row) + 1) % classes.size())
            .toArray();
    return Dataset.of(data.rows(), classes, indices).withSchema(data.schema());
  }

  private static Dataset readRows(String name, Model model) {
    DataFile file =
        name.endsWith(".csv") ? DataFile.at(DIRECTORY.resolve(name)) : DataFile.sample(name);
    return file.readFor(model.schema());
  }

  private static double[] scoreAll(Model model, Dataset data) {
    return Arrays.stream(model.scores(data.rows())).flatMapToDouble(Arrays::stream).toArray();
  }

  private static double[] parseNumbers(String text) {
    return Arrays.stream(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  private static JsonElement toJson(Model model) throws IOException {
    Map<String, Object> keys = new LinkedHashMap<>();
    ModelWriter.addTo(keys, model);
    StringWriter text = new StringWriter();
    JsonOutput.write(keys, text);
    return JsonParser.parseString(text.toString());
  }
}
