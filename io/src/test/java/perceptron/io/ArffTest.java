package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.assertReadsAs;
import static perceptron.io.Tables.labels;
import static perceptron.io.Tables.values;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;

class ArffTest {
  private static final String HEADER =
      "@relation r\n@attribute u numeric\n@attribute v numeric\n@attribute y {a,b}\n@data\n";
  private static final String EQUAL_NUMBERS =
      HEADER.replace("{a,b}", "{1.1,1.10,2}") + "1,0,1.10\n0,1,1.1\n-1,-1,2\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        HEADER + "1,0.5,a\n0,30,b",
        HEADER + "{0 1, 1 0.5}\n{1 30,2 b}\n",
        HEADER + "1,0.5,a\n{1 30, 2 'b'}\n",
        HEADER + "1\t.5\t'a'\r\n\r\n% note, 'open\r\n 0 , '3e1' , \"b\" % note\r\n",
        """
        % title

        @RELATION 'a b'
        @Attribute\t'u' REAL % cm
        @ATTRIBUTE "v" Integer [0,99]
        @attribute y{ a , b }
        @DATA % rows
        1,0.5,a
        0,30,b
        """
      })
  void syntaxVariantsGiveTheSameRows(String text) {
    Dataset data = file(text).read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{1, 0.5}, {0, 30}});
    assertThat(labels(data)).containsExactly("a", "b");
    assertThat(data.schema().columns()).containsExactly("u", "v", "y");
  }

  @Test
  void quotesEncloseAnyCharacterAndBackslashEscapes() {
    Dataset data =
        file("""
            @relation r
            @attribute 'rate, in %' numeric
            @attribute y {'D\\'Artagnan', "a \\"b\\"", '{c,\\\\}', '?'}
            @data
            1,"D'Artagnan"
            2,'a "b"'
            3,'{c,\\\\}'
            4,'?'
            """)
            .read();

    assertThat(data.schema().features()).containsExactly("rate, in %");
    assertThat(labels(data)).containsExactly("D'Artagnan", "a \"b\"", "{c,\\}", "?");
  }

  @Test
  void aQuestionMarkIsMissingAndADeclaredNaIsNot() {
    Dataset data =
        file("""
            @relation r
            @attribute u numeric
            @attribute region {EU,NA}
            @attribute y {NA,b}
            @data
            2,NA,NA
            ?,NA,b
            {0 2, 1 ?}
            2,EU,b
            """)
            .read();

    assertThat(values(data))
        .isDeepEqualTo(new double[][] {{2, 0, 1}, {2, 0, 1}, {2, 0, 1}, {2, 1, 0}});
    assertThat(labels(data)).containsExactly("NA", "b", "NA", "b");
    assertThat(data.missingValues()).isEqualTo(2);
  }

  @Test
  void aSparseRowImpliesTheFirstDeclaredValueOfTheClassToo() {
    Dataset data =
        file("""
            @relation r
            @attribute u numeric
            @attribute size {small,big}
            @attribute c { no, "oh yes" }
            @data
            {0 2, 2 "oh yes"}
            {0 3, 1 big}
            {}
            """)
            .read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{2, 0, 1}, {3, 1, 0}, {0, 0, 1}});
    assertThat(labels(data)).containsExactly("oh yes", "no", "no");
    assertThat(data.missingValues()).isZero();
  }

  @Test
  void anOmittedClassIsZeroIfNumericAndMissingIfAString() {
    String text = "@relation r\n@attribute u real\n@attribute y %s\n@data\n{0 2, 1 1}\n{0 3}\n";

    assertThat(labels(file(text.formatted("numeric")).read())).containsExactly("1", "0");
    assertThatThrownBy(file(text.formatted("string"))::read)
        .hasMessageContainingAll("line 6", "the label is missing");
  }

  @Test
  void aRowMayEndWithItsWeight() {
    Dataset data = file(HEADER + "1,2,a,{5}\n1,2,b\n{0 1}, {0.5}\n1,2,b {0}\n").read();

    assertThat(IntStream.range(0, 4).mapToDouble(data::rowWeight))
        .containsExactly(5.0, 1.0, 0.5, 0.0);
  }

  @Test
  void stringsCanBeTextAndDatesMustBeExcluded() {
    String text =
        """
        @relation r
        @attribute sent date "yyyy-MM-dd HH:mm"
        @attribute message string
        @attribute y {ham,spam}
        @data
        "2024-01-05 12:30",'win\\ncash',spam
        "2024-01-06 09:00",'hello',ham
        """;

    assertThatThrownBy(file(text).withText("message")::read)
        .hasMessageContainingAll("line 6", "dates", "--ignore sent");
    assertThat(values(file(text).withText("message").withIgnored("sent").read()))
        .isDeepEqualTo(new double[][] {{1, 0, 1}, {0, 1, 0}});
  }

  @Test
  void declaredNumbersAreCategories() {
    Dataset data =
        file("@relation r\n@attribute k {1,5}\n@attribute y {a,b}\n@data\n5,a\n1,b\n").read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{0, 1}, {1, 0}});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1,2,c          | "c" is not among the values of "y"
          1,2,A          | "A" is not among the values of "y"
          1,2,?          | the label is missing
          1,NA,a         | "NA" is not a finite number
          1,x,a          | "x" is not a number
          1,2            | it has 2 values, for 3 attributes
          1,2,a,b        | more values than the 3 attributes
          1,,a           | Write a missing value as ?
          1,2,'a         | a quote is not closed
          {1 2, 0 1}     | the index "0" does not fit
          {3 1}          | the index "3" does not fit
          {0 1           | is missing
          1,2,a,{-1}     | weight must be a number of at least 0
          """)
  void aMalformedRowIsRejectedByItsLine(String row, String complaint) {
    assertThatThrownBy(file(HEADER + "1,2,a\n" + row)::read)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("t.arff, line 7", complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @attribute bag relational | line 2: the type "relational" is not read
          @attribute y {a,b         | line 2: a name or value is missing
          @attribute u numeric      | has no @data line
          @data                     | line 2: @data comes before any @attribute
          @data 1,2,a               | line 2: something follows @data
          1,2,a                     | line 2: "1" is not @relation
          """)
  void aMalformedHeaderIsRejected(String line, String complaint) {
    assertThatThrownBy(file("@relation r\n" + line)::read)
        .hasMessageContainingAll("t.arff", complaint);
  }

  @Test
  void aTableWhoseFirstNameBeginsLikeAKeywordIsATable() {
    assertThat(file("@relations,y\n1,a\n2,b\n").read().schema().features())
        .containsExactly("@relations");
  }

  @Test
  void rowsThatImplyManyValuesKeepTheirOrderAndLines() {
    String text =
        IntStream.range(0, 1_000)
                .mapToObj(k -> "@attribute w" + k + " {0,1}\n")
                .collect(Collectors.joining("", "", "@attribute y numeric\n@data\n"))
            + "{0 1, 1000 1}\n\n{}\n".repeat(200);

    assertThat(String.join("", labels(file(text).read()))).isEqualTo("10".repeat(200));
    assertThatThrownBy(file(text + "{0 2}")::read).hasMessageContaining("line 1603:");
  }

  @Property(seed = "64", tries = 60)
  void randomRowsReadBackBitForBit(@ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int n) {
    assertRoundTrip(new Random(seed), n);
  }

  @Test
  void rowsOfSeveralBlocksDoNotDependOnTheThreads() {
    assertRoundTrip(new Random(65), 12_000);
  }

  private static void assertRoundTrip(Random random, int n) {
    double[][] rows = new double[n][2];
    List<String> labels = random.ints(n, 0, 2).mapToObj(List.of("a", "b")::get).toList();
    StringBuilder text = new StringBuilder(HEADER);
    for (int row = 0; row < n; row++) {
      double v = Math.scalb(random.nextGaussian(), random.nextInt(-300, 300));
      rows[row][1] = v;
      if (random.nextBoolean()) {
        rows[row][0] = random.nextGaussian();
        text.append("%s,%s,'%s'\n".formatted(rows[row][0], v, labels.get(row)));
      } else {
        text.append("{1 %s%s}\n".formatted(v, labels.get(row).equals("a") ? "" : ", 2 b"));
      }
    }

    assertReadsAs(rows, labels, threads -> file(text.toString()).withThreads(threads).read());
  }

  @Property(seed = "66", tries = 500)
  void corruptionGivesRowsOrARejection(@ForAll long seed) {
    byte[] whole =
        """
        @relation r
        @attribute u real
        @attribute s string
        @attribute y {a,'b\\'c'}
        @data
        1,x,a % note
        ?,"z",'b\\'c',{2}
        {0 -2e1, 1 x}, {0.5}
        {1 ?, 2 a}
        """
            .getBytes(UTF_8);

    ByteCorruption.assertReadOrRejected(
        DataFile.from(new ByteArrayInputStream(ByteCorruption.corrupt(whole, seed)), "t.arff"),
        "t.arff");
  }

  @ParameterizedTest
  @CsvSource({"dd.MM, 30.01, 01.02", "yyyyMMdd, 20240130, 20240201", "MMM, Jan, Feb"})
  void aDeclaredDateIsRejectedInAnyFormat(String format, String first, String second) {
    String text =
        "@attribute d date '%s'\n@attribute u real\n@attribute y {p,q}\n@data\n%s,1,p\n%s,2,q\n"
            .formatted(format, first, second);

    assertThatThrownBy(file(text)::read).hasMessageContainingAll("line 5", "dates", "--ignore d");
    assertThat(Tables.rows(file(text).withIgnored("d").read())).isEqualTo("1 p / 2 q");
  }

  @Test
  void aDeclaredDateIsNotTheDefaultLabel() {
    String text = "@attribute y {p,q}\n@attribute d date 'dd.MM'\n@data\np,30.01\nq,01.02\n";

    assertThatThrownBy(file(text)::read).hasMessageContainingAll("has dates", "--label y");
  }

  @Test
  void declaredClassesThatAreEqualAsNumbersStayDistinct(@TempDir Path directory) {
    Dataset data = file(EQUAL_NUMBERS).read();
    ModelFile.write(new PrimalTrainer().fit(data).model(), directory.resolve("m.json"));
    Model model = ModelFile.read(directory.resolve("m.json"));
    DataFile csv = file("u,v,y\n1,0,1.10\n0,1,1.1\n-1,-1,2.0\n");

    assertThat(data.classes()).containsExactly("1.1", "1.10", "2");
    assertThat(model.predict(data.rows())).containsExactly("1.10", "1.1", "2");
    assertThat(file(EQUAL_NUMBERS).stream().classes()).isEqualTo(data.classes());
    assertThat(Evaluation.of(model, file(EQUAL_NUMBERS).readFor(model.schema())).accuracy())
        .isOne();
    assertThat(Evaluation.of(model, csv.streamFor(model)).accuracy()).isOne();
  }

  @Test
  void optionsTellSuchClassesApart() {
    DataFile twoClasses = file(EQUAL_NUMBERS).withClasses("1.1", "1.10").withPositive("1.1");
    Options weighted = Options.defaults().withClassWeights(ClassWeights.of(Map.of("1.10", 5.0)));

    assertThat(labels(file(EQUAL_NUMBERS).withClasses("1.1", "2").read()))
        .containsExactly("1.1", "2");
    // One update of weight 5 gives (0, 1) the score -5, and three of weight 1 add 2 each.
    assertThat(new PrimalTrainer(weighted).fit(twoClasses.read()).model().score(0, 1)).isOne();
  }

  @Test
  void aDeclaredStringOfDigitsIsNotANumber() {
    Dataset data = file("@attribute zip string\n@attribute y {p,q}\n@data\n007,p\n120,q\n").read();

    assertThat(data.schema().features()).containsExactly("zip=007", "zip=120");
  }

  @Test
  void declaredValuesThatDifferOnlyInPaddingStayDistinct() {
    Dataset data =
        file("""
            @attribute a {' u',u,'',' ',' v'}
            @attribute y {'p ',p}
            @data
            {}
            u,p
            '',p
            ' ','p '
            ' v',p
            """)
            .read();

    assertThat(data.schema().features()).containsExactly("a= ", "a= u", "a=''", "a=u", "a=v");
    assertThat(labels(data)).containsExactly("p ", "p", "p", "p ", "p");
    assertThat(data.missingValues()).isZero();
  }

  private static DataFile file(String text) {
    return DataFile.from(new ByteArrayInputStream(text.getBytes(UTF_8)), "t.arff");
  }
}
