package perceptron.report.internal.playground;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Order;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;
import perceptron.io.DataFile;
import perceptron.report.internal.FormChoice;
import perceptron.report.internal.replay.Scene;
import perceptron.theory.Generators;

/** What the page offers, which is written into it. */
record Choices(
    Map<String, Table> presets,
    List<String> learners,
    List<String> forms,
    List<String> kernels,
    List<String> orders,
    List<Scene.Style> styles,
    int mostFileBytes,
    String tooLarge) {

  static Choices of(Learners learners) {
    Map<String, Table> presets = new LinkedHashMap<>();
    presets.put("Book", Table.of(DataFile.sample("book").read()));
    presets.put("AND", Table.of(DataFile.sample("and").read()));
    presets.put("XOR", Table.of(DataFile.sample("xor").read()));
    presets.put(
        "Iris",
        Table.of(
            DataFile.sample("iris")
                .withClasses("Iris-setosa", "Iris-versicolor")
                .withFeatures("1", "2")
                .read()));
    presets.put("Circles", Table.of(Generators.circles(200, 1)));
    return new Choices(
        presets,
        learners.all().stream().map(Learner::name).toList(),
        Stream.of(FormChoice.values()).map(FormChoice::toString).toList(),
        Kernels.NAMES,
        Stream.of(Order.values()).map(Order::toString).toList(),
        IntStream.range(0, Request.MOST_CLASSES).mapToObj(c -> Scene.Style.of("", c)).toList(),
        Upload.MOST_BYTES,
        Upload.TOO_LARGE);
  }
}
