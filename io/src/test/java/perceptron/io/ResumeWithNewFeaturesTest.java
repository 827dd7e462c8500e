package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static perceptron.io.Tables.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Arithmetic;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.Input;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Schema;
import perceptron.core.Split;
import perceptron.core.Start;
import perceptron.core.Trainer;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Learners;
import perceptron.core.learners.StepLearner;
import perceptron.core.learners.Visit;
import perceptron.core.learners.Voted;
import perceptron.core.learners.Winnow;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;

class ResumeWithNewFeaturesTest {
  private static final String OLD_TABLE =
      "t,c,y\nwin cash,red,spam\nsee you,blue,ham\nwin now,red,spam\nsee mum,red,ham\n";
  private static final String NEW_TABLE =
      "t,c,y\ncrypto,green,spam\nlunch,green,ham\nbonus you,amber,spam\npay,?,bill\n";
  private static final String OLD_INDICES = "1 1:1\n-1 3:1\n";
  private static final String NEW_INDICES = "1 2:1\n-1 4:1\n1 9:1\n-1 7:1\n";
  private static final Options BRIEF = Options.defaults().withMaxEpochs(30);

  static Stream<Named<Options>> recipes() {
    Options averaged = BRIEF.withLearner(new Averaged());
    Stream<Named<Options>> learners =
        Learners.installed().all().stream()
            // Its threshold is the number of features that it started with.
            .filter(learner -> !(learner instanceof Winnow))
            .map(learner -> named(learner.name(), BRIEF.withLearner(learner)));
    return Stream.concat(
        learners,
        Stream.of(
            named("joint", averaged.withMulticlass(Multiclass.JOINT)),
            named("rbf", averaged.withKernel(Rbf.ofGamma(0.5))),
            named("voted poly", BRIEF.withLearner(new Voted()).withKernel(new Polynomial(2)))));
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void equalsARunThatHadEveryFeatureFromTheStart(Options options) {
    Trainer trainer = new AutoTrainer(options);
    for (List<String> texts :
        List.of(List.of(OLD_TABLE, NEW_TABLE), List.of(OLD_INDICES, NEW_INDICES))) {
      Dataset oldRows = open(texts.get(0)).read();
      Model earlier = trainer.fit(oldRows).model();
      Dataset newRows = open(texts.get(1)).readToResume(earlier);
      Model wide = trainer.fit(oldRows.matchedTo(newRows.schema())).model();
      Model expected = trainer.resume(wide, newRows).model();

      assertThat(trainer.resume(earlier, newRows).model()).isEqualTo(expected);
      assertThat(trainer.resume(earlier, open(texts.get(1)).read()).model()).isEqualTo(expected);
      assertThat(Evaluation.countErrors(expected, newRows))
          .isLessThan(Evaluation.countErrors(earlier, newRows));
    }
  }

  @Test
  void keepsTheFillsAndSpellingsAndNotesTheNewFeatures() {
    List<String> notes = new ArrayList<>();
    Model earlier = train("u,c,y\n1,True,a\n3,True,b\n", BRIEF);

    Dataset rows =
        file("c,u,y\nTRUE,?,a\nFALSE,9,b\nFALSE,9,b\n?,9,a\n")
            .withNotes(notes::add)
            .readToResume(earlier);

    assertThat(rows.schema().features()).containsExactly("u", "c=FALSE", "c=True");
    assertThat(Tables.rows(rows)).isEqualTo("2 0 1 a / 9 1 0 b / 9 1 0 b / 9 0 1 a");
    assertThat(notes).contains("t.csv adds 1 feature to the model. The first is \"c=FALSE\".");
  }

  @Test
  void winnowStartsANewWeightAt1AndKeepsItsThreshold() {
    Options winnow = BRIEF.withLearner(new Winnow());
    LinearModel earlier = (LinearModel) train(OLD_INDICES, winnow);

    LinearModel resumed = (LinearModel) resume(earlier, "1 5:1\n-1 4:1\n");

    assertThat(earlier.weights()).containsExactly(4, 1, 1);
    assertThat(resumed.weights()).containsExactly(4, 1, 1, 1, 4);
    assertThat(resumed.bias()).isEqualTo(-3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void standardizedModelLearnsNewAndFormerlyConstantFeatures(boolean hasKernel) {
    Options standardized = BRIEF.withStandardize(true);
    Model earlier =
        train(OLD_INDICES, hasKernel ? standardized.withKernel(new Rbf()) : standardized);

    Model resumed = resume(earlier, "1 2:8\n-1 4:6\n1 2:8\n-1 4:6\n");

    assertThat(resumed.scaling().orElseThrow().means()).containsExactly(0.5, 0, 0.5, 0);
    assertThat(resumed.scaling().orElseThrow().deviations())
        .containsExactly(0.5, StrictMath.hypot(4, 4), 0.5, StrictMath.hypot(3, 3));
    assertThat(resumed.predict(0, 8, 0, 0)).isEqualTo("1");
    assertThat(resumed.predict(0, 0, 0, 6)).isEqualTo("-1");
  }

  @Test
  void givenStartIsExtendedToo() {
    Trainer trainer = new PrimalTrainer(BRIEF.withStart(Start.at(new double[] {1, 2, 3}, 4)));
    Model earlier = trainer.fit(file(OLD_INDICES).read()).model();

    Model resumed = trainer.resume(earlier, file("1 4:1\n").read()).model();

    assertThat(resumed.options().orElseThrow().start())
        .isEqualTo(Start.at(new double[] {1, 2, 3, 0}, 4));
  }

  @Test
  void indicesKeepTheModelsBaseAndItsChoiceOfFeatures() {
    Model fromZero = train("1 0:1\n-1 1:1\n", BRIEF);
    Model chosen = new PrimalTrainer().fit(file(OLD_INDICES).withFeatures("1", "3").read()).model();

    assertThat(file("1 2:5\n").read().extending(fromZero.schema()).row(0)).containsExactly(0, 0, 5);
    assertThat(file("1 2:5\n").readToResume(fromZero).row(0)).containsExactly(0, 0, 5);
    assertThat(resume(fromZero, "1 0:1\n").schema()).isEqualTo(Schema.unnamed(0, 2));
    assertThat(resume(chosen, NEW_INDICES).schema()).isEqualTo(chosen.schema());
    assertThatThrownBy(() -> resume(train(OLD_INDICES, BRIEF), "1 0:1 5:1\n"))
        .hasMessageContaining("count from 1");
  }

  @Test
  void splitKeepsTheModelsWordsAndTakesNewOnesFromTheTrainingRows() {
    Model earlier = train(OLD_TABLE, BRIEF);

    Split split =
        Split.last(file("t,c,y\nlunch,red,ham\ncash secret,?,spam\n").readToResume(earlier), 1);

    assertThat(split.test().schema().features()).contains("t:lunch").doesNotContain("t:secret");
    assertThat(split.test().rows().get(0))
        .isEqualTo(split.test().schema().encode(Map.of("t", "cash", "c", "red")));
    assertThat(split.test().rows().nonZeros()).isEqualTo(2);
  }

  @Test
  void version1ModelLearnsWordsOfItsOwnTokenizer() {
    Model earlier =
        ModelFile.read(Path.of("src/test/resources/perceptron/io/version1/linear-text.json"));

    Model resumed = resume(earlier, "text,member,floor,mood\nห่วยมาก,True,1,bad\n");

    assertThat(((Input.Text) resumed.schema().inputs().get(0)).words())
        .hasSize(14)
        .contains("ห่วยมาก");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void streamGivesTheModelOfRowsInMemory(boolean standardize, @TempDir Path directory)
      throws IOException {
    Options options =
        BRIEF
            .withLearner(new Averaged())
            .withOrder(Order.CYCLIC)
            .withArithmetic(Arithmetic.FLOAT)
            .withStandardize(standardize);
    PrimalTrainer trainer = new PrimalTrainer(options);
    for (List<String> texts :
        List.of(List.of(OLD_TABLE, NEW_TABLE), List.of(OLD_INDICES, NEW_INDICES))) {
      Model earlier = train(texts.get(0), options);
      DataFile file = DataFile.at(Files.writeString(directory.resolve("new"), texts.get(1)));
      Model expected = resume(earlier, texts.get(1));

      assertThat(trainer.resume(earlier, file.streamFor(earlier)).model().scorers())
          .isEqualTo(expected.scorers());
      Model piped =
          new PrimalTrainer(options.withMaxEpochs(1))
              .resume(earlier, file(texts.get(1)).streamFor(earlier))
              .model();
      assertThat(piped.schema()).isEqualTo(expected.schema());
      double[] weights = ((LinearModel) piped).hyperplanes().get(0).weights();
      String feature = texts.get(0).equals(OLD_TABLE) ? "c=green" : "x4";
      assertThat(weights[piped.schema().features().indexOf(feature)]).isNotZero();
    }
  }

  @Test
  void memoryOfUnknownLayoutIsRefusedOnlyIfItMayFollowTheFeatures() {
    Model perFeature = train(OLD_INDICES, BRIEF.withLearner(new Counting(true)));
    Model scalar = train(OLD_INDICES, BRIEF.withLearner(new Counting(false)));

    assertThatThrownBy(() -> resume(perFeature, NEW_INDICES))
        .hasMessageContainingAll("add 6 features", "counting", "\"counts\"", "MemoryRemapper");
    assertThat(resume(perFeature, OLD_INDICES).schema().features()).hasSize(3);
    assertThat(resume(scalar, NEW_INDICES).schema().features()).hasSize(9);
  }

  private record Counting(boolean perFeature) implements StepLearner {
    @Override
    public String name() {
      return "counting";
    }

    @Override
    public String summary() {
      return "counts its updates";
    }

    @Override
    public double step(Visit visit) {
      visit.memory().array("counts", perFeature ? visit.x().dimension() : 1)[0]++;
      return 1;
    }
  }

  private static DataFile open(String text) {
    return text.startsWith("t,") ? file(text).withText("t") : file(text);
  }

  private static Model train(String text, Options options) {
    return new AutoTrainer(options).fit(open(text).read()).model();
  }

  private static Model resume(Model earlier, String text) {
    return new AutoTrainer(earlier.options().orElseThrow())
        .resume(earlier, file(text).readToResume(earlier))
        .model();
  }
}
