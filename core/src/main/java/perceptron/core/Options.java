package perceptron.core;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perceptron.core.learners.Classic;
import perceptron.core.learners.Learner;
import perceptron.core.learners.Parameter;

/** The training configuration. Immutable: each {@code with} method returns a modified copy. */
public final class Options {
  private static final Options DEFAULTS = new Options(new OptionValues());

  private final OptionValues values;

  private Options(OptionValues values) {
    this.values = values;
  }

  /** The textbook rule: cyclic order, rate 1, a zero start, a bias, and exact decisions. */
  public static Options defaults() {
    return DEFAULTS;
  }

  public Learner learner() {
    return values.learner;
  }

  /** Sets the learner, and resets its parameters to their default values. */
  public Options withLearner(Learner learner) {
    return copyWith(
        next -> {
          next.learner = Objects.requireNonNull(learner);
          next.parameters = Map.of();
        });
  }

  /** The value of one of the learner's parameters. */
  public double get(Parameter parameter) {
    Double given = values.parameters.get(parameter.name());
    return given == null ? parameter.usual() : given;
  }

  /** The value of each of the learner's parameters, by name. */
  public Map<String, Double> parameters() {
    Map<String, Double> valueByName = new LinkedHashMap<>();
    learner().parameters().forEach(parameter -> valueByName.put(parameter.name(), get(parameter)));
    return Collections.unmodifiableMap(valueByName);
  }

  /** Sets one of the learner's parameters, so call {@link #withLearner} first. */
  public Options withParameter(String name, double value) {
    for (Parameter parameter : learner().parameters()) {
      if (parameter.name().equals(name)) {
        Map<String, Double> given = new HashMap<>(values.parameters);
        given.put(name, parameter.check(value));
        return copyWith(next -> next.parameters = given);
      }
    }
    throw new InvalidInputException(
        "The %s learner has no parameter \"%s\". It has %s."
            .formatted(
                learner().name(),
                name,
                parameters().isEmpty() ? "none" : String.join(", ", parameters().keySet())));
  }

  /** Sets several of the learner's parameters. */
  public Options withParameters(Map<String, Double> values) {
    Options options = this;
    for (Map.Entry<String, Double> value : values.entrySet()) {
      options = options.withParameter(value.getKey(), value.getValue());
    }
    return options;
  }

  /** {@link Kernel#linear} unless set. Any other needs the dual form. */
  public Kernel kernel() {
    return values.kernel;
  }

  public Options withKernel(Kernel kernel) {
    return copyWith(next -> next.kernel = Objects.requireNonNull(kernel));
  }

  public Multiclass multiclass() {
    return values.multiclass;
  }

  public Options withMulticlass(Multiclass multiclass) {
    return copyWith(next -> next.multiclass = Objects.requireNonNull(multiclass));
  }

  public ClassWeights classWeights() {
    return values.classWeights;
  }

  public Options withClassWeights(ClassWeights weights) {
    return copyWith(next -> next.classWeights = Objects.requireNonNull(weights));
  }

  /** Defaults to the learner's order: cyclic for the classic rule, and shuffled for the others. */
  public Order order() {
    return values.order == null ? learner().order() : values.order;
  }

  public Options withOrder(Order order) {
    return copyWith(next -> next.order = Objects.requireNonNull(order));
  }

  public Ties ties() {
    return values.ties == null ? learner().ties() : values.ties;
  }

  public Options withTies(Ties ties) {
    return copyWith(next -> next.ties = Objects.requireNonNull(ties));
  }

  /** The learning rate η. From a zero start it scales the weights and changes no decision. */
  public double rate() {
    return values.rate;
  }

  public Options withRate(double rate) {
    if (!(rate > 0 && Double.isFinite(rate))) {
      throw new InvalidInputException(
          "The rate must be a finite number above 0, not " + rate + ".");
    }
    return copyWith(next -> next.rate = rate);
  }

  public Start start() {
    return values.start;
  }

  public Options withStart(Start start) {
    return copyWith(next -> next.start = Objects.requireNonNull(start));
  }

  /** Whether b is learned. If not, it stays 0. */
  public boolean bias() {
    return values.bias;
  }

  public Options withBias(boolean bias) {
    return copyWith(next -> next.bias = bias);
  }

