package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Provenance;
import perceptron.core.Schema;
import perceptron.core.Trainer;
import perceptron.core.internal.model.VocabularyPruner;
import perceptron.dual.AutoTrainer;
import perceptron.io.TrainedModels.Trained;

class ModelPropertiesTest {
  private Path path;

  @BeforeProperty
  void createFile() throws IOException {
    path = Files.createTempFile("model", ".json");
  }

  @AfterProperty
  void deleteFile() throws IOException {
    Files.delete(path);
  }

  @Provide
  Arbitrary<Trained> models() {
    return TrainedModels.all();
  }

  /** Halves of a surrogate pair come both alone and together. */
  @Provide
  Arbitrary<String> names() {
    return Arbitraries.of(
            0, 0x22, 0x5c, 0xa, 0xd, 0x25, 0x75, 0x2028, 0xfeff, 0x1f600, 0xd83d, 0xde00)
        .map(Character::toString)
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1958", tries = 100)
  void aModelComesBackWithItsUsedWordsAndTheSameScores(@ForAll("models") Trained trained) {
    ModelFile.write(trained.model(), path);

    Model loaded = ModelFile.read(path);

    assertThat(loaded).isEqualTo(VocabularyPruner.pruneModel(trained.model()));
    assertThat(loaded.scores(trained.data().matchedTo(loaded.schema()).rows()))
        .isEqualTo(trained.model().scores(trained.data().rows()));
  }

  @Property(seed = "1958", tries = 200)
  void aLoadedModelResumesAsTheOriginalDoes(@ForAll("models") Trained trained) {
    ModelFile.write(trained.model(), path);
    Trainer trainer = new AutoTrainer(trained.model().options().orElseThrow());

    assertThat(trainer.resume(ModelFile.read(path), trained.data()).model())
        .isEqualTo(trainer.resume(trained.model(), trained.data()).model());
  }

  @Property(seed = "1958", tries = 100)
  void aNameComesBackUnlessItIsNotUnicode(@ForAll("names") String name) {
    Schema schema =
        new Schema(
            List.of("a" + name, name + "b", name),
            List.of(
                new Input.Category("a" + name, List.of(name), name),
                new Input.Text(name + "b", List.of(name))),
            name,
            true);
    Options options = Options.defaults().withClassWeights(ClassWeights.of(Map.of(name + "p", 2.0)));
    Model model =
        new LinearModel(
            new Provenance(schema, List.of("n" + name, name + "p"), null, options, List.of()),
            List.of(new Hyperplane(new double[] {0, 1}, 0)));

    if (UTF_8.newEncoder().canEncode(name)) {
      ModelFile.write(model, path);
      assertThat(ModelFile.read(path)).isEqualTo(model);
    } else {
      assertThatThrownBy(() -> ModelFile.write(model, path))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("half of a surrogate pair");
    }
  }

  @Property(seed = "1958", tries = 120, shrinking = ShrinkingMode.OFF)
  void aDamagedFileIsRefusedOrWorks(@ForAll("models") Trained trained, @ForAll long seed)
      throws IOException {
    ModelFile.write(trained.model(), path);
    String sound = Files.readString(path);
    Random random = new Random(seed);
    for (ModelDamage damage : ModelDamage.values()) {
      byte[] damaged = damage.applyTo(sound, random);
      Files.write(path, damaged);
      String what = damage + ": " + new String(damaged, UTF_8);

      Model model;
      try {
        model = ModelFile.read(path);
      } catch (InvalidInputException refusal) {
        assertThat(refusal).as(what).hasMessageContaining(path.toString());
        continue;
      }

      assertThat(damage).as(what).isNotIn(ModelDamage.TRUNCATED, ModelDamage.KEY_DUPLICATED);
      assertWorksOrRefuses(what, () -> predict(model, trained.data()));
      assertWorksOrRefuses(what, () -> resume(model, trained.data()));
    }
  }

  private static void predict(Model model, Dataset data) {
    for (double[] scores : model.scores(data.matchedTo(model.schema()).rows())) {
      assertThat(Model.leading(scores)).isFinite();
      assertThat(model.labelOf(scores)).isIn(model.classes());
    }
  }

  private static void resume(Model model, Dataset data) {
    Options options = model.options().orElse(Options.defaults()).withMaxEpochs(2).withMaxUpdates(5);
    predict(new AutoTrainer(options).resume(model, data).model(), data);
  }

  private static void assertWorksOrRefuses(String what, ThrowingCallable job) {
    Throwable failure = catchThrowable(job);
    if (failure != null && !(failure instanceof InvalidInputException)) {
      throw new AssertionError(what, failure);
    }
  }
}
