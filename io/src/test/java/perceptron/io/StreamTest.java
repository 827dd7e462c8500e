package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Arithmetic;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Input;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Run;
import perceptron.core.StreamRun;
import perceptron.core.Ties;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Voted;

/** Streaming a file gives the very model that its rows give in memory. */
class StreamTest {
  private static final Options IN_ORDER =
      Options.defaults().withArithmetic(Arithmetic.FLOAT).withOrder(Order.CYCLIC).withMaxEpochs(2);

  /** Past the million values that would simply be kept. The last rows bring a new class. */
  private static String table(String firstCells, boolean lateClass) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < 60_000; row++) {
      text.append(
          firstCells.split("\\|", -1)[row % 7 % (1 + firstCells.replaceAll("[^|]", "").length())]);
      double sum = 0;
      for (int j = 0; j < 20; j++) {
        int value = random.nextInt(2001) - 1000;
        sum += value * (j - 9.5);
        text.append(value / 100.0).append(',');
      }
      text.append(lateClass && row > 59_000 ? "a" : sum > 0 ? "b" : "c").append('\n');
    }
    return text.toString();
  }

  private static void assertSame(StreamRun streamed, Run run) {
    assertThat(streamed.model()).isEqualTo(run.model());
    assertThat(List.of(streamed.stop(), streamed.epochs(), streamed.updates(), streamed.mistakes()))
        .isEqualTo(List.of(run.stop(), run.epochs(), run.updates(), run.mistakes()));
  }

  @Test
  void streamsCategoriesMissingValuesAndALateClass(@TempDir Path folder) throws IOException {
    DataFile file =
        DataFile.at(
            Files.writeString(folder.resolve("t.csv"), table("red,1,|?,2.5,|blue,,", true)));
    Dataset rows = file.read();
    DataStream stream = file.stream();

    for (Options options :
        List.of(
            IN_ORDER.withLearner(new Averaged()).withStandardize(true),
            IN_ORDER.withMulticlass(Multiclass.JOINT).withMaxUpdates(3_000))) {
      Run run = new PrimalTrainer(options).fit(rows);
      StreamRun streamed = new PrimalTrainer(options).fit(stream);

      assertSame(streamed, run);
      assertThat(streamed.trainingErrors()).hasValue(run.trainingErrors());
      assertThat(List.of(streamed.rows(), streamed.missingValues()))
          .containsExactly(60_000L, (long) rows.missingValues());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "red,|blue,", "1,|,|2,"})
  void aPipeGivesOneEpoch(String firstCells) {
    String text = table(firstCells, false);
    Options options = IN_ORDER.withMaxEpochs(1).withTies(Ties.POSITIVE);

    StreamRun streamed = new PrimalTrainer(options).fit(file(text).stream());
    Run run = new PrimalTrainer(options).fit(file(text).read());

    assertThat(streamed.model().scorers()).isEqualTo(run.model().scorers());
    assertThat(streamed.updates()).isEqualTo(run.updates());
    assertThat(streamed.trainingErrors()).isEmpty();
  }

  @Test
  void aClassThatComesLateInAPipeIsAddedOrCanBeNamedAhead() {
    String text = table("", true);
    PrimalTrainer trainer = new PrimalTrainer(IN_ORDER.withMaxEpochs(1));

    List<String> notes = new ArrayList<>();
    assertThat(trainer.fit(file(text).withNotes(notes::add).stream()).model().classes())
        .containsExactly("b", "c", "a");
    assertThat(notes).singleElement().asString().contains("the class \"a\" first comes");
    assertThat(trainer.fit(file(text).withClasses("a", "b", "c").stream()).model().scorers())
        .isEqualTo(trainer.fit(file(text).read()).model().scorers());
  }

  @ParameterizedTest
  @ValueSource(strings = {"B", "b.", "???"})
  void aMistypedLabelLateInAPipeIsRejected(String label) {
    DataFile pipe = file(table("", false) + "1,".repeat(20) + label);

    assertThatThrownBy(() -> new PrimalTrainer(IN_ORDER.withMaxEpochs(1)).fit(pipe.stream()))
        .hasMessageContainingAll("line 60001", '"' + label + '"');
  }

  @Test
  void aValueMissingLateInAPipeGetsTheModelsMean() {
    List<String> notes = new ArrayList<>();
    List<Dataset> batches = new ArrayList<>();
    DataStream stream =
        file(table("", false) + "?," + "1,".repeat(19) + "b").withNotes(notes::add).stream();

    stream.forEach(batches::add);

    Dataset last = batches.get(batches.size() - 1);
    assertThat(((Input.Numeric) stream.schema().inputs().get(0)).fill())
        .hasValue(last.row(last.size() - 1)[0]);
    assertThat(notes).singleElement().asString().contains("row 60001", "mean");
  }

  @ParameterizedTest
  @CsvSource({
    "book, classic",
    "iris, classic",
    "iris, pa1",
    "and, winnow",
    "and, averaged",
    "iris, second-order",
    "book, margin"
  })
  void eachLearnerStopsAsItWouldInMemory(String sample, String learner) {
    Options options = IN_ORDER.withLearner(Learners.installed().named(learner)).withMaxEpochs(30);
    DataFile file = DataFile.sample(sample);

    assertSame(
        new PrimalTrainer(options).fit(file.stream()), new PrimalTrainer(options).fit(file.read()));
  }

  @Test
  void resumedStreamEqualsUninterruptedRun() {
    DataFile file = DataFile.sample("iris");
    PrimalTrainer trainer = new PrimalTrainer(IN_ORDER.withLearner(new Averaged()));
    Model half = trainer.fit(file.stream()).model();

    assertThat(trainer.resume(half, file.streamFor(half)).model().scorers())
        .isEqualTo(
            new PrimalTrainer(trainer.options().withMaxEpochs(4))
                .fit(file.read())
                .model()
                .scorers());
  }

  @Test
  void aFileThatBringsANewClassResumesAsInMemory(@TempDir Path folder) throws IOException {
    DataFile file = DataFile.at(Files.writeString(folder.resolve("t.csv"), table("", true)));
    PrimalTrainer trainer = new PrimalTrainer(IN_ORDER);
    Model earlier = trainer.fit(file.withClasses("b", "c").read()).model();

    assertSame(
        trainer.resume(earlier, file.streamFor(earlier)),
        trainer.resume(earlier, file.readFor(earlier.schema())));
  }

  @Test
  void aStreamIsEvaluatedAsItsRowsAre() {
    String text = table("", false);
    Dataset rows = file(text).read();
    Model model = new PrimalTrainer(IN_ORDER).fit(rows).model();

    assertThat(Evaluation.of(model, file(text).streamFor(model)).confusion())
        .isEqualTo(Evaluation.of(model, rows).confusion());
  }

  @Test
  void optionsThatRequireAllRowsAreRejected() {
    assertThatThrownBy(() -> new PrimalTrainer(IN_ORDER).fit(file("1,a\n2,b").stream()))
        .hasMessageContaining("only once");
    assertThatThrownBy(
            () ->
                new PrimalTrainer(IN_ORDER.withLearner(new Voted()))
                    .fit(DataFile.sample("and").stream()))
        .hasMessageContaining("memory grows");
  }
}
