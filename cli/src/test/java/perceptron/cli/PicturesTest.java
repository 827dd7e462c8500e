package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Form;
import perceptron.core.Model;
import perceptron.core.Observer;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.dual.DualTrainer;
import perceptron.io.DataFile;
import perceptron.io.ModelFile;
import perceptron.lab.Experiment;
import perceptron.report.internal.CommandText;

class PicturesTest {
  @TempDir Path folder;

  private Outcome run(String line) {
    return Outcome.of(folder, line);
  }

  private JsonObject sceneOf(String page) throws IOException {
    String html = Files.readString(folder.resolve(page));
    int from = html.indexOf("id=\"data\">") + "id=\"data\">".length();
    return JsonParser.parseString(html.substring(from, html.indexOf("</script>", from)))
        .getAsJsonObject();
  }

  @Test
  void oneRunWritesEachKindOfPicture() throws IOException {
    run("train sample:iris --test-fraction 0.2 --plot ./a.svg --plot ./a.png --report ./a.html")
        .text();
    assertThat(folder.resolve("a.svg")).content(UTF_8).contains("test row", "Iris-virginica");
    assertThat(folder.resolve("a.png")).isNotEmptyFile();
    JsonObject scene = sceneOf("a.html");
    assertThat(scene.get("command").getAsString())
        .startsWith("./perceptron train sample:iris --test-fraction 0.2 --plot ");
    assertThat(scene.get("notes").toString()).contains("The textbook rule did not converge");
    assertThat(scene.getAsJsonArray("confusions")).hasSize(2);

    run("compare sample:book --learner classic,pa1 --repeat 5 --plot ./c.svg").text();
    assertThat(folder.resolve("c.svg")).content(UTF_8).contains("5 runs", "pa1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sample:book --ties positive --rate 0.3 --start=-1,0.5,2 --order restart --form dual",
        "sample:xor --learner classic",
        "sample:xor --learner budget --kernel rbf --seed 5 --max-updates 9 --standardize",
        "sample:iris --learner pa1 --set C=0.1 --multiclass joint --class-weights balanced --no-bias",
        "sample:and --start random --arithmetic float --class-weights 1=2.5 --max-epochs 4"
      })
  void theCommandMadeFromARunMakesItAgain(String line) {
    JsonObject first = run("train " + line + " --json --model ./first").json();
    Model model = ModelFile.read(folder.resolve("first"));
    String source = line.substring(0, line.indexOf(' '));
    Options options = model.options().orElseThrow();
    Form form = Form.valueOf(first.get("form").getAsString().toUpperCase(Locale.ROOT));
    Run run =
        Experiment.of(
                DataFile.sample(source.substring("sample:".length())).read(),
                line.contains("--max-") ? options : options.withoutLimits(),
                form == Form.DUAL ? DualTrainer::new : PrimalTrainer::new,
                Observer.NONE)
            .run();

    String again =
        CommandText.train(source).repeating(run).toString().substring("./perceptron".length());
    assertThat(run(again + " --json --model ./second").json().get("stop"))
        .isEqualTo(first.get("stop"));
    assertThat(ModelFile.read(folder.resolve("second"))).isEqualTo(model);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "train sample:book --model ./out --plot ./out.jpg | must end in .svg, .png or .gif",
        "compare sample:book --curves ./out --plot ./out.pdf | must end in .svg, .png or .gif",
        "train sample:book --plot ./out.svg --report ./out.svg | also reads or writes",
        "train sample:book --model ./out --report ./no/out.html | folder does not exist",
        "train sample:book --stream --plot ./out.svg | keeps no rows to draw",
        "train sample:book --resume ./m --report ./out.html | cannot follow a resumed one",
        "playground --port 70000 | Cannot listen on port 70000"
      })
  void whatCannotBeDrawnIsRefusedBeforeTraining(String line, String why) {
    Outcome outcome = run(line);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(why).hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aResumedRunHasAStillPicture() {
    run("train sample:iris --classes Iris-versicolor,Iris-virginica --max-epochs 2 --model ./m")
        .text();
    run("train sample:iris --resume ./m --max-epochs 2 --plot ./p.svg").text();
    assertThat(folder.resolve("p.svg"))
        .content(UTF_8)
        .containsSubsequence("Iris-virginica", "Iris-setosa");
  }
}
