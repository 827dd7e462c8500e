package perceptron.core.internal.training;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Scaling;
import perceptron.core.Schema;
import perceptron.core.Start;
import perceptron.core.internal.model.ModelRemapper;

/** Prepares a resumed run, whose model gains the new categories, words and indices of its rows. */
public final class Resumption {
  private Resumption() {}

  public static TrainingData prepareData(Model previous, Dataset data, Options options) {
    Options checked = checkOptions(previous, options);
    Dataset rows = data.extending(previous.schema());
    return new TrainingData(
        rows, checked, extendModel(previous, rows.schema(), () -> Scaling.of(rows)));
  }

  public static StreamTraining prepareStream(Model previous, DataStream source, Options options) {
    Options checked = checkOptions(previous, options);
    DataStream stream = source.withNewFeatures();
    Schema schema = previous.schema().extendedWith(stream.schema());
    Supplier<Scaling> scalingOfRows =
        stream.repeats() ? () -> Scaling.of(new MatchedStream(stream, schema)) : null;
    return new StreamTraining(stream, checked, extendModel(previous, schema, scalingOfRows));
  }

  /** Returns the options without their start, which has the width of the model's old schema. */
  private static Options checkOptions(Model previous, Options options) {
    return InitialState.resume(previous, options).options().withStart(Start.zero());
  }

  /**
   * The model in a schema that extends its own.
   *
   * @param scalingOfRows of the new rows in that schema; null if they can be read only once
   */
  static Model extendModel(Model model, Schema schema, @Nullable Supplier<Scaling> scalingOfRows) {
    if (schema.equals(model.schema()) && !hasConstantFeature(model)) {
      return model;
    }
    ModelRemapper remapper = new ModelRemapper(model, schema);
    Scaling scaling = remapper.remapScaling();
    if (scaling == null) {
      return remapper.remapModel(null);
    }
    return remapper.remapModel(
        scalingOfRows == null
            ? leaveNewFeaturesUnscaled(scaling, remapper)
            : scaleConstantFeatures(scaling, scalingOfRows.get()));
  }

  private static boolean hasConstantFeature(Model model) {
    return model.scaling().stream()
        .flatMapToDouble(scaling -> Arrays.stream(scaling.deviations()))
        .anyMatch(deviation -> deviation == 0);
  }

  /**
   * A feature of deviation 0 could never be learned, so it gets the new rows' root mean square
   * distance from its mean. That mean stays, and with it the score of each previous row.
   */
  private static Scaling scaleConstantFeatures(Scaling saved, Scaling observed) {
    double[] means = saved.means();
    double[] deviations = saved.deviations();
    double[] observedMeans = observed.means();
    double[] observedDeviations = observed.deviations();
    boolean areTrainingRows =
        IntStream.range(0, means.length)
            .filter(j -> deviations[j] > 0)
            .allMatch(j -> means[j] == observedMeans[j] && deviations[j] == observedDeviations[j]);
    if (areTrainingRows) {
      return observed; // Restores the scaling of the words that a model file omitted.
    }
    Arrays.setAll(
        deviations,
        j ->
            deviations[j] > 0
                ? deviations[j]
                : StrictMath.hypot(observedDeviations[j], observedMeans[j] - means[j]));
    return new Scaling(means, deviations);
  }

  private static Scaling leaveNewFeaturesUnscaled(Scaling saved, ModelRemapper remapper) {
    double[] deviations = saved.deviations();
    Arrays.setAll(deviations, j -> remapper.isNewFeature(j) ? 1 : deviations[j]);
    return new Scaling(saved.means(), deviations);
  }

  /** A stream whose batches are matched to another schema. */
  private record MatchedStream(DataStream source, Schema schema) implements DataStream {
    @Override
    public List<String> classes() {
      return source.classes();
    }

    @Override
    public boolean repeats() {
      return source.repeats();
    }

    @Override
    public void read(Predicate<Dataset> reader) {
      source.read(batch -> reader.test(batch.matchedTo(schema)));
    }
  }
}
