package perceptron.report.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.ClassWeights;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Start;
import perceptron.core.StopReason;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.util.Hyperplanes;
import perceptron.core.internal.util.NumberFormatter;

/** A command line for a person to paste into a shell. Every value in it stays text. */
public final class CommandText {
  /** The command, as whoever started this process would type it. */
  public static final String PROGRAM = System.getProperty("perceptron.name", "./perceptron");

  private final List<String> words = new ArrayList<>();

  public CommandText(String... first) {
    words.addAll(List.of(first));
  }

  /** The start of a {@code train} command. A file's name cannot pass for an option. */
  public static CommandText train(String data) {
    return new CommandText(
        PROGRAM, "train", data.startsWith("-") && data.length() > 1 ? "./" + data : data);
  }

  /** Adds the options that make this run again. */
  public CommandText repeating(Run run) {
    Options options = run.model().options().orElseThrow();
    // The command proves that for itself, and then puts in the same limit.
    training(run.stop() == StopReason.NOT_SEPARABLE ? options.withoutLimits() : options);
    List<String> classes = run.model().classes();
    boolean usualOrder = classes.equals(Labels.sortDistinct(classes));
    return option("--positive", usualOrder ? null : classes.get(classes.size() - 1))
        .option("--form", run.form());
  }

  public CommandText flag(String name, boolean given) {
    if (given) {
      words.add(name);
    }
    return this;
  }

  /** Adds nothing for null. */
  public CommandText option(String name, @Nullable Object value) {
    if (value != null) {
      String text =
          value instanceof Double number
              ? NumberFormatter.formatFullPrecision(number)
              : value.toString();
      words.addAll(text.startsWith("-") ? List.of(name + "=" + text) : List.of(name, text));
    }
    return this;
  }

  public CommandText option(String name, List<String> values) {
    return option(name, values.isEmpty() ? null : (Object) String.join(",", values));
  }

  /** Adds the learner, and each training option that is not as it would be without a word. */
  public CommandText training(Options options) {
    option("--learner", options.learner().name());
    option("--kernel", options.kernel().isLinear() ? null : options.kernel().name());
    Stream.of(options.parameters(), options.kernel().parameters())
        .flatMap(values -> pairs(values).stream())
        .forEach(pair -> option("--set", pair));
    flag("--standardize", options.standardize());
    options.maxEpochs().ifPresent(epochs -> option("--max-epochs", epochs));
    options.maxUpdates().ifPresent(updates -> option("--max-updates", updates));
    Options usual = Options.defaults().withLearner(options.learner());
    BiConsumer<String, Function<Options, Object>> ifChanged =
        (name, value) ->
            option(
                name,
                value.apply(options).equals(value.apply(usual)) ? null : value.apply(options));
    ifChanged.accept("--order", Options::order);
    ifChanged.accept("--ties", Options::ties);
    ifChanged.accept("--rate", Options::rate);
    ifChanged.accept("--start", CommandText::start);
    flag("--no-bias", !options.bias());
    ifChanged.accept("--arithmetic", Options::arithmetic);
    ifChanged.accept("--multiclass", Options::multiclass);
    ClassWeights weights = options.classWeights();
    option("--class-weights", weights.balanced() ? List.of("balanced") : pairs(weights.byLabel()));
    ifChanged.accept("--seed", Options::seed);
    return this;
  }

  private static List<String> pairs(Map<String, Double> values) {
    return values.entrySet().stream()
        .map(each -> each.getKey() + "=" + NumberFormatter.formatFullPrecision(each.getValue()))
        .toList();
  }

  private static String start(Options options) {
    if (options.start() instanceof Start.At given) {
      return Arrays.stream(Hyperplanes.toAugmented(given.hyperplane()))
          .mapToObj(NumberFormatter::formatFullPrecision)
          .collect(Collectors.joining(","));
    }
    return options.start() instanceof Start.Random ? "random" : "";
  }

  public List<String> words() {
    return List.copyOf(words);
  }

  @Override
  public String toString() {
    return words.stream().map(CommandText::quoted).collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    if (word.matches("[\\w./:,=+-]+")) {
      return word;
    }
    return "'" + Grid.printable(word).replace("'", "'\\''") + "'";
  }
}
