package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
  /** In the data, a slash ends a line. */
  @ParameterizedTest(name = "{0} on {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          train ./d                          | ``                | is empty
          train ./d                          | u,y               | is empty
          train ./d                          | 1,a/2,a           | only one class, "a"
          train ./d --positive a             | 1,a/2,b/3,c       | between two classes
          train ./d --test-last 1            | 1,a/2,a/3,b       | needs rows of two classes
          train ./d                          | 1,2,a/3,b         | line 2 ends at column 2
          train ./d                          | u,y/1,a/inf,b     | line 3, column 1 (u): "inf"
          train ./d                          | 1,a/Infinity,b    | line 2, column 1: "Infinity"
          train ./d                          | 1,a/1e400,b       | overflows
          train ./d --form primal            | 1e200,a/-1e200,b  | Overflow
          train ./d --form dual              | 1e200,a/-1e200,b  | Overflow
          train ./d --rate 1e308             | 10,a/11,b         | Overflow
          train ./d --rate 0                 | 1,a/2,b           | rate must be
          train ./d --rate -1                | 1,a/2,b           | rate must be
          train ./d --rate NaN               | 1,a/2,b           | rate must be
          train ./d --rate fast              | 1,a/2,b           | '--rate'
          train ./d --label z                | u,y/1,a/2,b       | no column "z". Its columns are u, y
          train ./d --features 3             | u,y/1,a/2,b       | no column "3"
          train ./d --positive c             | 1,a/2,b           | no class "c"
          train ./d --classes a,c            | 1,a/2,b           | no class "c"
          train ./d --start 1                | 1,a/2,b           | --start needs 2 numbers
          train ./d --start 1,x              | 1,a/2,b           | "x" is not one
          train ./d --order sideways         | 1,a/2,b           | not one of cyclic, restart
          train ./d --form dual --arithmetic float | 1,a/2,b     | primal form
          train ./d --max-epoch 3            | 1,a/2,b           | Did you mean --max-epochs
          train ./d --test-last 1 --test ./d | 1,a/2,b           | only one of
          train sample:and --test ./d        | x1,x2,y/1,1,7     | Row 1 has the class "7"
          train ./d --trace-file ./d         | 1,a/2,b           | also reads or writes
          train ./d --trace-file ./kept.csv  | 1,a/2,b           | also reads or writes
          train ./d --trace-file ./no/t      | 1,a/2,b           | folder does not exist
          train ./d --learner forest         | 1,a/2,b           | The learners are classic, margin
          train ./d --learner pa,pa1         | 1,a/2,b           | takes one learner
          train ./d --kernel sigmoid         | 1,a/2,b           | are linear, poly, rbf
          train ./d --set C=1                | 1,a/2,b           | no parameter "C"
          train ./d --learner pa1 --set C    | 1,a/2,b           | takes NAME=VALUE
          train ./d --learner pa1 --set C=0  | 1,a/2,b           | C must be a number above 0
          train ./d --kernel poly --set degree=1.5      | 1,a/2,b | must be an integer
          train ./d --kernel poly --set degree=999      | 9,a/2,b | Overflow
          train ./d --kernel rbf --set width=1,gamma=1  | 1,a/2,b | one or the other
          train ./d --kernel rbf --form primal          | 1,a/2,b | no primal form
          train ./d --kernel rbf --start 1,1            | 1,a/2,b | A start is a set of weights
          train ./d --kernel rbf --learner winnow       | 1,a/0,b | no such weights
          train ./d --learner budget --form primal      | 1,a/2,b | no primal form
          train ./d --learner second-order --form dual  | 1,a/2,b | no dual form
          train ./d --learner winnow                    | 1,a/2,b | Row 2: Winnow needs features of 0 or 1
          train ./d --learner winnow --standardize      | 1,a/0,b | cannot be standardised
          train ./d --learner pa --order repeat         | 1,a/2,b | can update indefinitely
          train ./d --learner pa --arithmetic exact     | 1,a/2,b | Exact decisions need
          train ./d --learner voted --multiclass joint  | 1,a/2,b | Use one-vs-rest
          train ./d --multiclass joint --start 1,1      | 1,a/2,b | would change nothing
          train ./d --trace                  | 1,a/2,b/3,c       | follows a single score
          train ./d --class-weights c=2      | 1,a/2,b           | no class "c"
          train ./d --class-weights a=0      | 1,a/2,b           | above 0
          train ./d --row-weights 2          | 1,1,a/2,-1,b      | line 2, column 2: the weight is
          train ./d --encoding klingon       | 1,a/2,b           | no encoding "klingon"
          train ./d --labels ./d             | 1,a/2,b           | takes no --labels
          train - --test -                   | 1,a/2,b           | only one of DATA and --test
          train ./d --test-labels ./d        | 1,a/2,b           | goes with the IDX file
          train ./d --row-weights w          | 1,1,a/2,1,b       | no column "w"
          train sample:book --resume ./d     | 1,a/2,b           | not a model file
          tune ./d --folds 3                 | 1,a/2,b           | from 2 to the 2 rows
          tune ./d --folds 0                 | 1,a/2,b           | from 2 to the 2 rows
          tune ./d --learner winnow          | 3,a/2,b/4,a/5,b   | No setting could be tried. Row
          tune ./d                           | 1,a/2,a/3,b       | two rows of each of two classes
          tune ./d --model ./d               | 1,a/2,b           | also reads or writes
          compare ./d --repeat 0             | 1,a/2,b           | from 1 to 1,000,000 repeats
          compare ./d --kernel rbf,poly      | 1,a/2,b           | Give one kernel
          compare ./d --curves ./d           | 1,a/2,b           | also reads or writes
          train ./absent                     | ``                | no such file
          train sample:wine                  | ``                | no sample "wine"
          predict ./d sample:book            | {"format": "perc  | is damaged
          evaluate ./d sample:book           | 1,a/2,b           | not a model file
          certify ./d                        | 1,a/2,b/3,c       | --classes a,b
          certify ./d                        | 1e200,a/-1e200,b  | Overflow
          generate spirals                   | ``                | not one of separable, xor
          generate xor --margin 0.1          | ``                | are for separable data
          generate hadamard --rows 6         | ``                | 2, 4, 8
          generate --rows 2000000000         | ``                | at most 100 million
          bench --data ./d                   | 1,a/2,a           | only one class
          bench --growth --peers             | 1,a               | has no peers
          bench --peers --data ./d           | 1,a/2,b           | Leave out --data
          bench --python ./d                 | ``                | is for --peers
          bench --max-epochs 0               | ``                | must be at least 1
          bench --out ./d                    | ``                | is not a folder
          evaluate sample:book               | ``                | MODEL and DATA
          evaluate --weights 1,2 sample:book | ``                | --weights needs 3 numbers
          """)
  void getsOneClearMessageAndExitTwoAndHarmsNoFile(
      String line, String data, String message, @TempDir Path folder) throws IOException {
    Path input = Files.writeString(folder.resolve("d"), data.replace('/', '\n'));
    Path model = Files.writeString(folder.resolve("kept.json"), "model");
    Path history = Files.writeString(folder.resolve("kept.csv"), "history");

    Outcome outcome =
        Outcome.of(
            folder,
            line + (line.startsWith("train") ? " --model ./kept.json --history ./kept.csv" : ""));

    assertThat(outcome.err())
        .startsWith("perceptron: ")
        .contains(message)
        .hasLineCount(1)
        .doesNotContain("Exception");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(input).hasContent(data.replace('/', '\n'));
    assertThat(model).hasContent("model");
    assertThat(history).hasContent("history");
    assertThat(folder.toFile().list()).hasSize(3);
  }
}
