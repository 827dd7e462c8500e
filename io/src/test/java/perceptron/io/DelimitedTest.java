package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;
import static perceptron.io.Tables.gzip;
import static perceptron.io.Tables.rows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Schema;

/** A table as people save it gives the clean table's rows. */
class DelimitedTest {
  private static final String CLEAN = "1 0.5 a / -2 30 b";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,0.5,a\n-2,30,b\n",
        "1|0.5|a\n-2|30|b\n",
        "1 0.5\ta\n-2 30\tb\n",
        "1 0,5 a\n-2 30 b\n",
        "Homework 1\n1 0.5 a\n-2 30 b\n",
        "Data for the first homework\n1 0.5 a\n-2 30 b\n",
        "1;0,5;a\n-2;30;b\n",
        "1,\"0,5\",a\n-2,30,b\n",
        "１,0.5,a\n−2,30,b\n",
        "\n1, .5, a\n\n,,\n -2. , +3E1 , \"b\" \n\n",
        "\uFEFF1,0.5,a\n-2,30,b\n",
        "1,0.5,a,\n-2,30,b,,\n",
        "1,\u00A00.5,a\0\n-2,30,b\n",
        "My flowers\n1,0.5,a\n-2,30,b\n",
        "My flowers,,\n\n1,0.5,a\n-2,30,b\n",
        "# u, v, y\n1,0.5,a\n#7,7,c\n# it's \"odd,\"\n#,\"no\n-2,30,b\n",
        "# two rows here\n1 0.5 a\n  # 7 c\n-2 30 b\n",
        "sep=;\n1;0.5;a\n-2;30;b\n"
      })
  void readsTableWithoutHeader(String text) {
    Dataset data = file(text).read();

    assertThat(rows(data)).isEqualTo(CLEAN);
    assertThat(data.schema().named()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "u,v,y\n1,0.5,a\n-2,30,b",
        "u\tv\ty\r\n1\t0.5\ta\r\n-2\t30\tb\r\n",
        "u;v;y\r1;0.5;a\r-2;30;b\r",
        "u,v,y\r\r\n1,0.5,a\r\r\n-2,30,b\r\r\n",
        "  u   v y\n  1 0.5 a\n -2  30 b \n",
        "\"u\" \"v\" y\n1 0.5 \"a\"\n-2 30 \"b\"\n",
        "\"u\"\t\"v\"\t\"y\"\n\"1\"\t\"0.5\"\t\"a\"\n-2\t30\t\"b\"\n",
        "u , v , y ,\n1,0.5,a,\n-2,30,b,\n,,,\n",
        "\uFEFFsep=;\r\nu;v;y\r\n1;0,5;a\r\n-2;30;b\r\n",
        "Flowers; spring, 2024\n\nu,v,y\n1,0.5,a\n-2,30,b\n",
        "Flowers, spring, summer\n\nu,v,y\n1,0.5,a\n-2,30,b\n",
        "Made by:,a lab,\nRows:,2,\n,,\nu,v,y\n1,0.5,a\n-2,30,b\n",
        "Size,,Kind\nu,v,y\n1,0.5,a\n-2,30,b\n",
        "#made,by,hand\nu,v,y\n1,0.5,a\n-2,30,b\n",
        ",u,v,y\n0,1,0.5,a\n1,-2,30,b\n",
        ",,u,v,y\n,,1,0.5,a\n,,-2,30,b\n",
        "#,u,v,y\n7,1,0.5,a\n8,-2,30,b\n",
        "PassengerId,u,v,y\nr7,1,0.5,a\nr8,-2,30,b\n",
        "u,empty,v,y\n1,,0.5,a\n-2,NA,30,b\n"
      })
  void readsTableWithHeader(String text) {
    Dataset data = file(text).read();

    assertThat(rows(data)).isEqualTo(CLEAN);
    assertThat(data.schema().features()).containsExactly("u", "v");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `u y/"1" 5 a/"2" 6 b/"4" 7 a`           | 5 a / 6 b / 7 a
          index,u,y/0,5,a/1,6,b/2,7,a             | 5 a / 6 b / 7 a
          index,u,y/3,5,a/1,6,b/2,7,a             | 3 5 a / 1 6 b / 2 7 a
          u,y,id/5,a,1/6,b,2/7,a,3                | 5 a / 6 b / 7 a
          u,class_id/5,1/6,2/7,1                  | 5 1 / 6 2 / 7 1
          grid,acid,y/1,2,a/3,4,b                 | 1 2 a / 3 4 b
          0,1,2,3/5,6,7,0/5,6,8,1/5,6,9,0         | 5 6 7 0 / 5 6 8 1 / 5 6 9 0
          u,y/5,1/6,+1/7,1.0/8,-1                 | 5 1 / 6 1 / 7 1 / 8 -1
          u;y/0,5;1,0/6;1/7;0,0                   | 0.5 1.0 / 6 1.0 / 7 0.0
          u,y/5,−1/6,1/7,-1                       | 5 -1 / 6 1 / 7 -1
          u;y/1,234;a/0,5;b                         | 1.234 a / 0.5 b
          u;y/1.234,5;a/1 000;b                   | 1234.5 a / 1000 b
          `u,y/"1,234.5",a/"1,234,567",b`         | 1234.5 a / 1234567 b
          Na,y/1,a/3,b                            | 1 a / 3 b
          red,a/blue,b/red,b                      | 0 1 a / 1 0 b / 0 1 b
          colour,y/red,a/blue,b/red,b             | 0 1 a / 1 0 b / 0 1 b
          #f00,a/#00f,b/#f00,b                    | 0 1 a / 1 0 b / 0 1 b
          ,red,a/1,red,b/3,red,a                  | 2 1 a / 1 1 b / 3 1 a
          red,a/#red,b/red,b                      | 1 a / 1 b
          ?,red,a/1,red,b/3,red,a                    | 2 1 a / 1 1 b / 3 1 a
          """)
  void tableIsDetectedAmongSurroundingText(String lines, String expected) {
    assertThat(rows(file(lines.replace('/', '\n')).read())).isEqualTo(expected);
  }

  @Test
  void aCommentIsTheHeaderOnlyIfOneIsExpected() {
    String text = "# u,v,y\n1,0.5,a\n-2,30,b\n";

    for (DataFile file : List.of(file(text).withHeader(true), file(text).withLabel("y"))) {
      Dataset data = file.read();
      assertThat(data.schema().features()).containsExactly("u", "v");
      assertThat(rows(data)).isEqualTo(CLEAN);
    }
    assertThat(rows(file(text).readFor(Schema.of(List.of("v", "u"), "y"))))
        .isEqualTo("0.5 1 a / 30 -2 b");
  }

  @Test
  void skippedContentIsReported() {
    List<String> notes = new ArrayList<>();

    file("Title\n\n,user_id,u,w,y\n1,1,5,,a\n2,2,6,,b\n").withNotes(notes::add).read();

    assertThat(notes)
        .satisfiesExactly(
            note -> assertThat(note).contains("line 1", "title"),
            note -> assertThat(note).contains("column 1", "row names"),
            note -> assertThat(note).contains("column 2 (user_id)", "id", "--features"),
            note -> assertThat(note).contains("column 4 (w)", "no values"));
  }

  @Test
  void aByteOrderMarkOrTheUserChoosesTheEncoding() {
    String text = "größe,y\n1,是\n";
    Charset chinese = Charset.forName("GB18030");

    for (DataFile file :
        List.of(
            file(text.getBytes(UTF_16)),
            file(("\uFEFF" + text).getBytes(UTF_16LE)),
            file(("\uFEFF" + text).getBytes(UTF_8)).withEncoding(chinese),
            file(text.getBytes(chinese)).withEncoding(chinese))) {
      Dataset data = file.read();
      assertThat(data.schema().features()).containsExactly("größe");
      assertThat(data.classes()).containsExactly("是");
    }
    assertThatThrownBy(file(text.getBytes(chinese))::read)
        .hasMessageContainingAll("not UTF-8", "--encoding");
    assertThatThrownBy(file("u,v,y\n1,2,a\n".getBytes(UTF_16LE))::read)
        .hasMessageContaining("--encoding UTF-16LE");
  }

  @Test
  void anAccentIsOneLetterHoweverItIsStored() {
    assertThat(rows(file("c,y\né,é\ne\u0301,e\u0301\n").read())).isEqualTo("1 é / 1 é");
  }

  @Test
  void concatenatedGzipIsReadAndTruncatedGzipIsRejected() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String part : List.of("1,0.5,a\n", "-2,30,b\n")) {
      bytes.write(gzip(part.getBytes(UTF_8)));
    }

    assertThat(rows(file(bytes.toByteArray()).read())).isEqualTo(CLEAN);
    assertThatThrownBy(file(Arrays.copyOf(bytes.toByteArray(), bytes.size() - 12))::read)
        .hasMessageContainingAll("Cannot read t.csv", "ends too early");
  }

  @Test
  void tabSeparatedMessagesKeepEveryRowWhateverTheirQuotes() {
    String text =
        "ham\t\"Hello\nspam\twin\nham\tbye\"\nham\t\"Hi\" she said\nspam\t\"a \"\"b\"\"\"\n";

    Dataset data = file(text).withText("2").read();

    assertThat(IntStream.range(0, data.size()).mapToObj(data::label))
        .containsExactly("ham", "spam", "ham", "ham", "spam");
  }

  @Test
  void aTextMayBeginAsACommentDoes() {
    Dataset data = file("t,y\n# 1 fan,a\n# a comment\n#win,b\nfan,a\n").withText("t").read();

    assertThat(rows(data)).isEqualTo("1 1 0 a / 0 0 1 b / 0 1 0 a");
  }

  @ParameterizedTest
  @ValueSource(strings = {",", "\t"})
  void aQuotedCellMaySpanLines(String separator) {
    String text = "y,text\nham,\"Hello\nthere\"\nspam,\"win\n\n# now\"\n".replace(",", separator);

    assertThat(rows(file(text).withText("text").read())).isEqualTo("1 0 1 0 ham / 0 1 0 1 spam");
  }

  @ParameterizedTest
  @CsvSource({
    "and, 4, 2, 2",
    "book, 3, 2, 2",
    "iris, 150, 4, 3",
    "sonar, 208, 60, 2",
    "xor, 4, 2, 2"
  })
  void samplesHaveTheirPublishedShape(String name, int rows, int features, int classes) {
    Dataset data = DataFile.sample(name).read();

    assertThat(List.of(data.size(), data.dimension(), data.classes().size()))
        .containsExactly(rows, features, classes);
  }

  @Test
  void aFirstRowOfZeroAndOneIsNotDetectedAsAHeaderThatCountsTheColumns() {
    assertThat(Tables.rows(file("0,1,yes\n0,0,no\n1,0,no\n1,1,no\n").read()))
        .isEqualTo("0 1 yes / 0 0 no / 1 0 no / 1 1 no");
  }

  @Test
  void aFileThatIsNamedBeforeItExistsCanBeReadTwice(@TempDir Path folder) throws IOException {
    DataFile later = DataFile.at(folder.resolve("later.csv"));
    Files.writeString(folder.resolve("later.csv"), "a,y\n1,p\n2,n\n");

    assertThat(Tables.rows(later.read()))
        .isEqualTo(Tables.rows(later.read()))
        .isEqualTo("1 p / 2 n");
  }
}
