package perceptron.io.internal;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Ballot;
import perceptron.core.Checkpoint;
import perceptron.core.Expansion;
import perceptron.core.Hyperplane;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.KernelModel;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Row;
import perceptron.core.Scaling;
import perceptron.core.SupportModel;
import perceptron.core.VotedModel;
import perceptron.core.internal.util.LazyList;
import perceptron.dual.Polynomial;
import perceptron.dual.Rbf;

/**
 * Turns a model into the keys of a model file, for {@link JsonOutput}. {@link ModelReader} is its
 * inverse.
 */
public final class ModelWriter {
  private ModelWriter() {}

  public static void addTo(Map<String, @Nullable Object> json, Model model) {
    Stream.of(model.classes(), model.schema().features(), model.schema().columns())
        .forEach(names -> names.forEach(ModelWriter::loadable));
    json.put("kind", kindOf(model));
    json.put("classes", model.classes());
    json.put("features", model.schema().features());
    if (model instanceof LinearModel linear) {
      json.putAll(of(linear.hyperplanes()));
    }
    json.put("label", model.schema().label());
    json.put("columns", model.schema().columns());
    json.put("named", model.schema().named());
    json.put(
        "inputs",
        model.schema().isPlain() ? null : lazily(model.schema().inputs(), ModelWriter::of));
    json.put("scaling", model.scaling().map(scaling -> of(scaling, model)).orElse(null));
    json.put("options", model.options().map(OptionsJson::write).orElse(null));
    if (model instanceof SupportModel kept) {
      json.put("kernel", of(kept.kernel()));
      json.put("support", new LazyList<>(kept.support().size(), i -> of(kept.support().get(i))));
    }
    if (model instanceof KernelModel kernel) {
      json.put("expansions", lazily(kernel.expansions(), ModelWriter::of));
    } else if (model instanceof VotedModel voted) {
      json.put("ballots", lazily(voted.ballots(), ModelWriter::of));
    }
    json.put("checkpoints", lazily(model.provenance().checkpoints(), ModelWriter::of));
  }

  /** Only the item that is being written is ever copied. */
  private static <T, R> List<R> lazily(List<T> items, Function<T, R> toJson) {
    return new LazyList<>(items.size(), k -> toJson.apply(items.get(k)));
  }

  /** What could not be loaded is not saved. */
  private static String loadable(String name) {
    if (name.length() > ModelRoom.LONGEST_NAME) {
      throw new InvalidInputException(
          "A model file cannot hold a name of over %s characters. Shorten the class, column or category."
              .formatted(ModelRoom.LONGEST_NAME));
    }
    if (name.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw new InvalidInputException(
          "A model file cannot hold the name \"%s\", which has half of a surrogate pair. Rename it."
              .formatted(name));
    }
    return name;
  }

  private static String kindOf(Model model) {
    if (model instanceof LinearModel || model instanceof KernelModel) {
      return model instanceof LinearModel ? "linear" : "kernel";
    }
    if (model instanceof VotedModel) {
      return "voted";
    }
    throw new InvalidInputException(
        "A model file cannot hold a " + model.getClass().getName() + ".");
  }

  private static Map<String, @Nullable Object> of(Input input) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("column", input.column());
    if (input instanceof Input.Numeric numeric) {
      json.put("kind", "numeric");
      json.put("fill", numeric.fill().orElse(Double.NaN));
    } else if (input instanceof Input.Category category) {
      json.put("kind", "category");
      json.put("fill", loadable(category.fill()));
      json.put("values", category.values());
    } else if (input instanceof Input.Text text) {
      json.put("kind", "text");
      json.put("tokenizer", text.tokenizer().toString());
      json.put("words", text.words());
    }
    return json;
  }

  private static Map<String, @Nullable Object> of(Scaling scaling, Model model) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("means", scaling.means());
    json.put("deviations", scaling.deviations());
    if (model instanceof LinearModel linear) {
      json.putAll(of(linear.learnedHyperplanes()));
    }
    return json;
  }

  /** Of several hyperplanes, each key holds a list with an entry for each. */
  public static Map<String, @Nullable Object> of(List<Hyperplane> hyperplanes) {
    List<double[]> weights = lazily(hyperplanes, Hyperplane::weights);
    List<Double> biases = lazily(hyperplanes, Hyperplane::bias);
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("weights", hyperplanes.size() == 1 ? weights.get(0) : weights);
    json.put("bias", hyperplanes.size() == 1 ? biases.get(0) : biases);
    return json;
  }

  public static JsonObject of(Kernel kernel) {
    if (!(kernel.isLinear() || kernel instanceof Polynomial || kernel instanceof Rbf)) {
      throw new InvalidInputException(
          "A model file holds no code, so it cannot hold a kernel of your own. It takes linear, poly and rbf.");
    }
    JsonObject json = new JsonObject();
    json.addProperty("name", kernel.name());
    json.add("parameters", Json.numbers(kernel.parameters()));
    return json;
  }

  private static Map<String, @Nullable Object> of(Row row) {
    int[] nonZeros = IntStream.range(0, row.stored()).filter(k -> row.value(k) != 0).toArray();
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    if (2 * nonZeros.length < row.dimension()) {
      json.put("columns", Arrays.stream(nonZeros).mapToDouble(row::column).toArray());
      json.put("values", Arrays.stream(nonZeros).mapToDouble(row::value).toArray());
    } else {
      json.put("values", row.toArray());
    }
    return json;
  }

  private static Map<String, @Nullable Object> of(Expansion expansion) {
    Map<String, @Nullable Object> json = terms(expansion.rows(), expansion.coefficients());
    json.put("bias", expansion.bias());
    return json;
  }

  private static Map<String, @Nullable Object> of(Ballot ballot) {
    Map<String, @Nullable Object> json = terms(ballot.rows(), ballot.coefficients());
    json.put("votes", Arrays.stream(ballot.votes()).asDoubleStream().toArray());
    json.put("hasBias", ballot.hasBias());
    json.put("start", ballot.start().map(start -> of(List.of(start))).orElse(null));
    return json;
  }

  private static Map<String, @Nullable Object> terms(int[] rows, double[] coefficients) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("rows", Arrays.stream(rows).asDoubleStream().toArray());
    json.put("coefficients", coefficients);
    return json;
  }

  private static Map<String, @Nullable Object> of(Checkpoint checkpoint) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("form", checkpoint.form().toString());
    json.put("epochs", checkpoint.epochs());
    json.put("visits", checkpoint.visits());
    json.put("converged", checkpoint.converged());
    json.put("mirrored", checkpoint.mirrored());
    json.put("states", lazily(checkpoint.states(), ModelWriter::of));
    return json;
  }

  private static Map<String, @Nullable Object> of(Checkpoint.State state) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    state.names().forEach(name -> json.put(name, state.get(name)));
    return json;
  }
}
