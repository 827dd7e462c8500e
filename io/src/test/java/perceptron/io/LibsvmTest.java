package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.assertReadsAs;
import static perceptron.io.Tables.labels;
import static perceptron.io.Tables.values;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Schema;

class LibsvmTest {
  private static final String BOOK = "+1 1:3 2:3\n+1 1:4 2:3\n-1 1:1 2:1\n";

  private final List<String> notes = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 1:0.5 3:-2\n-1 2:30\n",
        "+1\t1:.5\t3:-2e0 \r\n  -1.0  2:3E1",
        "# made: today\n\n1 1:0.5 3:-2 # first: 4:1\n\n-1 2:30#second\n",
        "1 qid:7 1:0.5 3:-2\n-1 qid:7 2:30\n",
        "1 sid:1 qid:7 1:0.5 3:-2\n-1 2:30 sid:2\n",
        "1 0:0.5 2:-2\n-1 1:30\n",
        "\uFEFF1 1:0.5 2:0 3:-2\r-1 2:30\r"
      })
  void syntaxVariantsGiveTheSameRows(String text) {
    Dataset data = file(text).read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{0.5, 0, -2}, {0, 30, 0}});
    assertThat(labels(data).stream().map(Double::valueOf)).containsExactly(1.0, -1.0);
  }

  @Test
  void aLabelAloneIsARowOfZeros() {
    Dataset data = file("1\n-1 # none\n1#none\n-1 # none\n-1 2:5\n").read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 5}});
    assertThat(data.classes()).containsExactly("-1", "1");
  }

  @Test
  void labelsAreComparedAsNumbersAndMayBeWords() {
    Dataset data = file("+1 1:1\n1 1:2\n1.0 1:3\n-1 1:4\n").read();

    assertThat(IntStream.range(0, 4).map(data::classIndex)).containsExactly(1, 1, 1, 0);
    assertThat(labels(file("C# 1:1\nC 2:1\n").read())).containsExactly("C#", "C");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 3:1 2:1                  | "2:1" follows the index 3
          1 2:1 2:1                  | "2:1" follows the index 2
          1,3 1:1                    | several labels
          1 1:NaN                    | "NaN" is not a finite number
          1 1:inf                    | "inf" is not a finite number
          1 1:1e999                  | "1e999" is not a finite number
          1 1:?                      | "?" is not a finite number
          1 2000000000:1             | past the limit of 100000000
          1 99999999999999999999:1   | past the limit of 100000000
          1 -1:1                     | is not index:value
          1 1:                       | is not index:value
          1 1:1 7                    | is not index:value
          1 rank:3 1:1               | is not index:value
          1 cost:-1 1:1              | "cost:-1" is a row weight
          1 cost:high 1:1            | "cost:high" is a row weight
          1:1 2:1                    | the label is missing
          """)
  void aMalformedLineIsRejectedByItsNumber(String line, String complaint) {
    assertThatThrownBy(file(BOOK + line)::read)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("t.svm, line 4", complaint);
  }

  @Test
  void decimalCommasAreRejectedAndNotDetectedAsATable() {
    assertThatThrownBy(file("1 1:0,5 2:1,5\n-1 1:2,5 2:1,0\n")::read)
        .hasMessageContaining("line 1: the value \"0,5\" is not a finite number");
  }

  @Test
  void theModelRemembersTheBase(@TempDir Path folder) {
    Model trained = train("+1 0:1\n-1 1:1\n");
    ModelFile.write(trained, folder.resolve("model.json"));

    for (Model model : List.of(trained, ModelFile.read(folder.resolve("model.json")))) {
      assertThat(predict(model, "-1 1:1\n")).containsExactly("-1");
      assertThat(values(file("-1 1:1\n").readFor(model.schema())))
          .isDeepEqualTo(new double[][] {{0, 1}});
    }
  }

  @Test
  void anIndexOfZeroIsRejectedForAModelThatCountsFromOne() {
    assertThatThrownBy(() -> predict(train(BOOK), "1 0:3 1:3\n"))
        .hasMessageContainingAll("line 1", "count from 1");
  }

  @Test
  void aTestFileMayBeNarrowerOrWider() {
    Schema schema = file(BOOK).read().schema();

    assertThat(values(file("1 1:7\n").readFor(schema))).isDeepEqualTo(new double[][] {{7, 0}});
    assertThat(notes).isEmpty();
    assertThat(values(file("1 2:7 3:1 90:1\n-1 5:1\n").readFor(schema)))
        .isDeepEqualTo(new double[][] {{0, 7}, {0, 0}});
    assertThat(notes).singleElement().asString().contains("t.svm", "3 values");
  }

  @Test
  void rowsToPredictNeedNoLabel() {
    assertThat(predict(train(BOOK), "1:1 2:1\n1:4 2:3\n")).containsExactly("-1", "+1");
  }

  @Test
  void aModelOfATableTakesItsFeaturesInOrderUnlessItLeftSomeOut() {
    String table = "y,u,v\na,1,2\nb,3,4\n";
    Schema all = file(table).withLabel("y").read().schema();
    Schema some = file(table).withLabel("y").withIgnored("u").read().schema();

    assertThat(values(file("a 1:5 2:6\n").readFor(all))).isDeepEqualTo(new double[][] {{5, 6}});
    assertThatThrownBy(() -> file("a 1:6\n").readFor(some))
        .hasMessageContainingAll("t.svm", "that the model left out");
  }

  @Test
  void theBookExampleRunsAsItDoesFromATable() {
    Run sparse = new PrimalTrainer().fit(file(BOOK).read());
    Run dense = new PrimalTrainer().fit(DataFile.sample("book").read());

    assertThat(sparse.linearModel().hyperplane())
        .isEqualTo(dense.linearModel().hyperplane())
        .isEqualTo(new Hyperplane(new double[] {1, 1}, -3));
    assertThat(sparse.updates()).isEqualTo(dense.updates()).isEqualTo(7);
    assertThat(sparse.epochs()).isEqualTo(dense.epochs()).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "u,y,at\n1,a,12:30\n2,b,13:45\n",
        "u,y,at\n1,a,2024-01-05 12:30\n2,b,2024-01-06 13:45\n",
        "u;y;at\n1;a;Mon 12:30\n2;b;Tue 9:45\n",
        "at,to,u,y\n12:30 PM,1:15 PM,1,a\n1:45 PM,2:15 PM,2,b\n",
        "at to u y\n12:30 13:45 1 a\n14:00 15:10 2 b\n",
        "u\tat\tto\ty\n1\t12:30\t13:45\ta\n2\t14:00\t15:10\tb\n",
        "u,y,screen\n1,a,wide 16:9\n2,b,old 4:3\n"
      })
  void aTableWithTimesIsNotDetectedAsIt(String text) {
    Dataset data = file(text).withFeatures("u").withLabel("y").read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{1}, {2}});
    assertThat(labels(data)).containsExactly("a", "b");
  }

  @Test
  void pairsThatCouldBeTimesAreStillPairs() {
    assertThat(values(file("1 1:30 2:45\n-1 2:10\n").read()))
        .isDeepEqualTo(new double[][] {{30, 45}, {0, 10}});
  }

  @Property(seed = "61", tries = 60)
  void randomRowsReadBackBitForBit(@ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int n) {
    assertRoundTrip(new Random(seed), n);
  }

  @Test
  void rowsOfSeveralBlocksDoNotDependOnTheThreads() {
    assertRoundTrip(new Random(62), 6_000);
  }

  private void assertRoundTrip(Random random, int n) {
    int base = random.nextInt(2);
    double[][] rows = new double[n][1 + random.nextInt(8) + (n > 100 ? 8 : 0)];
    List<String> labels = random.ints(n, -1, 2).mapToObj(Integer::toString).toList();
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < n; row++) {
      text.append(labels.get(row));
      for (int column = 0; column < rows[row].length; column++) {
        if (row == 0 || random.nextBoolean()) {
          rows[row][column] = Math.scalb(random.nextGaussian(), random.nextInt(-300, 300));
          text.append(' ').append(column + base).append(':').append(rows[row][column]);
        }
      }
      text.append(random.nextBoolean() ? "\n" : "\r\n");
    }

    assertReadsAs(rows, labels, threads -> file(text.toString()).withThreads(threads).read());
  }

  @Property(seed = "63", tries = 500)
  void corruptionGivesRowsOrARejection(@ForAll long seed) {
    byte[] whole = ("# note\n1 qid:1 1:0.5 12:-2e1 # end\n-1\n" + BOOK).getBytes(UTF_8);

    ByteCorruption.assertReadOrRejected(
        DataFile.from(new ByteArrayInputStream(ByteCorruption.corrupt(whole, seed)), "t.svm"),
        "t.svm");
  }

  @Test
  void costIsARowWeight() {
    Dataset data = file("1 cost:2 1:3 2:3\n-1 sid:1 1:1 2:1\n-1 2:4 cost:0.5\n").read();

    assertThat(Tables.rows(data)).isEqualTo("3 3 1 / 1 1 -1 / 0 4 -1");
    assertThat(IntStream.range(0, 3).mapToDouble(data::rowWeight)).containsExactly(2.0, 1.0, 0.5);
  }

  @Test
  void unknownKeysAreRejectedRatherThanReadAsTableCells() {
    assertThatThrownBy(file("1 weight:2 1:3 2:3\n-1 weight:1 1:1 2:1\n")::read)
        .hasMessageContaining("line 1: \"weight:2\" is not index:value");
  }

  private DataFile file(String text) {
    return DataFile.from(new ByteArrayInputStream(text.getBytes(UTF_8)), "t.svm")
        .withNotes(notes::add);
  }

  private Model train(String text) {
    return new PrimalTrainer().fit(file(text).read()).model();
  }

  private List<String> predict(Model model, String text) {
    List<String> labels = new ArrayList<>();
    file(text).score(model, scores -> labels.add(model.labelOf(scores)));
    return labels;
  }

  @Test
  void aHeaderThatBeginsWithX0DoesNotShiftTheIndices() {
    Model model = new PrimalTrainer().fit(file("x0,x1,y\n3,3,p\n1,3,n\n").read()).model();

    assertThat(Tables.scores(file("p 1:4 2:1\n"), model)).containsExactly(model.score(4, 1));
  }
}
