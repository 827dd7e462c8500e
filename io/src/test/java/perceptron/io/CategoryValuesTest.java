package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;
import static perceptron.io.Tables.rows;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Input;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;
import perceptron.core.Schema;

/** Booleans and numbers as categories, in files and in a map. */
class CategoryValuesTest {
  private static final Path DIRECTORY = Path.of("src/test/resources/perceptron/io");

  @Test
  void excelBooleansMatchPythonBooleans() {
    Model model =
        new PrimalTrainer()
            .fit(DataFile.at(DIRECTORY.resolve("inputs/boolean_train.csv")).read())
            .model();

    Dataset excel =
        DataFile.at(DIRECTORY.resolve("inputs/boolean_excel.csv")).readFor(model.schema());

    assertThat(model.predict(excel.rows()).stream().map(Boolean::parseBoolean))
        .hasSize(20)
        .isEqualTo(Tables.labels(excel).stream().map(Boolean::parseBoolean).toList());
    assertThat(Evaluation.of(model, excel)).hasToString("20 of 20 rows right");
    assertThat(model.predict(Map.of("member", false, "spend", 7.9))).isEqualTo("False");
    assertThat(model.predict(Map.of("member", true, "spend", 0.8))).isEqualTo("True");
  }

  @Test
  void equalValuesInATrainingFileAreOneCategory() {
    List<String> notes = new ArrayList<>();

    Dataset data =
        file("c,flag,y\n2,True,a\n1.0,TRUE,b\n1,false,a\n?,False,b\n")
            .withCategories("c")
            .withNotes(notes::add)
            .read();

    assertThat(data.schema().features()).containsExactly("c=1.0", "c=2", "flag=True", "flag=false");
    assertThat(rows(data)).isEqualTo("0 1 1 0 a / 1 0 1 0 b / 1 0 0 1 a / 1 0 0 1 b");
    assertThat(notes).hasSize(2).anyMatch(note -> note.endsWith("one category: 1 = 1.0."));
  }

  @Test
  void numbersThatRoundToOneDoubleStayDistinct() {
    Dataset data = file("c,y\n9007199254740992,a\n9007199254740993,b\n").withCategories("c").read();

    assertThat(rows(data)).isEqualTo("1 0 a / 0 1 b");
  }

  @Test
  void declaredValuesStayDistinctAndMatchByValue() {
    Dataset declared =
        file("@relation r\n@attribute c {1,1.0}\n@attribute y {a,b}\n@data\n1,a\n1.0,b\n").read();
    Schema other = file("c,y\n1.00,a\n2,b\n").withCategories("c").read().schema();

    assertThat(rows(declared)).isEqualTo("1 0 a / 0 1 b");
    assertThat(rows(declared.matchedTo(other))).isEqualTo("1 0 a / 1 0 b");
  }

  @Test
  void version1ModelMatchesByValue() {
    Model model = ModelFile.read(DIRECTORY.resolve("version1/linear-text.json"));

    assertThat(Tables.scores(file("text,member,floor\nx,TRUE,1.0\nx,false,+2\n"), model))
        .containsExactly(4.0, -4.0);
    for (Object one : List.of(1, 1L, 1.0, 1f, new BigDecimal("1.00"), "1e0")) {
      assertThat(
              model.scores(model.schema().encode(Map.of("text", "", "member", true, "floor", one))))
          .containsExactly(4.0);
    }
  }

  @Test
  void nullAndNanAreMissingInEveryKindOfColumn() {
    Schema schema = file("u,c,t,y\n1,p,nan,a\n3,p,null,b\n5,q,,a\n").withText("t").read().schema();

    for (Object missing : new Object[] {null, Double.NaN, Float.NaN}) {
      Map<String, Object> cells = new HashMap<>();
      List.of("u", "c", "t").forEach(column -> cells.put(column, missing));

      assertThat(schema.encode(cells).toArray()).containsExactly(3, 1, 0, 0, 0);
    }
  }

  @Test
  void mapErrorsNameTheColumn() {
    Schema schema = new Schema(List.of("mass", "y"), List.of(new Input.Numeric("mass")), "y", true);

    for (Object value :
        List.of(Double.NaN, Double.NEGATIVE_INFINITY, true, new BigDecimal("1e400"))) {
      assertThatThrownBy(() -> schema.encode(Map.of("mass", value)))
          .hasMessageContaining("\"mass\"");
    }
  }
}
