package perceptron.io.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.InvalidInputException;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Learners;
import perceptron.core.learners.Parameter;

/** Training options as JSON, less the kernel, which a model keeps for itself. */
final class OptionsJson {
  private OptionsJson() {}

  static Map<String, @Nullable Object> write(Options options) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("learner", options.learner().name());
    json.put("parameters", options.parameters());
    json.put("multiclass", options.multiclass().toString());
    if (options.classWeights().balanced()) {
      json.put("classWeights", "balanced");
    } else {
      json.put("classWeights", options.classWeights().byLabel());
    }
    json.put("order", options.order().toString());
    json.put("ties", options.ties().toString());
    json.put("rate", options.rate());
    if (options.start() instanceof Start.At given) {
      json.put("start", ModelWriter.of(List.of(given.hyperplane())));
    } else {
      json.put("start", options.start() instanceof Start.Random ? "random" : "zero");
    }
    json.put("bias", options.bias());
    json.put("standardize", options.standardize());
    json.put("arithmetic", options.arithmetic().toString());
    json.put("maxEpochs", Json.whole(options.maxEpochs()));
    json.put("maxUpdates", Json.whole(options.maxUpdates()));
    json.put("seed", options.seed());
    return json;
  }

  static Options read(JsonFields json, Learners learners) {
    Options options =
        withLearner(json.string("learner"), json.object("parameters").asNumbers(), learners)
            .withMulticlass(json.oneOf("multiclass", Multiclass.values()))
            .withClassWeights(classWeights(json))
            .withOrder(json.oneOf("order", Order.values()))
            .withTies(json.oneOf("ties", Ties.values()))
            .withRate(json.number("rate"))
            .withStart(start(json))
            .withBias(json.bool("bias"))
            .withStandardize(json.bool("standardize"))
            .withArithmetic(json.oneOf("arithmetic", Arithmetic.values()))
            .withSeed(json.whole("seed"));
    if (!json.isNull("maxEpochs")) {
      options = options.withMaxEpochs(json.whole("maxEpochs"));
    }
    return json.isNull("maxUpdates") ? options : options.withMaxUpdates(json.whole("maxUpdates"));
  }

  private static Options withLearner(String name, Map<String, Double> values, Learners learners) {
    if (values.size() > ModelRoom.MOST_PARAMETERS) {
      throw new InvalidInputException(
          "Its learner has over %s parameters, which is the limit."
              .formatted(ModelRoom.MOST_PARAMETERS));
    }
    Learner learner =
        learners
            .find(name)
            .filter(
                found ->
                    Options.defaults()
                        .withLearner(found)
                        .parameters()
                        .keySet()
                        .equals(values.keySet()))
            .orElseGet(() -> new Absent(name, List.copyOf(values.keySet())));
    return Options.defaults().withLearner(learner).withParameters(values);
  }

  /** Stands in for a plug-in that is not at hand, which only further training needs. */
  private record Absent(String name, List<String> parameterNames) implements Learner {
    @Override
    public String summary() {
      return "not installed";
    }

    @Override
    public List<Parameter> parameters() {
      return parameterNames.stream()
          .map(each -> Parameter.of(each, "", Parameter.Range.ANY, 0))
          .toList();
    }

    @Override
    public void check(Options options) {
      throw new InvalidInputException(
          "The model's learner, %s, is not installed. To train on, give the jar that made it as a plug-in."
              .formatted(name));
    }
  }

  private static ClassWeights classWeights(JsonFields options) {
    if (options.isObject("classWeights")) {
      return ClassWeights.of(options.object("classWeights").asNumbers());
    }
    options.require("classWeights", "balanced");
    return ClassWeights.BALANCED;
  }

  private static Start start(JsonFields options) {
    if (options.isObject("start")) {
      return new Start.At(ModelReader.hyperplane(options.object("start")));
    }
    return options.oneOf("start", "zero", "random").equals("zero") ? Start.zero() : Start.random();
  }
}