  /** Whether each column is first scaled to mean 0 and deviation 1: see {@link Scaling}. */
  public boolean standardize() {
    return values.standardize;
  }

  public Options withStandardize(boolean standardize) {
    return copyWith(next -> next.standardize = standardize);
  }

  public Arithmetic arithmetic() {
    return values.arithmetic;
  }

  public Options withArithmetic(Arithmetic arithmetic) {
    return copyWith(next -> next.arithmetic = Objects.requireNonNull(arithmetic));
  }

  /**
   * The maximum number of epochs. With neither limit set, the classic and margin rules get
   * 2³²/(non-zeros + n) epochs on n rows, kept within 20…1,000,000; in an order that makes no
   * passes, that many updates. The other learners get 20 epochs.
   */
  public OptionalLong maxEpochs() {
    return values.maxEpochs;
  }

  public Options withMaxEpochs(long epochs) {
    return copyWith(
        next -> next.maxEpochs = OptionalLong.of(requirePositive(epochs, "The epoch limit")));
  }

  /** The maximum number of updates; under one-vs-rest, for each class. */
  public OptionalLong maxUpdates() {
    return values.maxUpdates;
  }

  public Options withMaxUpdates(long updates) {
    return copyWith(
        next -> next.maxUpdates = OptionalLong.of(requirePositive(updates, "The update limit")));
  }

  /** Clears {@link #maxEpochs} and {@link #maxUpdates}, so that the default limits apply. */
  public Options withoutLimits() {
    return copyWith(
        next -> {
          next.maxEpochs = OptionalLong.empty();
          next.maxUpdates = OptionalLong.empty();
        });
  }

  /** Seeds the random orders and the random start. It is 1 unless set. */
  public long seed() {
    return values.seed;
  }

  public Options withSeed(long seed) {
    return copyWith(next -> next.seed = seed);
  }

  /** The maximum number of threads; all cores unless set. No result depends on it. */
  public int threads() {
    return values.threads;
  }

  public Options withThreads(int threads) {
    requirePositive(threads, "The number of threads");
    return copyWith(next -> next.threads = threads);
  }

  /** Equality ignores {@link #threads}, which does not affect the result. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Options that && listSettings().equals(that.listSettings());
  }

  @Override
  public int hashCode() {
    return listSettings().hashCode();
  }

  @Override
  public String toString() {
    return ("Options[learner=%s, parameters=%s, kernel=%s, multiclass=%s, classWeights=%s, order=%s,"
            + " ties=%s, rate=%s, start=%s, bias=%s, standardize=%s, arithmetic=%s, maxEpochs=%s,"
            + " maxUpdates=%s, seed=%s]")
        .formatted(listSettings().toArray());
  }

  private List<Object> listSettings() {
    return List.of(
        learner().name(),
        parameters(),
        kernel(),
        multiclass(),
        classWeights(),
        order(),
        ties(),
        rate(),
        start(),
        bias(),
        standardize(),
        arithmetic(),
        maxEpochs(),
        maxUpdates(),
        seed());
  }

  private Options copyWith(Consumer<OptionValues> change) {
    OptionValues next = values.copy();
    change.accept(next);
    return new Options(next);
  }

  private static long requirePositive(long value, String name) {
    if (value < 1) {
      throw new InvalidInputException(name + " must be at least 1, not " + value + ".");
    }
    return value;
  }

  /** Mutated only before it is passed to the {@code Options} constructor. */
  private static final class OptionValues implements Cloneable {
    Learner learner = new Classic();
    Map<String, Double> parameters = Map.of();
    Kernel kernel = Kernel.linear();
    Multiclass multiclass = Multiclass.ONE_VS_REST;
    ClassWeights classWeights = ClassWeights.EQUAL;
    @Nullable Order order;
    @Nullable Ties ties;
    double rate = 1;
    Start start = Start.zero();
    boolean bias = true;
    boolean standardize = false;
    Arithmetic arithmetic = Arithmetic.EXACT;
    OptionalLong maxEpochs = OptionalLong.empty();
    OptionalLong maxUpdates = OptionalLong.empty();
    long seed = 1;
    int threads = Runtime.getRuntime().availableProcessors();

    OptionValues copy() {
      try {
        return (OptionValues) clone();
      } catch (CloneNotSupportedException impossible) {
        throw new AssertionError(impossible);
      }
    }
  }
}
