package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static perceptron.io.Tables.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Model;
import perceptron.core.OnlineRun;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Trainer;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Winnow;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;

/** A model file omits the words that have no effect. */
class ModelVocabularyTest {
  private static final String PHONE_NUMBER = "5550100";

  private static final Dataset MESSAGES =
      file("spam,win cash now\nham,win cash soon\nspam,now prize\nham,soon 5550100\n")
          .withText("2")
          .read();

  /** Stops before the row with the phone number. */
  private static final Options CYCLIC =
      Options.defaults().withOrder(Order.CYCLIC).withMaxUpdates(2);

  private Path path;

  @BeforeEach
  void choosePath(@TempDir Path directory) {
    path = directory.resolve("m.json");
  }

  static Stream<Named<Options>> recipesThatIgnoreTheNumber() {
    return Stream.concat(
        Learners.installed().all().stream()
            .filter(learner -> !(learner instanceof Winnow))
            .map(learner -> named(learner.name(), CYCLIC.withLearner(learner))),
        Stream.of(
            named("poly", CYCLIC.withKernel(new Polynomial(2))),
            named("standardized", CYCLIC.withStandardize(true))));
  }

  @ParameterizedTest
  @MethodSource("recipesThatIgnoreTheNumber")
  void unusedWordIsOmitted(Options options) throws IOException {
    assertSavingChangesNoResult(options);

    assertThat(Files.readString(path)).doesNotContain(":" + PHONE_NUMBER, '"' + PHONE_NUMBER);
  }

  @Test
  void wordWithAnEffectStays() {
    Stream.of(CYCLIC.withKernel(new Rbf()), CYCLIC.withLearner(new Winnow()))
        .forEach(
            options -> {
              assertSavingChangesNoResult(options);

              assertThat(ModelFile.read(path).schema()).isEqualTo(MESSAGES.schema());
            });
  }

  @Test
  void modelWhoseWeightsAllCancelListsNoWord() {
    Model loaded =
        saveAndLoad(
            new AutoTrainer(CYCLIC).fit(file("a,secret\nb,secret\n").withText("2").read()).model());

    assertThat(loaded.schema().features()).containsExactly("x2:");
    assertThat(loaded.score("secret")).isZero();
  }

  @Test
  void rowsOfTheFullVocabularyAreRefusedWithTheRemedy() {
    Model loaded = saveAndLoad(new AutoTrainer(CYCLIC).fit(MESSAGES).model());

    assertThatThrownBy(() -> loaded.predict(MESSAGES.rows()))
        .hasMessageContaining("data.matchedTo(model.schema()).rows()");
  }

  @Test
  void onlineRunLearnsAnOmittedWordFromABatch() {
    Trainer trainer = new AutoTrainer(CYCLIC);
    Model model = trainer.fit(MESSAGES).model();
    OnlineRun unbroken = trainer.online(model);
    OnlineRun reloaded = trainer.online(saveAndLoad(model));

    unbroken.learn(MESSAGES);
    reloaded.learn(MESSAGES);

    assertThat(reloaded.model()).isEqualTo(unbroken.model());
  }

  private void assertSavingChangesNoResult(Options options) {
    Trainer trainer = new AutoTrainer(options);
    Model model = trainer.fit(MESSAGES).model();

    Model loaded = saveAndLoad(model);

    assertThat(loaded.scores(MESSAGES.matchedTo(loaded.schema()).rows()))
        .isDeepEqualTo(model.scores(MESSAGES.rows()));
    assertThat(loaded.score("you win " + PHONE_NUMBER))
        .isEqualTo(model.score("you win " + PHONE_NUMBER));
    assertThat(Evaluation.of(loaded, MESSAGES).confusion())
        .isDeepEqualTo(Evaluation.of(model, MESSAGES).confusion());
    assertThat(trainer.resume(loaded, MESSAGES).model())
        .isEqualTo(trainer.resume(model, MESSAGES).model());
  }

  private Model saveAndLoad(Model model) {
    ModelFile.write(model, path);
    return ModelFile.read(path);
  }
}
