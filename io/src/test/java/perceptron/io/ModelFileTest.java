package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.PrimalTrainer;
import perceptron.core.Schema;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.internal.util.LazyList;
import perceptron.core.learners.Averaged;
import perceptron.core.learners.Voted;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Polynomial;
import perceptron.dual.Projectron;
import perceptron.dual.Rbf;

class ModelFileTest {
  private static final String BOOK =
      """
      {
        "format": "perceptron-model",
        "version": 2,
        "kind": "linear",
        "classes": ["-1","+1"],
        "features": ["x1","x2"],
        "weights": [1,1],
        "bias": -3,
        "label": "y",
        "columns": ["x1","x2","y"],
        "named": true,
        "inputs": [{"column":"x1","kind":"numeric","fill":2.6666666666666665},{"column":"x2","kind":"numeric","fill":2.3333333333333335}],
        "scaling": null,
        "options": {
          "learner": "classic",
          "parameters": {},
          "multiclass": "one-vs-rest",
          "classWeights": {},
          "order": "cyclic",
          "ties": "mistake",
          "rate": 1,
          "start": "zero",
          "bias": true,
          "standardize": false,
          "arithmetic": "exact",
          "maxEpochs": null,
          "maxUpdates": null,
          "seed": 1
        },
        "checkpoints": [{"form":"primal","epochs":6,"visits":18,"converged":true,"mirrored":false,"states":[{"weights":[1,1,-3]}]}]
      }
      """;

  private Path path;

  @BeforeEach
  void choosePath(@TempDir Path folder) {
    path = folder.resolve("m.json");
  }

  private static LinearModel train(String sample, Options options) {
    return new PrimalTrainer(options).fit(DataFile.sample(sample).read()).linearModel();
  }

  @Test
  void currentVersionLooksLikeThisAndOpens() throws IOException {
    LinearModel model = train("book", Options.defaults());

    ModelFile.write(model, path);

    assertThat(Files.readString(path)).isEqualTo(BOOK);
    assertThat(ModelFile.read(path)).isEqualTo(model);
  }

  @Test
  void everyOptionAndTheScalingComeBackInAnyLocale() {
    Options options =
        Options.defaults()
            .withOrder(Order.SHUFFLED_ONCE)
            .withTies(Ties.POSITIVE)
            .withRate(0.1)
            .withBias(false)
            .withStandardize(true)
            .withArithmetic(Arithmetic.FLOAT)
            .withMaxEpochs(7)
            .withMaxUpdates(Long.MAX_VALUE)
            .withSeed(Long.MIN_VALUE + 1);
    Locale usual = Locale.getDefault();
    for (Start start : List.of(Start.random(), Start.at(new Random(1).doubles(60).toArray(), 0))) {
      LinearModel model = train("sonar", options.withStart(start));
      try {
        Locale.setDefault(Locale.GERMANY);
        ModelFile.write(model, path);
        Locale.setDefault(Locale.US);

        assertThat(ModelFile.read(path)).isEqualTo(model);
      } finally {
        Locale.setDefault(usual);
      }
    }
  }

  @Test
  void anyDoubleAndAnyLabelKeepEveryBit() {
    double[] weights =
        DoubleStream.concat(
                DoubleStream.of(
                    -0.0,
                    Double.MIN_VALUE,
                    Double.MAX_VALUE,
                    Double.parseDouble("2e23"),
                    1e15,
                    0x1p53,
                    0x1p63),
                new Random(1958)
                    .longs(5000)
                    .mapToDouble(Double::longBitsToDouble)
                    .filter(Double::isFinite))
            .toArray();
    LinearModel model =
        new LinearModel(
            Schema.unnamed(weights.length),
            List.of("否 \"\\\n", "</b>"),
            new Hyperplane(weights, -0.0));

    ModelFile.write(model, path);

    assertThat(ModelFile.read(path)).isEqualTo(model);
  }

  static Stream<Options> otherKinds() {
    Options few = Options.defaults().withMaxUpdates(3).withOrder(Order.SHUFFLED);
    return Stream.of(
        few.withStandardize(true)
            .withLearner(new Averaged())
            .withClassWeights(ClassWeights.BALANCED),
        few.withLearner(new Voted()).withStart(Start.random()),
        few.withKernel(new Polynomial(2)).withMulticlass(Multiclass.JOINT),
        few.withKernel(new Rbf())
            .withLearner(new Projectron())
            .withClassWeights(ClassWeights.of(Map.of("b", 2.5))));
  }

  /** Three classes, and mostly zeros, so that support rows are stored sparsely. */
  private static final Dataset THREE =
      Dataset.of(
          new double[][] {{1, 0, 0}, {0, 2, 0}, {0, 0, 0.5}, {0, 0, 0}},
          List.of("a", "b", "c", "c"));

  @ParameterizedTest
  @MethodSource("otherKinds")
  void eachKindOfModelComesBack(Options options) {
    Model model = new AutoTrainer(options).fit(THREE).model();

    ModelFile.write(model, path);

    assertThat(ModelFile.read(path)).isEqualTo(model);
    assertThat(ModelFile.read(path).scores(THREE.rows())).isEqualTo(model.scores(THREE.rows()));
  }

