package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;
import static perceptron.io.Tables.rows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;

/** A row that begins with # is not dropped silently. In the tables here, a slash ends a line. */
class CommentsTest {
  private static final String ROWS = "1 2 n / 2 1 n / 5 6 p / 6 5 p";

  private final List<String> notes = new ArrayList<>();

  private DataFile createFile(String lines) {
    return file(lines.replace('/', '\n')).withNotes(notes::add);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,a,b,y/#101,1,2,n/102,2,1,n/103,5,6,p/#104,6,5,p",
        "id,a,b,y/\"#101\",1,2,n/102,2,1,n/103,5,6,p/\"#104\",6,5,p",
        "id,a,b,y/#101,1,2,\"n\"/# 100,0,0,n/102,2,1,n/103,5,6,p/#104,6,5,p",
        "id a b y/#101 1 2 n/102 2 1 n/103 5 6 p/#104 6 5 p",
        "id,a,b,y/#101,1,2,n/#102,2,1,n/#103,5,6,p/#104,6,5,p",
        "order_id,a,b,y/#101,1,2,n/102,2,1,n/102,5,6,p/103,6,5,p",
        "id,a,b,y/\"# 1\",1,2,n/2,2,1,n/3,5,6,p/\"# 4\",6,5,p",
        "\"user/id\",a,b,y/#101,1,2,n/102,2,1,n/103,5,6,p/#104,6,5,p"
      })
  void anIdMayBeginWithAHash(String lines) {
    Model model = new PrimalTrainer().fit(createFile(lines).read()).model();

    assertThat(rows(createFile(lines).read())).isEqualTo(ROWS);
    assertThat(Tables.scores(createFile(lines), model)).hasSize(4);
  }

  @Test
  void aHashAmongDistinctIntegersIsARowOrIsRejected() {
    String lines = "order,a,b,y/#101,1,2,n/102,2,1,n/103,5,6,p/#104,6,5,p";

    assertThat(rows(createFile(lines).withIgnored("order").read())).isEqualTo(ROWS);
    assertThat(notes).singleElement().asString().contains("line 2", "is read as a row");
    assertThatThrownBy(createFile(lines)::read)
        .hasMessageContainingAll("line 2", "\"#101\"", "put a space");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.5", "red"})
  void aRowThatIsCommentedOutIsSkippedWithANote(String cell) {
    String lines = "u,y/%s,a/#%1$s,c/# remark, plain/%1$s,b/#%1$s,c".formatted(cell);

    assertThat(Tables.labels(createFile(lines).read())).containsExactly("a", "b");
    assertThat(notes).singleElement().asString().contains("line 3", "skipped as a comment");
  }

  @Test
  void aChosenOrLearnedCategoryMayBeginWithAHash() {
    String lines = "tag,y/#win,a/win,b/#win,a";
    Model model = new PrimalTrainer().fit(createFile(lines).withCategories("tag").read()).model();

    assertThat(model.schema().features()).containsExactly("tag=#win", "tag=win");
    assertThat(Tables.scores(createFile(lines), model)).hasSize(3);
  }

  @Test
  void indentedPlainCommentIsSkippedWithoutANote() {
    List<String> warnings = new ArrayList<>();
    DataFile table = Tables.file("u,y\n1.5,a\n # ,a\n2.5,b\n").withNotes(warnings::add);

    assertThat(Tables.rows(table.read())).isEqualTo("1.5 a / 2.5 b");
    assertThat(warnings).isEmpty();
  }
}
