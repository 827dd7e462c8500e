package perceptron.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.Form;
import perceptron.core.Options;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Schema;
import perceptron.core.Start;
import perceptron.core.learners.Winnow;
import perceptron.dual.DualTrainer;
import perceptron.io.DataFile;
import perceptron.report.internal.CommandText;

class TraceTest {
  private static final Dataset BOOK = DataFile.sample("book").read();

  private static String table(
      Dataset data, Options options, int steps, Form form, TableFormat format) {
    Trace trace = new Trace(data, options, steps);
    (form == Form.PRIMAL ? new PrimalTrainer(options) : new DualTrainer(options)).fit(data, trace);
    return trace.table(form, format);
  }

  @Test
  void thePrimalTableIsTheBooks() {
    assertThat(table(BOOK, Options.defaults(), 99, Form.PRIMAL, TableFormat.TEXT))
        .isEqualTo(
            """
            step  epoch  row   y  score  w(x1)  w(x2)   b
               0                             0      0   0
               1      1    1  +1      0      3      3   1
               2      1    3  -1      7      2      2   0
               3      2    3  -1      4      1      1  -1
               4      3    3  -1      1      0      0  -2
               5      4    1  +1     -2      3      3  -1
               6      4    3  -1      5      2      2  -2
               7      5    3  -1      2      1      1  -3
            """);
  }

  @Test
  void aSmallDualRunShowsTheGramMatrixAndEveryAlpha() {
    assertThat(table(BOOK, Options.defaults().withRate(0.1), 3, Form.DUAL, TableFormat.MARKDOWN))
        .isEqualTo(
            """
            | Gram |  1 |  2 | 3 |
            | ---: | -: | -: | -: |
            |    1 | 18 | 21 | 6 |
            |    2 | 21 | 25 | 7 |
            |    3 |  6 |  7 | 2 |

            | step | epoch | row |  y | score | α(1) | α(2) | α(3) |    b |
            | ---: | ----: | --: | -: | ----: | ---: | ---: | ---: | ---: |
            |    0 |       |     |    |       |    0 |    0 |    0 |    0 |
            |    1 |     1 |   1 | +1 |     0 |  0.1 |    0 |    0 |  0.1 |
            |    2 |     1 |   3 | -1 |   0.7 |  0.1 |    0 |  0.1 |    0 |
            |    3 |     2 |   3 | -1 |   0.4 |  0.1 |    0 |  0.2 | -0.1 |

            The table shows the first 3 of 7 updates.
            """);
  }

  @Test
  void aLargeDualRunShowsOneAlphaAndTheFilesRowNumbers() {
    Dataset flowers = DataFile.sample("iris").read().keepClasses("Iris-setosa", "Iris-virginica");

    assertThat(table(flowers, Options.defaults(), 2, Form.DUAL, TableFormat.TEXT))
        .startsWith(
            """
            step  epoch  row   y   score  α(row)   b
               0                                   0
               1      1    1  -1       0       1  -1
               2      1  101  +1  -53.58       1   0
            """);
  }

  @Test
  void latexShowsTheStartAndLeavesOutAnUnusedBias() {
    Options options =
        Options.defaults()
            .withBias(false)
            .withStart(Start.at(new double[] {-1e-9, 0}, 0))
            .withMaxUpdates(1);

    assertThat(table(BOOK, options, 9, Form.PRIMAL, TableFormat.LATEX).replaceAll(" +", " "))
        .isEqualTo(
            """
            \\begin{tabular}{rrrrrrr}
            \\hline
            step & epoch & row & y & score & $w$(x1) & $w$(x2) \\\\
            \\hline
             0 & & & & & $-1\\cdot 10^{-9}$ & $0$ \\\\
             $1$ & $1$ & $1$ & $+1$ & $-3\\cdot 10^{-9}$ & $2.999999999$ & $3$ \\\\
            \\hline
            \\end{tabular}\\medskip
            """);
  }

  @Test
  void columnNamesStayText() {
    Dataset data = BOOK.withSchema(Schema.of(List.of("a_b|<i>*", "\\input{x}%&\n\033"), "y"));

    assertThat(table(data, Options.defaults(), 1, Form.PRIMAL, TableFormat.MARKDOWN))
        .contains("w(a_b\\|\\<i\\>\\*)");
    assertThat(table(data, Options.defaults(), 1, Form.PRIMAL, TableFormat.LATEX))
        .contains("(\\textbackslash{}input\\{x\\}\\%\\&  )");
    assertThat(table(data, Options.defaults(), 1, Form.PRIMAL, TableFormat.TEXT)).contains("%&  )");
  }

  @Test
  void aLearnerWithNoDualFormHasNoDualTable() {
    Trace trace =
        new Trace(DataFile.sample("xor").read(), Options.defaults().withLearner(new Winnow()));

    assertThatThrownBy(() -> trace.table(Form.DUAL, TableFormat.TEXT))
        .hasMessageContaining("no dual form");
  }

  @Test
  void theCommandThatRepeatsARunKeepsItsPositiveClass() {
    Run run = new PrimalTrainer().fit(DataFile.sample("book").read().withPositive("-1"));

    assertThat(CommandText.train("f").repeating(run).words()).contains("--positive=-1");
  }
}
