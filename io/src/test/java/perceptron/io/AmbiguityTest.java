package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;
import static perceptron.io.Tables.rows;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perceptron.core.InvalidInputException;

/** A table that could be read in two ways, or in none, gets a message with its place and remedy. */
class AmbiguityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                | t.csv is empty                     | no rows
          `~ ~`                             | t.csv is empty                     | no rows
          u,v,y~                            | t.csv is empty                     | no rows
          <!DOCTYPE html>~<p>1,2</p>        | HTML                               | raw data
          {"u": 1, "y": 0}~{"u": 2, "y": 1} | JSON                               | CSV
          red,small,apple~lime,long,pear    | line 1 could be a header or a row  | --no-header
          smoker,sex,ill~smoker,m,yes~no,f,no~smoker,f,yes~no,m,no | line 1 could be | --header
          a,b,y~r,s,yes~r,t,yes~a,b,y~g,s,no~g,t,no | line 4 | header comes again
          Weather, week 1~sky,play~sun,no~rain,yes~sun,no~rain,yes | lines 1 and 2 | Remove one
          2019,2020,result~3,3,pass~4,3,pass~1,1,fail~1,2,fail | column 3: "result" | --header
          [3, 3, 1],~[4, 3, 1],~[1, 1, 0],  | "[3" is not a plain number         | brackets
          y,u,,~a,1,x,z~b,2,,               | column 3 has no name               | --ignore 3,4
          s,t,y~2024-01-05,10:30,a          | --ignore s                         | in doubt too: t
          1~2                                         | no feature column                  | commas
          u,v,y~1,2,a~~3,b                  | line 4 ends at column 2            | 3 columns
          1,2,a~3,4,5,b                     | line 2 ends at column 4            | quotes
          1 2 a~3 b                         | line 2 ends at column 2            | 3 columns
          1,a~-inf,b                        | line 2, column 1: "-inf"           | not a finite
          1,a~1e999,b                       | "1e999" overflows                  | Rescale
          1,a~2f,b                          | "2f" is not a number               | --categories 1
          1,a~0x1p3,b                       | "0x1p3" is not a number            | Correct it
          u,y~1,a~oops,b~3,a                | line 3, column 1 (u): "oops"       | --categories u
          u,y~no,a~no,b~no,a~2,b~3,a        | line 2, column 1 (u): "no"         | --categories u
          1,oops,a~3,4,b                    | line 1, column 2: "oops"           | --no-header
          u,y~#DIV/0!,a~#DIV/0!,b~3,a       | line 2, column 1 (u): "#DIV/0!"    | spreadsheet
          #DIV/0!,a~2,b~3,a                 | line 1, column 1: "#DIV/0!"        | spreadsheet
          c,y~red,a~blue,b~#REF!,a~red,b    | line 4, column 1 (c): "#REF!"      | spreadsheet
          u,y~"1,234",a~5,b                 | "1,234" may mean 1234 or 1.234     | --decimal
          u;y~1,234;a~5,678;b               | "1,234" may mean                   | --decimal
          u;y~0,5;a~1.234;b                 | "1.234" may mean                   | --decimal
          u;y~0,5;a~0,7;a~1.5;b             | line 4, column 1 (u): "1.5"        | decimal comma
          3,5 a~1,5 b~4,5 a~0,5 b           | "3,5 a"                            | --decimal comma
          a 3,5~b 1,5~a 4,5~b 0,5           | "a 3,5"                            | --decimal comma
          Sizes~3,5 red 1,5 a~1,5 tan 2,5 b | "3,5 red 1,5 a"                    | --decimal comma
          u,y~$5,a~$6,b                     | "$5" is not a plain number         | currency
          u,y~5%,a~6%,b                     | "5%" is not a plain number         | units
          u,y~2024-01-05,a~2024-01-06,b     | dates                              | --ignore u
          u,v,y~cm,cm,~1,2,a~3,4,b          | line 2                             | units
          1,2,a~3,4,                        | line 2, column 3: the label is     | --classes
          u,y~1,a~2,NA                      | line 3, column 2 (y): the label is | "NA"
          u,y~1,a~2,b~u,y~3,b               | line 4                             | header comes again
          c,y~red,a~Red,b~red,b             | "Red" may be another spelling      | --categories c
          u,y~1,yes~2,no~3,Yes.             | "Yes." may be another spelling     | --classes
          1,a~2,"b~3,c                      | line 2 cannot be cut into cells    | quote
          u,u,y~1,2,a                       | several columns named "u"          | Rename
          u,,y~1,2,a                        | column 2 has no name               | --ignore 2
          t,y~win a big prize now,a~see you at the station,b | line 2, column 1 (t) | --text t
          a,1.5~a,2.25~b,3.5~b,4.5          | column 2 has 4 different labels    | --label 1
          a,win a big prize now~b,see you at the station~b,call me back~a,get free cash today | no column of classes | --label 1 --text 2
          7,8,y~1,1,a~2,2,a~3,3,a~4,4,a~1,2,b~2,3,b~3,4,b~4,5,b | line 1, column 3: "y" | --header
          """)
  void errorNamesLocationAndRemedy(String lines, String place, String remedy) {
    assertThatThrownBy(file(lines.replace('~', '\n'))::read)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("t.csv", place, remedy);
  }

  @Test
  void aLineOfTotalsIsNoClass() {
    assertThatThrownBy(file("y,u\na,1\nb,2\nTotal,3\n").withLabel("y")::read)
        .hasMessageContainingAll("line 4", "totals");
  }

  @Test
  void quoteThatEnclosesRowsIsReported() {
    String text = "y,t\nspam,win\nham,\"Hello\nspam,win now\nham,bye\"\n";

    assertThatThrownBy(file(text).withText("t")::read)
        .hasMessageContainingAll("line 3", "swallows the next 2 lines");
  }

  @Test
  void nonNumericCellIsDetectedInLateAndEarlyRows() {
    assertThatThrownBy(file("u,y\n" + "1,a\n2,b\n".repeat(50_000) + "oops,a\n")::read)
        .hasMessageContaining("line 100002, column 1 (u): \"oops\"");
    assertThatThrownBy(file("u,y\n" + "none,a\nnone,b\n".repeat(500) + "1,a\n2,b\n")::read)
        .hasMessageContaining("line 2, column 1 (u): \"none\"");
  }

  @Test
  void agesAreNoClassesUnlessTheUserSaysSo() {
    String text =
        "Survived,Age\n"
            + IntStream.range(0, 300)
                .mapToObj(k -> k % 2 + "," + (18 + k % 41) + "\n")
                .collect(Collectors.joining());

    assertThatThrownBy(file(text)::read).hasMessageContaining("try --label Survived");
    assertThat(file(text).withLabel("Age").read().classes()).hasSize(41);
  }

  @Test
  void anAlphabetMayHaveARowForEachClassIfItsColumnIsNamed() {
    String text =
        IntStream.range(0, 26)
            .mapToObj(k -> k + "," + (char) ('A' + k) + "\n")
            .collect(Collectors.joining());

    assertThatThrownBy(file(text)::read).hasMessageContainingAll("26 different labels", "--label");
    assertThat(file(text).withLabel("2").read().classes()).hasSize(26);
  }

  @Test
  void namesAreNoCategories() {
    String text =
        IntStream.range(0, 30).mapToObj(k -> "p" + k + ",a\n").collect(Collectors.joining());

    assertThatThrownBy(file("name,y\n" + text)::read)
        .hasMessageContainingAll("seldom repeat", "--ignore name");
  }

  @Test
  void eachAdvisedOptionResolvesTheAmbiguity() {
    assertThat(rows(file("u,y\n\"1,234\",a\n5,b").withDecimalMark(DecimalMark.POINT).read()))
        .isEqualTo("1234 a / 5 b");
    assertThat(rows(file("u;y\n1,234;a\n1.234;b").withDecimalMark(DecimalMark.COMMA).read()))
        .isEqualTo("1.234 a / 1234 b");
    assertThat(rows(file("3,5 a\n4,2 b").withDecimalMark(DecimalMark.COMMA).read()))
        .isEqualTo("3.5 a / 4.2 b");
    assertThat(rows(file("3,5 \"a\"\n4,2 \"b\"").withDecimalMark(DecimalMark.COMMA).read()))
        .isEqualTo("3.5 a / 4.2 b");
    assertThat(rows(file("3,5 stars\n4,2 stars").withDecimalMark(DecimalMark.POINT).read()))
        .isEqualTo("3 5 stars / 4 2 stars");
    assertThat(
            file("high,more,no\nlow,3,no\nhigh,2,no\nhigh,2,yes\nlow,more,yes")
                .withCategories("2")
                .read()
                .size())
        .isEqualTo(5);
    assertThat(rows(file("u,y\n2,a\nmore,b").withCategories("u").read()))
        .isEqualTo("1 0 a / 0 1 b");
    assertThat(rows(file("c,y\nAa,a\naa,b").withCategories("c").read())).isEqualTo("1 0 a / 0 1 b");
    assertThat(rows(file("u,y\n1,EU\n2,NA\n3,\n").withClasses("EU", "NA").read()))
        .isEqualTo("1 EU / 2 NA");
    assertThat(file("age,2024,y\n1,2,0\n3,4,1\n").withHeader(true).read().schema().features())
        .containsExactly("age", "2024");
    assertThat(file("age,2024,y\n1,2,0\n3,4,1\n").withLabel("y").read().size()).isEqualTo(2);
    assertThat(file("c,y\nred,a\nred,b\n").withHeader(false).read().size()).isEqualTo(3);
  }

  @Test
  void aBadChoiceOfColumnsOrFileIsRejected() {
    String text = "u,v,y\n1,2,a\n";

    assertThatThrownBy(file(text).withLabel("z")::read)
        .hasMessage("t.csv has no column \"z\". Its columns are u, v, y (1 to 3).");
    assertThatThrownBy(file(text).withIgnored("4")::read).hasMessageContaining("no column \"4\"");
    assertThatThrownBy(file(text).withFeatures("y")::read).hasMessageContaining("is the label");
    assertThatThrownBy(file(text).withClasses("a", "b")::read)
        .hasMessageContaining("no class \"b\"");
    assertThatThrownBy(DataFile.at(Path.of("absent.csv"))::read)
        .hasMessageContaining("absent.csv: there is no such file");
    assertThatThrownBy(() -> DataFile.sample("wine")).hasMessageContaining("iris, sonar");
    assertThatThrownBy(file("BZh91AY")::read).hasMessageContaining("bzcat");
  }

  @Test
  void aLineOrAHeaderPastItsLimitIsRejected() {
    assertThatThrownBy(file("1,a\n" + "7".repeat(5_000_000))::read)
        .hasMessageContainingAll("line 2", "4194304 characters");
    assertThatThrownBy(file("1,".repeat(300_000) + "a")::read)
        .hasMessageContainingAll("line 1", "250000 columns");
  }
}
