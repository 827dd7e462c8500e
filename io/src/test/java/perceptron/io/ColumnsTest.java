package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;
import static perceptron.io.Tables.rows;
import static perceptron.io.Tables.scores;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;
import perceptron.core.Schema;
import perceptron.core.Split;

/** How columns become features, and how a model finds them again in a later file. */
class ColumnsTest {
  private static final String PETS =
      "size,coat,y\n1,short,cat\n?,long,dog\n3,NA,cat\n8,short,dog\n";
  private static final String MESSAGES =
      "spam\tWIN £5, now!\nham\tsee you now\nspam\twin 大奖\nham\tsee you\n";

  private static Model modelOf(Schema schema, double... weights) {
    return new LinearModel(schema, List.of("a", "b"), new Hyperplane(weights, 0));
  }

  @Test
  void columnsAreChosenByNameInAnyCaseOrByNumber() {
    String text = "r,y,u,v\nr1,a,1,2\nr2,b,3,4\n";

    assertThat(rows(file(text).withLabel("Y").withIgnored("1").read())).isEqualTo("1 2 a / 3 4 b");
    assertThat(rows(file(text).withLabel("2").withFeatures("V", "3").read()))
        .isEqualTo("2 1 a / 4 3 b");
    assertThat(file("a,1,2\nb,3,4").withLabel("1").read().schema().features())
        .containsExactly("x2", "x3");
    assertThat(rows(file("id,u,y\n7,1,a\n8,2,b").withFeatures("id").read())).isEqualTo("7 a / 8 b");
  }

  @Test
  void categoriesAreOneHotAndMissingValuesGetTheMeanOrTheMode() {
    Dataset data = file(PETS).read();

    assertThat(data.schema().features()).containsExactly("size", "coat=long", "coat=short");
    assertThat(rows(data)).isEqualTo("1 0 1 cat / 4 1 0 dog / 3 0 1 cat / 8 0 1 dog");
    assertThat(data.missingValues()).isEqualTo(2);
  }

  @Test
  void aSplitIsWhatTwoFilesWouldGive() {
    String training = "u,c,t,y\n1,red,a b,no\n,blue,b,yes\n3,?,a,no\n2,blue,,yes\n";
    String testing = "100,red,secret,no\n?,red,a,no\n7,green,b,yes\n7,,b,yes\n9,red,b,no\n";
    Dataset train = file(training).withText("t").read();
    Dataset test = file("u,c,t,y\n" + testing).readFor(train.schema());

    for (Dataset all :
        List.of(
            file(training + testing).withText("t").read(),
            file(training + testing).withText("t").read().sparse())) {
      Split split = Split.last(all, 5);

      assertThat(split.train().schema()).isEqualTo(train.schema());
      assertThat(rows(split.train())).isEqualTo(rows(train));
      assertThat(rows(split.test()))
          .isEqualTo(rows(test))
          .contains("2 0 1 1 0 no", "7 1 0 0 1 yes");
    }
  }

  @Test
  void chosenClassesGiveTheFillsAndKeepTheirRowNumbers() {
    String text = "u,y\n100,c\n1,a\n?,b\n3,a\n";
    Dataset data = file(text).withClasses("a", "b").withPositive("a").read();

    assertThat(rows(data))
        .isEqualTo("1 a / 2 b / 3 a")
        .isEqualTo(rows(file(text).read().keepClasses("a", "b")));
    assertThat(data.classes()).containsExactly("b", "a");
    assertThat(data.rowNumber(0)).isEqualTo(2);
  }

  @Test
  void aColumnThatBeginsEmptyIsJudgedByItsFirstValues() {
    Dataset data = file("u,v,y\n" + "1,,a\n".repeat(60_000) + "1,4,b\n").read();

    assertThat(data.row(0)).containsExactly(1, 4);
  }

