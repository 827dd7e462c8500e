package perceptron.io.internal;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import perceptron.core.Ballot;
import perceptron.core.Checkpoint;
import perceptron.core.Expansion;
import perceptron.core.Form;
import perceptron.core.Hyperplane;
import perceptron.core.Input;
import perceptron.core.InvalidInputException;
import perceptron.core.Kernel;
import perceptron.core.KernelModel;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Options;
import perceptron.core.Provenance;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.Scaling;
import perceptron.core.Schema;
import perceptron.core.Tokenizer;
import perceptron.core.VotedModel;
import perceptron.core.internal.data.RowBuffer;
import perceptron.core.internal.util.Validation;
import perceptron.core.learners.Learners;
import perceptron.dual.Kernels;

/** Makes a model of the keys that {@link ModelWriter} wrote, in this or an earlier version. */
public final class ModelReader {
  /** What a schema holds for a name, besides its characters, and what checking it takes. */
  private static final int BYTES_PER_NAME = 64;

  private ModelReader() {}

  public static Model read(JsonFields json, long version, Learners learners, ModelRoom room) {
    String kind = json.oneOf("kind", "linear", "kernel", "voted");
    Kernel kernel = kind.equals("linear") ? Kernel.linear() : kernel(json.object("kernel"));
    JsonFields scaling = json.isNull("scaling") ? null : json.object("scaling");
    Options options =
        json.isNull("options")
            ? null
            : OptionsJson.read(json.object("options"), learners).withKernel(kernel);
    List<Checkpoint> checkpoints = json.objects("checkpoints", ModelReader::checkpoint);
    Provenance provenance =
        new Provenance(
            schema(json, version, room),
            json.strings("classes"),
            scaling == null
                ? null
                : new Scaling(scaling.numbers("means"), scaling.numbers("deviations")),
            options,
            version == 1 && options != null
                ? Version1Migration.migrateCheckpoints(options.learner().name(), checkpoints)
                : checkpoints);
    if (kind.equals("linear")) {
      LinearModel model =
          new LinearModel(provenance, hyperplanes(scaling == null ? json : scaling, provenance));
      if (scaling != null && !model.hyperplanes().equals(hyperplanes(json, provenance))) {
        throw new InvalidInputException("Its raw and standardised weights disagree.");
      }
      return model;
    }
    Rows support = support(json, provenance.schema().features().size(), room);
    return kind.equals("kernel")
        ? new KernelModel(
            provenance, kernel, support, json.objects("expansions", ModelReader::expansion))
        : new VotedModel(provenance, kernel, support, json.objects("ballots", ModelReader::ballot));
  }

  private static Schema schema(JsonFields json, long version, ModelRoom room) {
    List<String> features = json.strings("features");
    List<String> columns = json.strings("columns");
    String label = json.string("label");
    boolean named = json.bool("named");
    boolean plain = json.isNull("inputs");
    if (plain && !named && !features.isEmpty()) {
      Schema lazy = Schema.unnamed(NameList.numberIn(features.get(0)), features.size());
      if (lazy.label().equals(label)
          && lazy.features().equals(features)
          && lazy.columns().equals(columns)) {
        return lazy;
      }
    }
    room.take(BYTES_PER_NAME * (features.size() + 2L * columns.size()));
    List<? extends Input> inputs =
        plain
            ? features.stream().map(Input.Numeric::new).toList()
            : json.objects("inputs", input -> input(input, version));
    requireSameFeatures(inputs, features);
    return new Schema(columns, inputs, label, named);
  }

  /** Comes before the schema, where a long column name would be copied for each of its values. */
  private static void requireSameFeatures(List<? extends Input> inputs, List<String> features) {
    Iterator<String> names = features.iterator();
    boolean same = inputs.stream().mapToLong(Input::width).sum() == features.size();
    for (Input input : inputs) {
      for (int k = 0; same && k < input.width(); k++) {
        same = input.feature(k).equals(names.next());
      }
    }
    if (!same) {
      throw new InvalidInputException("Its inputs do not give its features.");
    }
  }

  private static Input input(JsonFields json, long version) {
    String column = json.string("column");
    return switch (json.oneOf("kind", "numeric", "category", "text")) {
      case "numeric" ->
          new Input.Numeric(
              column,
              json.isNull("fill")
                  ? OptionalDouble.empty()
                  : OptionalDouble.of(json.number("fill")));
      case "category" -> new Input.Category(column, json.strings("values"), json.string("fill"));
      default ->
          new Input.Text(
              column,
              json.strings("words"),
              version == 1 ? Tokenizer.WORDS : json.oneOf("tokenizer", Tokenizer.values()));
    };
  }

  static Hyperplane hyperplane(JsonFields json) {
    return new Hyperplane(json.numbers("weights"), json.number("bias"));
  }

  private static List<Hyperplane> hyperplanes(JsonFields json, Provenance provenance) {
    if (provenance.classes().size() == 2) {
      return List.of(hyperplane(json));
    }
    Iterator<Double> biases = Arrays.stream(json.numbers("bias")).iterator();
    List<Hyperplane> hyperplanes =
        json.numberLists(
            "weights", weights -> new Hyperplane(weights, biases.hasNext() ? biases.next() : 0));
    if (hyperplanes.size() != json.numbers("bias").length) {
      throw new InvalidInputException("It needs one bias for each list of weights.");
    }
    return hyperplanes;
  }

  private static Kernel kernel(JsonFields json) {
    Kernel kernel = Kernels.named(json.string("name"), json.object("parameters").asNumbers());
    if (kernel.needsRows()) {
      throw new InvalidInputException("Its kernel has no gamma.");
    }
    return kernel;
  }

  private static Rows support(JsonFields json, int d, ModelRoom room) {
    List<Row> rows = json.objects("support", row -> row(row, d));
    long stored = rows.stream().mapToLong(Row::stored).sum();

    room.requireSpare(
        (long)
            (RowBuffer.isMostlyZeros(stored, rows.size(), d)
                ? Room.sparseBytes(rows.size(), stored)
                : Room.denseBytes(rows.size(), d)));
    return Rows.of(d, rows);
  }

  private static Row row(JsonFields json, int d) {
    Row row =
        json.keys().contains("columns")
            ? Row.sparse(d, json.indices("columns"), json.numbers("values"))
            : Row.of(json.numbers("values"));
    Validation.requireWidth(row.dimension(), d);
    return row;
  }

  private static Expansion expansion(JsonFields json) {
    return new Expansion(json.indices("rows"), json.numbers("coefficients"), json.number("bias"));
  }

  private static Ballot ballot(JsonFields json) {
    return new Ballot(
        json.isNull("start") ? null : hyperplane(json.object("start")),
        json.indices("rows"),
        json.numbers("coefficients"),
        json.counts("votes"),
        json.bool("hasBias"));
  }

  private static Checkpoint checkpoint(JsonFields json) {
    return new Checkpoint(
        json.oneOf("form", Form.values()),
        json.count("epochs"),
        json.count("visits"),
        json.bool("converged"),
        json.bool("mirrored"),
        json.objects(
            "states",
            state ->
                new Checkpoint.State(
                    state.keys().stream()
                        .collect(Collectors.toMap(name -> name, state::numbers)))));
  }
}
