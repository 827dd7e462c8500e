package perceptron.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.core.Arithmetic;
import perceptron.core.ClassWeights;
import perceptron.core.InvalidInputException;
import perceptron.core.Multiclass;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Start;
import perceptron.core.Ties;
import perceptron.core.Trainer;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.options.OptionTraits;
import perceptron.report.internal.CommandText;
import perceptron.report.internal.FormChoice;
import picocli.CommandLine.Option;

/**
 * The options that say how to train, whatever the learner. One that is not given changes nothing.
 */
final class TrainingOptions {
  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description = {
        "Which row comes next:",
        "cyclic         file order (default for classic)",
        "restart        row 1 again after each update",
        "repeat         the same row until it is right",
        "shuffled       anew each epoch (for the others)",
        "shuffled-once  one permutation throughout",
        "random         any current mistake",
        "worst          the lowest y(w.x + b)"
      })
  @Nullable Order order;

  @Option(
      names = "--ties",
      paramLabel = "TIES",
      description =
          "What a score of 0 is: a mistake (default), or positive, as in the step-function rule.")
  private @Nullable Ties ties;

  @Option(names = "--rate", paramLabel = "RATE", description = "The learning rate. Default: 1.")
  private @Nullable Double rate;

  @Option(
      names = "--start",
      paramLabel = "W1,...,B",
      description = "The first weights and bias, or random for small seeded ones. Default: zeros.")
  private @Nullable String start;

  @Option(names = "--no-bias", description = "Keep b at 0.")
  private boolean noBias;

  @Option(
      names = "--standardize",
      description = "Bring each column to mean 0 and deviation 1 first.")
  private boolean standardize;

  @Option(
      names = "--arithmetic",
      paramLabel = "KIND",
      description = "exact (default), or float to round as a plain loop or scikit-learn does.")
  @Nullable Arithmetic arithmetic;

  @Option(
      names = "--max-epochs",
      paramLabel = "N",
      description =
          "Stop after N epochs. With no limit: 20, or up to 1,000,000 for classic and margin.")
  private @Nullable Long maxEpochs;

  @Option(names = "--max-updates", paramLabel = "N", description = "Stop after N updates.")
  private @Nullable Long maxUpdates;

  @Option(
      names = "--multiclass",
      paramLabel = "RULE",
      description = "For more than two classes: one-vs-rest (default) or joint.")
  private @Nullable Multiclass multiclass;

  @Option(
      names = "--class-weights",
      paramLabel = "LABEL=W",
      split = ",",
      description = "Multiply the step for these classes; or balanced, to even out their sizes.")
  private List<String> classWeights = new ArrayList<>();

  @Option(
      names = "--row-weights",
      paramLabel = "COL",
      description = "Multiply the step by this column.")
  @Nullable String rowWeights;

  @Option(
      names = "--form",
      paramLabel = "FORM",
      description = "primal, dual, or auto (default) for the one that is needed or cheaper.")
  FormChoice form = FormChoice.AUTO;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds orders, starts and splits. Default: 1.")
  private @Nullable Long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Use at most N threads. Default: all cores.")
  @Nullable Integer threads;

  /** Whether any option was given that takes the choice of a run from the default recipe. */
  boolean anyGiven() {
    return noBias
        || standardize
        || Stream.of(order, ties, rate, start, arithmetic, maxEpochs, maxUpdates)
            .anyMatch(Objects::nonNull);
  }

  /** All but the start, which cannot be read until the features are known. */
  Options applyTo(Options base) {
    Options options =
        base.withBias(base.bias() && !noBias).withStandardize(base.standardize() || standardize);
    options = order == null ? options : options.withOrder(order);
    options = ties == null ? options : options.withTies(ties);
    options = rate == null ? options : options.withRate(rate);
    options = arithmetic == null ? options : options.withArithmetic(arithmetic);
    options = maxEpochs == null ? options : options.withMaxEpochs(maxEpochs);
    options = maxUpdates == null ? options : options.withMaxUpdates(maxUpdates);
    options = multiclass == null ? options : options.withMulticlass(multiclass);
    options = classWeights.isEmpty() ? options : options.withClassWeights(classWeights());
    options = seed == null ? options : options.withSeed(seed);
    return threads == null ? options : options.withThreads(threads);
  }

  private ClassWeights classWeights() {
    if (classWeights.equals(List.of("balanced"))) {
      return ClassWeights.BALANCED;
    }
    String option = "--class-weights";
    List<String> spellings = new ArrayList<>();
    UnaryOperator<String> firstSpelling =
        label -> {
          spellings.add(label);
          return spellings.stream()
              .filter(seen -> Labels.areSame(seen, label))
              .findFirst()
              .orElseThrow();
        };
    return ClassWeights.of(
        NumberList.requireSingleValues(
            option,
            NumberList.groupByName(option, classWeights, firstSpelling),
            "Give each class one weight."));
  }

  Options withStart(Options options, int features) {
    if (start == null) {
      return options;
    }
    if (start.equals("random")) {
      return options.withStart(Start.random());
    }
    boolean biasLeftOut = noBias && start.split(",", -1).length == features;
    return options.withStart(
        new Start.At(
            NumberList.hyperplane("--start", biasLeftOut ? start + ",0" : start, features)));
  }

  /** Throws {@link InvalidInputException} if the options do not go together. */
  Trainer trainer(Options options) {
    if (arithmetic == Arithmetic.EXACT
        && (rowWeights != null || !OptionTraits.allowsExact(options))) {
      throw new InvalidInputException(
          "Exact decisions need every step to be the row itself: classic, margin, pocket, averaged or voted,"
              + " with the linear kernel, no weights and no joint rule. Leave out --arithmetic.");
    }
    return form.trainer(options);
  }

  /** Adds those that were given and that {@link Options} do not hold. */
  void addTo(CommandText command) {
    command.option("--row-weights", rowWeights);
    command.option("--form", form == FormChoice.AUTO ? null : form);
  }
}