  @Test
  void aSpamFilterScoresAStringAfterItIsSaved(@TempDir Path folder) {
    Dataset data = file(MESSAGES).withText("2").read();
    ModelFile.write(new PrimalTrainer().fit(data).model(), folder.resolve("m.json"));
    Model model = ModelFile.read(folder.resolve("m.json"));

    assertThat(data.schema().features())
        .containsExactly(
            "x2:5", "x2:now", "x2:see", "x2:win", "x2:you", "x2:£", "x2:大", "x2:大奖", "x2:奖");
    assertThat(model.predict("Win, WIN a holiday")).isEqualTo("spam");
    assertThat(model.predict("See you!")).isEqualTo("ham");
    assertThat(model.score("win 大奖")).isEqualTo(model.score(data.matchedTo(model.schema()).row(2)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Hi, win\nsee you, bye\n",
        "hi win\n#see you\n\n",
        "\"Hi, win\n\"See\", you\n",
        "message\n\"Hi,\nwin\"\n\"see you, bye\"\n",
        "Message,from\nwin,Ann\nsee you,Bo\n",
        "spam,win\nham,\"see, you\"\n",
        "?\t\"win\nham\tsee you\n"
      })
  void aFileOfMessagesNeedsNoOtherColumn(String text) {
    Model model =
        new PrimalTrainer().fit(file("y\tmessage\n" + MESSAGES).withText("message").read()).model();

    assertThat(scores(file(text), model))
        .containsExactly(model.score("win"), model.score("see you"));
  }

  @Test
  void aRowCanBeGivenByName() {
    Schema schema = file(PETS).read().schema();
    Map<String, Object> unknown = new HashMap<>(Map.of("coat", "bald"));
    unknown.put("size", null);

    assertThat(schema.encode(Map.of("size", 2, "coat", "long", "other", "")).toArray())
        .containsExactly(2, 1, 0);
    assertThat(schema.encode(unknown).toArray()).containsExactly(4, 0, 0);
    assertThatThrownBy(() -> schema.encode(Map.of("size", 2)))
        .hasMessageContaining("no value for \"coat\"");
    assertThatThrownBy(() -> schema.encode(Map.of("size", "2", "coat", "")))
        .hasMessageContaining("takes a Number");
    assertThatThrownBy(() -> schema.encode("long")).hasMessageContaining("reads 2 columns");
  }

  @Test
  void aTestFileGetsTheModelsCategoriesAndFillsAndANoteOfEach() {
    List<String> notes = new ArrayList<>();

    Dataset later =
        file("Y,Coat,SIZE\ndog,short,\ncat,bald,2\ncat,long,5\n")
            .withNotes(notes::add)
            .readFor(file(PETS).read().schema());

    assertThat(rows(later)).isEqualTo("4 0 1 dog / 2 0 0 cat / 5 1 0 cat");
    assertThat(notes)
        .satisfiesExactly(
            note -> assertThat(note).contains("1 value is missing"),
            note -> assertThat(note).contains("no category", "\"bald\" on line 3"));
  }

  @Test
  void dataReadByItselfIsMatchedToAModelByItsCategories() {
    Dataset own = file("coat,size,y\nshort,?,dog\nwavy,9,cat\n").read();

    assertThat(rows(own.matchedTo(file(PETS).read().schema()))).isEqualTo("4 0 1 dog / 9 0 0 cat");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "u,v\n1,2",
        "y,extra,U,V\na,b,1,2",
        "7,1,2,a",
        "7,1,2",
        "1,2",
        "7,1,2,",
        "7,1,2,?"
      })
  void aTestFileIsMatchedByNameOrElseByPosition(String text) {
    Schema schema = file("id,u,v,y\n0,0,0,a").withFeatures("v", "u").read().schema();

    assertThat(scores(file(text), modelOf(schema, 10, 1))).containsExactly(21.0);
  }

  @Test
  void anIdOrANumberedHeaderInATestFileIsNoData() {
    Model unnamed = modelOf(Schema.unnamed(2), 10, 1);
    Model numbered = modelOf(Schema.of(List.of("0", "1"), "y"), 10, 1);
    List<String> notes = new ArrayList<>();

    assertThat(scores(file("id,u,v\n7,2,1\n"), unnamed)).containsExactly(21.0);
    assertThat(scores(file(",u,v,y\n0,2,1,a\n"), unnamed)).containsExactly(21.0);
    assertThat(scores(file(",0,1\n0,2,1\n"), numbered)).containsExactly(21.0);
    assertThatThrownBy(() -> scores(file("0,1\n2,1\n"), numbered)).hasMessageContaining("--header");
    assertThatThrownBy(() -> scores(file("id,u,y\n7,2,a\n"), unnamed))
        .hasMessageContaining("or an id");
    assertThat(scores(file("2,1,3\n").withNotes(notes::add), unnamed)).containsExactly(21.0);
    assertThat(notes).singleElement().asString().contains("column 3 is taken for the label");
  }

  @Test
  void aHeaderAboveMessagesGetsNoPrediction() {
    Model model = new PrimalTrainer().fit(file(MESSAGES).withText("2").read()).model();

    for (String text : List.of("text\nwin\n", "id,text\n1,win\n", "label\ttext\nspam\twin\n")) {
      assertThat(scores(file(text), model)).containsExactly(model.score("win"));
    }
  }

  @Test
  void aColumnMayBeNamedAsAClassIs() {
    assertThat(scores(file("b,a\n1,2\n"), modelOf(Schema.of(List.of("a", "b"), "y"), 10, 1)))
        .containsExactly(21.0);
  }

  @Test
  void aSingleRowOfCategoriesIsNoHeader() {
    Schema schema = file("c,d,y\nred,big,a\nblue,big,b\n").read().schema();

    assertThat(scores(file("red,big\n"), modelOf(schema, 1, 2, 4))).containsExactly(6.0);
  }

  @Test
  void aTestFileThatDoesNotFitIsRejected() {
    Schema schema = Schema.of(List.of("u", "v"), "y");
    Model model = modelOf(schema, 1, 1);
    Model labelFirst = modelOf(file("y,u,v\n0,1,2\n").withLabel("y").read().schema(), 1, 1);

    assertThatThrownBy(() -> scores(file("u,w\n1,2"), model))
        .hasMessageContaining("no column \"v\"");
    assertThatThrownBy(() -> scores(file("1,2,3,4"), model)).hasMessageContaining("has 4 columns");
    assertThatThrownBy(() -> scores(file("u,v\n1,?"), model))
        .hasMessageContainingAll("line 2, column 2", "no mean");
    assertThatThrownBy(() -> scores(file("1,2,\n"), labelFirst))
        .hasMessageContaining("Give it a header");
    assertThatThrownBy(() -> file("u,v\n1,2").readFor(schema))
        .hasMessageContaining("no label column \"y\"");
    assertThat(file("truth,v,u\na,2,1").withLabel("truth").readFor(schema).row(0))
        .containsExactly(1, 2);
  }

  @Test
  void aMissingMarkMeansTheSameInAMapAsInAFile() {
    Dataset data = file("size,sex,y\n1,f,p\n3,f,p\n5,m,n\nNA,NA,n\n").read();

    assertThat(data.schema().encode(Map.of("size", "NA", "sex", "NA")))
        .isEqualTo(data.rows().get(3));
  }
}
