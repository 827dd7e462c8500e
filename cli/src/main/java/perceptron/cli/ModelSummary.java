package perceptron.cli;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perceptron.core.Hyperplane;
import perceptron.core.Input;
import perceptron.core.LinearModel;
import perceptron.core.Model;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Schema;
import perceptron.core.SupportModel;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.core.learners.Classic;
import perceptron.report.internal.Wording;

/**
 * What a model is, for a person: its equations or, where those would be long, its heaviest weights.
 */
final class ModelSummary {

  private static final int MOST_TERMS_OF_ALL_CLASSES = 200;
  private static final int HEAVIEST_OF_TWO_CLASSES = 10;
  private static final int HEAVIEST_OF_MORE = 4;
  private static final int MOST_CLASSES_SHOWN = 30;

  private final Model model;
  private final Schema schema;
  private final List<String> classes;

  ModelSummary(Model model) {
    this.model = model;
    this.schema = model.schema();
    this.classes = model.classes();
  }

  @Override
  public String toString() {
    return model
        .asLinear()
        .map(linear -> isLong() ? heaviest(linear) : equations(linear))
        .orElseGet(() -> Layout.paragraph("The model is " + model + ".").indent(2));
  }

  private boolean isLong() {
    long d = schema.features().size();
    return (classes.size() == 2
            ? d > Layout.MOST_TERMS
            : classes.size() * d > MOST_TERMS_OF_ALL_CLASSES)
        || inputs(Input.Text.class).findAny().isPresent();
  }

  private Stream<Input> inputs(Class<? extends Input> kind) {
    return schema.isPlain() ? Stream.empty() : schema.inputs().stream().filter(kind::isInstance);
  }

  private String equations(LinearModel linear) {
    return equations(linear.hyperplanes())
        + (model.scaling().isPresent()
            ? "\nor, in standardised units,\n\n" + equations(linear.learnedHyperplanes())
            : "");
  }

  private String equations(List<Hyperplane> hyperplanes) {
    return hyperplanes.size() == 1
        ? Layout.equation(hyperplanes.get(0), schema.features())
        : IntStream.range(0, classes.size())
            .mapToObj(c -> Layout.score(classes.get(c), hyperplanes.get(c), schema.features()))
            .collect(Collectors.joining());
  }

  /** As they were learned, since raw weights of unlike columns cannot be compared. */
  private String heaviest(LinearModel linear) {
    List<Hyperplane> learned = linear.learnedHyperplanes();
    String title =
        "The heaviest weights%s. --json gives them all.\n\n"
            .formatted(model.scaling().isPresent() ? ", in standardised units" : "");
    if (learned.size() == 1) {
      return title
          + towards(classes.get(1), learned.get(0), 1, HEAVIEST_OF_TWO_CLASSES)
          + towards(classes.get(0), learned.get(0), -1, HEAVIEST_OF_TWO_CLASSES);
    }
    return title
        + IntStream.range(0, Math.min(classes.size(), MOST_CLASSES_SHOWN))
            .mapToObj(c -> towards(classes.get(c), learned.get(c), 1, HEAVIEST_OF_MORE))
            .collect(Collectors.joining())
        + (classes.size() > MOST_CLASSES_SHOWN ? "  ...\n" : "");
  }

  private String towards(String label, Hyperplane hyperplane, int sign, int count) {
    double[] weights = hyperplane.weights();
    String terms =
        IntStream.range(0, weights.length)
            .filter(j -> sign * weights[j] > 0)
            .boxed()
            .sorted(Comparator.comparingDouble(j -> -sign * weights[j]))
            .limit(count)
            .map(j -> schema.features().get(j) + " (" + NumberFormatter.format(weights[j], 3) + ")")
            .collect(Collectors.joining(", "));
    return Layout.list("  for " + label, terms.isEmpty() ? "none" : terms);
  }

  /** The facts about the learner, the classes and the data, which any summary begins with. */
  String facts(String fileName, long rows, long missingValues) {
    Options options = model.options().orElseThrow();
    boolean textbook = options.learner() instanceof Classic && options.kernel().isLinear();
    return (textbook ? "" : Layout.fact("Learner", Wording.setting(options)))
        + Layout.fact("Classes", decision(options))
        + Layout.fact(
            "Data",
            "%s, %s, %s"
                .formatted(
                    fileName,
                    Wording.count(rows, "row"),
                    Wording.count(schema.features().size(), "feature")))
        + formatLabel(schema)
        + encoded("Categories", Input.Category.class, "one-hot feature")
        + encoded("Text", Input.Text.class, "word")
        + (missingValues == 0
            ? ""
            : Layout.fact(
                "Missing values",
                Wording.count(missingValues)
                    + ", filled with the training rows' mean or commonest category"))
        + formatStoredRows(model);
  }

  /** The label column by name or, without a header, by number. */
  static String formatLabel(Schema schema) {
    if (schema.named()) {
      return Layout.fact("Label", "column \"" + schema.label() + "\"");
    }
    // Only LIBSVM and IDX rows have neither names nor fills, and their label is not a column.
    return Layout.fact(
        "Label",
        schema.isPlain()
            ? "as the file format defines it"
            : "column " + (schema.columns().indexOf(schema.label()) + 1));
  }

  /** Whoever gets the model file can read these rows. Empty if it has none. */
  static String formatStoredRows(Model model) {
    return model instanceof SupportModel kept && !kept.support().isEmpty()
        ? Layout.fact(
            "Stored rows",
            "the model holds " + Wording.count(kept.support().size(), "training row"))
        : "";
  }

  private String encoded(String name, Class<? extends Input> kind, String unit) {
    List<String> columns = inputs(kind).map(Input::column).toList();
    return columns.isEmpty()
        ? ""
        : Layout.fact(
            name,
            Wording.count(inputs(kind).mapToLong(Input::width).sum(), unit)
                + " from "
                + Labels.formatList(columns));
  }

  private String decision(Options options) {
    if (classes.size() > 2) {
      return "%s, learned %s; the highest score wins"
          .formatted(
              classes.size(),
              options.multiclass() == Multiclass.JOINT ? "jointly" : "one against the rest");
    }
    String score = model.asLinear().isPresent() ? "w.x + b" : "the score";
    return "%s where %s >= 0, otherwise %s".formatted(classes.get(1), score, classes.get(0));
  }
}
