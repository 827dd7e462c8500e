package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Start;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Winnow;
import perceptron.dual.AutoTrainer;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;

/** Small models of every kind, trained on tables with every kind of column and odd names. */
final class TrainedModels {
  private static final List<String> ODD_NAMES =
      List.of("plain", "a\"b", "two\nlines", "back\\slash", "😀", "否", "a,b", "%s", "</b>", "x1");

  record Trained(Dataset data, Model model) {}

  private TrainedModels() {}

  static Arbitrary<Trained> all() {
    List<Options> recipes = recipes();
    return Arbitraries.randomValue(
        random -> {
          Options options =
              pick(recipes, random).withMaxUpdates(1 + random.nextInt(8)).withMaxEpochs(3);
          boolean binary = options.learner() instanceof Winnow;
          Dataset data = binary || random.nextBoolean() ? libsvm(binary, random) : table(random);
          if (random.nextInt(4) == 0) {
            options = options.withClassWeights(ClassWeights.of(Map.of(data.classes().get(0), 2.5)));
          }
          return new Trained(data, new AutoTrainer(options).fit(data).model());
        });
  }

  private static List<Options> recipes() {
    Learners learners = Learners.installed();
    Options classic = Options.defaults();
    Options averaged = classic.withLearner(learners.named("averaged"));
    Options voted = classic.withLearner(learners.named("voted"));
    List<Options> recipes =
        new ArrayList<>(
            List.of(
                classic.withStandardize(true).withStart(Start.random()),
                classic.withArithmetic(Arithmetic.FLOAT).withBias(false),
                classic.withKernel(new Rbf()).withStandardize(true),
                classic.withKernel(new Polynomial(2)).withMulticlass(Multiclass.JOINT),
                averaged.withMulticlass(Multiclass.JOINT),
                averaged.withKernel(new Rbf()),
                voted.withStart(Start.random()),
                voted.withKernel(new Polynomial(3))));
    learners.all().forEach(learner -> recipes.add(classic.withLearner(learner)));
    return recipes;
  }

  /** Numbers and categories with gaps, and text. */
  private static Dataset table(Random random) {
    List<String> names = IntStream.range(0, 4).mapToObj(j -> pick(ODD_NAMES, random) + j).toList();
    List<String> labels =
        IntStream.range(0, 2 + random.nextInt(3))
            .mapToObj(c -> pick(ODD_NAMES, random) + c)
            .toList();
    StringBuilder text = new StringBuilder(line(names));
    for (int i = 0; i < 8; i++) {
      text.append(
          line(
              List.of(
                  i == 2 ? "" : String.valueOf(random.nextDouble()),
                  i == 3 ? "" : pick(ODD_NAMES, random),
                  pick(List.of("red fox", "Red été", "否 fox"), random) + " word" + i,
                  labels.get(i % labels.size()))));
    }
    return file(text).withHeader(true).withCategories("2").withText("3").withLabel("4").read();
  }

  private static String line(List<String> cells) {
    return String.join(",", cells.stream().map(c -> '"' + c.replace("\"", "\"\"") + '"').toList())
        + "\n";
  }

  private static Dataset libsvm(boolean binary, Random random) {
    int classes = 2 + random.nextInt(2);
    int width = pick(List.of(2, 30), random);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 8; i++) {
      text.append(
          i % classes + " " + random.nextInt(width) + ":" + (binary ? 1 : random.nextDouble()));
      text.append(" " + width + ":1\n");
    }
    return file(text).read();
  }

  private static DataFile file(CharSequence text) {
    return DataFile.from(new ByteArrayInputStream(text.toString().getBytes(UTF_8)), "rows");
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
