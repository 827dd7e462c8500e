package perceptron.report.internal.replay;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import perceptron.core.Dataset;
import perceptron.core.Hyperplane;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.report.internal.Wording;
import perceptron.report.internal.space.Exhibit;

/** A few coordinates of w, in which to draw its path. */
record WeightSpace(Scene.WeightAxes axes, BiFunction<Model, Integer, List<Double>> coordinates) {
  private static final int MOST = 3;

  static WeightSpace of(Exhibit exhibit, BusyRows busy) {
    return exhibit.options().kernel().isLinear() ? ofWeights(exhibit) : ofScores(exhibit, busy);
  }

  private static WeightSpace ofWeights(Exhibit exhibit) {
    List<String> names = exhibit.data().schema().features();
    int d = names.size();
    double[] sizes = new double[d];
    for (Hyperplane each :
        exhibit.model().asLinear().map(LinearModel::learnedHyperplanes).orElse(List.of())) {
      double[] w = each.weights();
      Arrays.setAll(sizes, j -> sizes[j] + Math.abs(w[j]));
    }
    boolean bias = exhibit.options().bias() || d == 1;
    int[] shown =
        IntStream.concat(
                Arrays.stream(Largest.of(d, j -> sizes[j], MOST)),
                IntStream.of(d).filter(j -> bias))
            .toArray();
    String which = exhibit.model().asLinear().isPresent() ? "that end largest" : "that come first";
    return new WeightSpace(
        new Scene.WeightAxes(
            Arrays.stream(shown).mapToObj(j -> j == d ? "b" : "w(" + names.get(j) + ")").toList(),
            d <= MOST ? "" : "Of %s weights, the %s %s.".formatted(Wording.count(d), MOST, which)),
        (model, scorer) -> {
          double[] w =
              Hyperplanes.toAugmented(
                  model.asLinear().orElseThrow().learnedHyperplanes().get(scorer));
          return Arrays.stream(shown).mapToObj(j -> w[j]).toList();
        });
  }

  private static WeightSpace ofScores(Exhibit exhibit, BusyRows busy) {
    Dataset data = exhibit.data();
    int[] rows = busy.busiest(MOST);
    return new WeightSpace(
        new Scene.WeightAxes(
            Arrays.stream(rows).mapToObj(row -> "score of row " + data.rowNumber(row)).toList(),
            "Under a kernel, w is known only by its products with rows. These took the most updates."),
        (model, scorer) ->
            Arrays.stream(rows)
                .mapToObj(row -> model.scores(data.rows().get(row))[scorer])
                .toList());
  }
}
