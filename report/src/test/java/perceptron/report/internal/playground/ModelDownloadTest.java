package perceptron.report.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Model;
import perceptron.core.learners.Learners;
import perceptron.io.DataFile;
import perceptron.io.ModelFile;

/** A downloaded model is the one that training on the original file gives. */
class ModelDownloadTest {
  private static final Learners LEARNERS = Learners.installed();
  private static final Routes ROUTES = new Routes(LEARNERS);
  private static final Settings SETTINGS = new Settings("classic", "auto", "linear", "", 1, false);
  private static final String LIBSVM = "1 1:3 2:-9 4:3\n1 1:4 3:1 4:3\n-1 1:1 2:9 4:1\n";
  private static final String ARFF =
      "@relation r\n@attribute u real\n@attribute v real\n@attribute y {b,a}\n@data\n3,3,a\n1,1,b";

  @TempDir Path directory;

  static Stream<Arguments> files() {
    Map<String, String> none = Map.of();
    return Stream.of(
        argumentSet("LIBSVM, two of its indices", LIBSVM, Map.of("features", "1,4"), true),
        argumentSet("LIBSVM, all indices", LIBSVM, none, false),
        argumentSet("LIBSVM from index 0", "1 0:3 1:3\n-1 1:1\n", none, true),
        argumentSet("no header", "3,9,3,a\n1,0,1,b\n", Map.of("features", "3,1"), true),
        argumentSet("label first", "a,3,0.1\nb,1,0.2\nb,1,0.4\n", Map.of("label", "1"), true),
        argumentSet("id column", "id,u,v,y\n1,3,3,a\n2,1,1,b\n", none, true),
        argumentSet(
            "two classes kept", "u,v,y\n9,9,c\n3,3,a\n1,1,b\n", Map.of("classes", "a,b"), true),
        argumentSet("categories", "c,y\nred,a\nblue,b\nred,a\n", none, false),
        argumentSet("missing value", "u,v,y\n3,3,a\n1,?,b\n1,1,b\n", none, false),
        argumentSet("ARFF", ARFF + "\n", none, true),
        argumentSet("ARFF with row weights", ARFF + ",{5}\n", none, false));
  }

  @ParameterizedTest
  @MethodSource("files")
  void equalsTheModelOfTheFile(String content, Map<String, String> options, boolean isEditable)
      throws IOException {
    Upload upload = toUpload(content, options);
    JsonElement table = readTable(upload);

    Model downloaded =
        downloadModel(table == null ? "file" : "table", table == null ? upload : table);

    Model expected = SETTINGS.train(upload.read(note -> {}), LEARNERS).run().model();
    assertThat(table != null).isEqualTo(isEditable);
    assertThat(downloaded.schema()).isEqualTo(expected.schema());
    assertThat(downloaded.classes()).isEqualTo(expected.classes());
    assertThat(scoreFile(content, downloaded)).isEqualTo(scoreFile(content, expected));
  }

  @Test
  void editedPointsGiveTheirOwnMeansAndKeepTheLayout() throws IOException {
    JsonElement table = readTable(toUpload("3,9,3,a\n1,0,1,b\n", Map.of("features", "1,3")));
    table
        .getAsJsonObject()
        .getAsJsonArray("entries")
        .add(new Gson().toJsonTree(new Table.Entry(8, 5, "a")));

    Model model = downloadModel("table", table);

    assertThat(scoreFile("?,7,?,a\n", model)).containsExactly(model.score(4, 3));
  }

  private static Upload toUpload(String content, Map<String, String> options) {
    return new Upload("f", Base64.getEncoder().encodeToString(content.getBytes(UTF_8)), options);
  }

  /** Null if the page cannot edit the points, and so sends the file again. */
  private static JsonElement readTable(Upload upload) {
    return JsonParser.parseString(post("/read", "file", upload)).getAsJsonObject().get("table");
  }

  private Model downloadModel(String key, Object data) throws IOException {
    return ModelFile.read(
        Files.writeString(directory.resolve("m.json"), post("/model", key, data)));
  }

  private static String post(String path, String key, Object data) {
    return ROUTES
        .job(path)
        .apply(new Gson().toJson(Map.of(key, data, "settings", SETTINGS)))
        .body();
  }

  private List<Double> scoreFile(String content, Model model) throws IOException {
    List<Double> scores = new ArrayList<>();
    DataFile.at(Files.writeString(directory.resolve("data"), content))
        .score(model, row -> scores.add(row[0]));
    return scores;
  }
}
