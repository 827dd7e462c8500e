package perceptron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.dual.AutoTrainer;
import perceptron.dual.DualTrainer;
import perceptron.io.DataFile;

/**
 * Answers worked out in exact arithmetic. Each holds in every form, through Java and the command.
 */
class KnownAnswersTest {
  private static final String FIVE = "3,2.5,1 3,3,1 4,3,1 1,1,-1 1,1.5,-1";
  private static final String TWO_SPECIES = " --classes Iris-setosa,Iris-versicolor";
  private static final String SEPALS = TWO_SPECIES + " --features 1,2";
  private static final Options DEFAULTS = Options.defaults();
  private static final Options RESTART = DEFAULTS.withOrder(Order.RESTART);
  private static final Options STEP_RULE = DEFAULTS.withTies(Ties.POSITIVE);

  /**
   * One known answer.
   *
   * @param data a sample, a public file, or rows with spaces between them
   * @param weights the first weights; for a long list, not all
   * @param counts the updates on each row, or none to leave them unchecked
   */
  record Answer(
      String data,
      String flags,
      Options options,
      List<Double> weights,
      double bias,
      long updates,
      long epochs,
      List<Long> counts) {
    @Override
    public String toString() {
      return data + " " + flags;
    }
  }

  private static Answer answer(
      String data,
      String flags,
      Options options,
      String weights,
      double bias,
      long updates,
      long epochs,
      long... counts) {
    List<Double> numbers = Arrays.stream(weights.split(" ")).map(Double::valueOf).toList();
    return new Answer(
        data,
        flags,
        options,
        numbers,
        bias,
        updates,
        epochs,
        Arrays.stream(counts).boxed().toList());
  }

  static Stream<Arguments> answers() {
    return Stream.of(
            answer("sample:book", "", DEFAULTS, "1 1", -3, 7, 6, 2, 0, 5),
            answer("sample:book", "--order restart", RESTART, "1 1", -3, 7, 3, 2, 0, 5),
            answer(
                "sample:book",
                "--order repeat",
                DEFAULTS.withOrder(Order.REPEAT),
                "1 1",
                -3,
                7,
                3,
                2,
                0,
                5),
            answer(FIVE, "--order restart", RESTART, "2 0.5", -4, 10, 2, 3, 0, 0, 7, 0),
            answer(FIVE, "", DEFAULTS, "3 -1", -5, 13, 6, 4, 0, 0, 5, 4),
            answer(
                "1,2,1 2,3,1 3,3,1 2,1,-1 3,2,-1",
                "--ties positive --start 0.4359949,0.02592623,0",
                STEP_RULE.withStart(Start.at(new double[] {0.4359949, 0.02592623}, 0)),
                "-2.5640051 3.02592623",
                0,
                6,
                4,
                2,
                1,
                0,
                2,
                1),
            answer("sample:and", "", DEFAULTS, "3 2", -4, 18, 9, 2, 5, 4, 7),
            answer("sample:and", "--rate 0.1", DEFAULTS.withRate(0.1), "0.3 0.2", -0.4, 18, 9),
            answer("sample:and", "--ties positive", STEP_RULE, "2 1", -3, 11, 6, 2, 3, 2, 4),
            answer("1.0,1 1.2,-1", "", DEFAULTS, "-1.8", 2, 40, 22, 21, 19),
            answer("10,-1 11,1", "", DEFAULTS, "2", -21, 445, 234),
            answer("3,-1 4,1", "", DEFAULTS, "2", -7, 53, 31),
            answer("sample:iris", SEPALS, DEFAULTS, "79 -100.7", -124, 1518, 701),
            answer(
                "sample:iris", SEPALS + " --order restart", RESTART, "78.2 -100.4", -121, 1443, 15),
            answer(
                "sample:iris",
                SEPALS + " --arithmetic float",
                DEFAULTS.withArithmetic(Arithmetic.FLOAT),
                "79.8 -101.4",
                -126,
                1562,
                721),
            answer("sample:iris", TWO_SPECIES, DEFAULTS, "-1.3 -4.1 5.2 2.2", -1, 5, 4),
            answer("sample:sonar", "", DEFAULTS, "-385.111", 219, 2_729_231, 275_227),
            answer("public:sonar.all-data", "", DEFAULTS, "-385.111", 219, 2_729_231, 275_227),
            answer(
                "public:hw1_15_train.dat",
                "",
                DEFAULTS,
                "3.0841436 -1.583081 2.391305 4.5287635",
                -3,
                45,
                3))
        .flatMap(
            answer ->
                Stream.of("primal", "dual", "auto")
                    .filter(
                        form ->
                            !form.equals("dual")
                                || answer.options().arithmetic() == Arithmetic.EXACT)
                    .map(form -> arguments(answer, form)));
  }

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("answers")
  void throughJava(Answer answer, String form) throws IOException {
    Dataset data =
        answer.data().startsWith("sample:")
            ? DataFile.sample(answer.data().substring(7)).read()
            : DataFile.at(copyOf(answer)).read();
    if (answer.flags().startsWith(TWO_SPECIES)) {
      data = data.keepClasses("Iris-setosa", "Iris-versicolor");
    }
    if (answer.flags().startsWith(SEPALS)) {
      data = data.keepFeatures("sepal_length", "sepal_width");
    }

    Run run =
        switch (form) {
          case "primal" -> new PrimalTrainer(answer.options()).fit(data);
          case "dual" -> new DualTrainer(answer.options()).fit(data);
          default -> new AutoTrainer(answer.options()).fit(data);
        };

    check(
        answer,
        form,
        new Result(
            run.form().toString(),
            run.stop().toString(),
            Arrays.stream(run.linearModel().weights()).boxed().toList(),
            run.linearModel().bias(),
            run.updates(),
            run.epochs(),
            run.updateCounts(),
            run.trainingErrors()));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void throughTheCommand(Answer answer, String form) throws IOException {
    String data =
        answer.data().startsWith("sample:") ? answer.data() : "./" + copyOf(answer).getFileName();

    JsonObject json =
        Outcome.of(folder, "train " + data + " --json --form " + form + " " + answer.flags())
            .json();

    check(answer, form, new Gson().fromJson(json, Result.class));
  }

  /** Named as the keys of {@code train --json}. */
  record Result(
      String form,
      String stop,
      List<Double> weights,
      double bias,
      long updates,
      long epochs,
      List<Long> updateCounts,
      int trainingErrors) {}

  private static void check(Answer answer, String form, Result result) {
    List<Double> weights = result.weights();
    if (answer.options().arithmetic() == Arithmetic.FLOAT) {
      weights =
          weights.stream().map(weight -> Double.valueOf(NumberFormatter.format(weight))).toList();
    }
    assertThat(weights.subList(0, answer.weights().size())).isEqualTo(answer.weights());
    assertThat(result.bias()).isEqualTo(answer.bias());
    assertThat(result.updates()).isEqualTo(answer.updates());
    assertThat(result.epochs()).isEqualTo(answer.epochs());
    assertThat(result.stop()).isEqualTo("converged");
    assertThat(result.trainingErrors()).isZero();
    if (!answer.counts().isEmpty()) {
      assertThat(result.updateCounts()).isEqualTo(answer.counts());
    }
    if (!form.equals("auto")) {
      assertThat(result.form()).isEqualTo(form);
    }
  }

  private Path copyOf(Answer answer) throws IOException {
    if (!answer.data().startsWith("public:")) {
      return Files.writeString(folder.resolve("data"), answer.data().replace(' ', '\n'));
    }
    return Files.copy(Outcome.publicFile(answer.data()), folder.resolve("data"));
  }
}