  @ParameterizedTest
  @MethodSource("otherKinds")
  void damageToAnyNumberIsRefusedOrLeavesAModelThatWorks(Options options) throws IOException {
    ModelFile.write(new AutoTrainer(options).fit(THREE).model(), path);
    String sound = Files.readString(path);
    int refused = 0;
    for (MatchResult number :
        Pattern.compile("(?<=[:,\\[] ?)-?[0-9][0-9.E-]*").matcher(sound).results().toList()) {
      for (String damage : List.of("-1", "7", "3e9", "1,1", "[]")) {
        Files.writeString(
            path, sound.substring(0, number.start()) + damage + sound.substring(number.end()));
        try {
          Model model = ModelFile.read(path);
          assertThat(model.predict(1, 1, 1)).isIn(THREE.classes());
          new AutoTrainer(model.options().orElseThrow().withMaxUpdates(3)).resume(model, THREE);
        } catch (InvalidInputException clear) {
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  @Test
  void aKernelOfOnesOwnIsRefusedAndTheOldFileKept() throws IOException {
    Files.writeString(path, BOOK);
    Model model =
        new AutoTrainer(Options.defaults().withKernel((a, b) -> a[0] * b[0]).withMaxEpochs(1))
            .fit(THREE)
            .model();

    assertThatThrownBy(() -> ModelFile.write(model, path)).hasMessageContaining("holds no code");
    assertThat(path).hasContent(BOOK);
  }

  @Test
  void aFileCutShortAnywhereIsRefused() throws IOException {
    for (int length = 0; length < BOOK.strip().length(); length++) {
      Files.writeString(path, BOOK.substring(0, length));

      assertThatThrownBy(() -> ModelFile.read(path))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("m.json is damaged");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [1,1]            | [1]              | number of weights (1)
          [1,1]            | [1,null]         | "weights" must be a list of numbers
          [1,1]            | [1,"1"]          | "weights" must be a list of numbers
          [1,1]            | [1,1e999]        | must be finite
          [1,1]            | [1,NaN]          | breaks at line 7
          "bias": -3       | "bais": -3       | no "bias"
          "bias": -3       | "label": "y"     | "label" twice
          "visits":18      | "visits":1e15    | "visits" must be a whole number
          "+1"             | "-1"             | two different classes
          ["x1","x2"]      | ["x1","x9"]      | do not give its features
          cyclic           | sideways         | "order" must be one of
          "rate": 1        | "rate": 0        | rate must be
          linear           | forest           | "kind" must be one of
          perceptron-model | something-else   | not a model file
          "version": 2     | "version": 0     | "version" must be at least 1
          "version": 2     | "version": 3     | Upgrade
          "seed": 1        | "seed": 1}}{{    | breaks at line 28
          """)
  void eachKindOfDamageIsNamed(String sound, String damaged, String message) throws IOException {
    Files.writeString(path, BOOK.replace(sound, damaged));

    assertThatThrownBy(() -> ModelFile.read(path))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("m.json", message);
  }

  @Test
  void anEditThatPredictionWouldIgnoreIsRefused() throws IOException {
    ModelFile.write(train("book", Options.defaults().withStandardize(true)), path);
    Files.writeString(path, Files.readString(path).replaceFirst("\"bias\": [^,]*", "\"bias\": 99"));

    assertThatThrownBy(() -> ModelFile.read(path)).hasMessageContaining("disagree");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void numberedFeaturesComeBackWithoutTheirNamesBeingStored(int first) {
    Schema schema = Schema.unnamed(first, 3);
    ModelFile.write(modelOf(schema), path);

    Schema loaded = ModelFile.read(path).schema();

    assertThat(loaded).isEqualTo(schema);
    assertThat(loaded.features()).isInstanceOf(LazyList.class);
  }

  @Test
  void aSchemaThatOnlyLooksNumberedStaysAsItWas() {
    List<Input> inputs = Schema.unnamed(2).inputs();
    for (Schema schema :
        List.of(
            Schema.of(List.of("x1", "x2"), "y"),
            Schema.of(List.of("x01", "x2", "x3"), "y"),
            new Schema(List.of("y", "x1", "x2"), inputs, "y", false),
            new Schema(List.of("x1", "x2", "x3", "y"), inputs, "y", false),
            new Schema(List.of("x1", "x2", "x3"), inputs, "x3", false))) {
      ModelFile.write(modelOf(schema), path);

      assertThat(ModelFile.read(path).schema()).isEqualTo(schema);
    }
  }

  @Test
  void theLongestNameThatIsSavedIsLoaded() {
    String longest = "\0".repeat(1_000_000);
    Model model = modelOf(Schema.of(List.of(longest), "y"));
    Model tooLong = modelOf(Schema.of(List.of(longest + "a"), "y"));

    ModelFile.write(model, path);

    assertThatThrownBy(() -> ModelFile.write(tooLong, path))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("over 1000000 characters");
    assertThat(ModelFile.read(path)).isEqualTo(model);
  }

  private static Model modelOf(Schema schema) {
    return new LinearModel(
        schema, List.of("a", "b"), new Hyperplane(new double[schema.features().size()], 1));
  }
}
