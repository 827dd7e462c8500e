package perceptron.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Split;
import perceptron.core.Trainer;
import perceptron.core.internal.options.Limits;
import perceptron.core.internal.options.MistakeObserver;
import perceptron.core.internal.util.Parallel;
import perceptron.dual.AutoTrainer;

/**
 * Several learners over the same seeded orders, as homework and papers compare them. This is what
 * {@code perceptron compare} does.
 *
 * <p>Repeat r, from 0, adds r to each seed, for the order and the split alike. So give the learners
 * one seed and one random order. Limits are as in an {@link Experiment}.
 */
public final class Comparison {
  /** Bounds the memory for the results, which are all retained. */
  private static final int MAX_REPEATS = 1_000_000;

  private final List<Entry> entries;

  /**
   * One learner's runs.
   *
   * @param mistakes the visits at which the row was misclassified, before it was learned
   * @param trainingErrorRate the fraction of the training rows that each model misclassifies
   * @param testErrorRate the same for the test rows, if there are any
   * @param converged the number of runs that converged
   */
  public record Entry(
      Options options,
      Distribution updates,
      Distribution mistakes,
      Distribution trainingErrorRate,
      Optional<Distribution> testErrorRate,
      int converged,
      MistakeCurve curve) {
    /** Whether {@link #updates} and {@link #mistakes} are the same in every run. */
    public boolean updatesOnlyOnMistakes() {
      return Arrays.equals(updates.values(), mistakes.values());
    }
  }

  private record RepeatResult(
      long updates,
      long mistakes,
      double trainingErrorRate,
      double testErrorRate,
      boolean converged) {}

  private Comparison(List<Entry> entries) {
    this.entries = List.copyOf(entries);
  }

  /** Without test rows. Each learner keeps its order, so give {@code Order.SHUFFLED}. */
  public static Comparison of(Dataset data, List<Options> learners, int repeats) {
    return of(data, seed -> Optional.empty(), learners, repeats, AutoTrainer::new, fraction -> {});
  }

  /**
   * With test rows.
   *
   * @param splits the split for each seed, if there is one
   * @param progress receives the completed fraction, from any thread
   */
  public static Comparison of(
      Dataset data,
      LongFunction<Optional<Split>> splits,
      List<Options> learners,
      int repeats,
      Function<Options, Trainer> form,
      DoubleConsumer progress) {
    if (learners.isEmpty() || repeats < 1 || repeats > MAX_REPEATS) {
      throw new InvalidInputException(
          "A comparison requires a learner and from 1 to 1,000,000 repeats, but has %s learners and %s repeats."
              .formatted(learners.size(), repeats));
    }
    // Repeats often train on the same rows, and can then share one certificate.
    Optional<Split> firstSplit = splits.apply(learners.get(0).seed());
    Dataset firstRows = firstSplit.map(Split::train).orElse(data);
    List<Options> firstRowsOptions = applyLimits(firstRows, learners);
    List<MistakeCurve> curves = Stream.generate(MistakeCurve::new).limit(learners.size()).toList();
    AtomicInteger completedCount = new AtomicInteger();
    List<List<RepeatResult>> repeatResults =
        Parallel.map(
            repeats,
            learners.get(0).threads(),
            repeat -> {
              Optional<Split> split = splits.apply(learners.get(0).seed() + repeat);
              Dataset rows = split.map(Split::train).orElse(data);
              List<Options> limited =
                  haveEqualRows(rows, firstRows) ? firstRowsOptions : applyLimits(rows, learners);
              List<RepeatResult> results = new ArrayList<>();
              for (int k = 0; k < limited.size(); k++) {
                Options options =
                    limited.get(k).withSeed(limited.get(k).seed() + repeat).withThreads(1);
                results.add(runRepeat(form.apply(options), rows, split, curves.get(k)));
              }
              progress.accept((double) completedCount.incrementAndGet() / repeats);
              return results;
            });
    return new Comparison(
        IntStream.range(0, learners.size())
            .mapToObj(
                k ->
                    createEntry(
                        learners.get(k),
                        repeatResults.stream().map(results -> results.get(k)).toList(),
                        curves.get(k),
                        firstRows.size(),
                        firstSplit.map(it -> it.test().size())))
            .toList());
  }

  private static boolean haveEqualRows(Dataset first, Dataset second) {
    return first == second
        || (first.rows().equals(second.rows())
            && IntStream.range(0, first.size())
                .allMatch(i -> first.label(i).equals(second.label(i))));
  }

  private static List<Options> applyLimits(Dataset rows, List<Options> learners) {
    return learners.stream()
        .map(
            options ->
                Limits.areGiven(options)
                    ? options
                    : SeparabilityPrecheck.of(rows, options).options())
        .toList();
  }

  private static RepeatResult runRepeat(
      Trainer trainer, Dataset rows, Optional<Split> split, MistakeCurve curve) {
    AtomicLong mistakes = new AtomicLong();
    MistakeObserver observer =
        visit -> {
          mistakes.incrementAndGet();
          curve.addMistake(visit);
        };
    curve.addRun();
    Run run = trainer.fit(rows, observer);
    return new RepeatResult(
        run.updates(),
        mistakes.get(),
        (double) run.trainingErrors() / run.trainingRows(),
        split
            .map(Split::test)
            .map(test -> (double) Evaluation.countErrors(run.model(), test) / test.size())
            .orElse(Double.NaN),
        run.converged());
  }

  private static Entry createEntry(
      Options options,
      List<RepeatResult> repeatResults,
      MistakeCurve curve,
      int trainingRows,
      Optional<Integer> testRows) {
    return new Entry(
        options,
        Distribution.ofCounts(repeatResults.stream().mapToLong(RepeatResult::updates)),
        Distribution.ofCounts(repeatResults.stream().mapToLong(RepeatResult::mistakes)),
        Distribution.ofFractions(
            repeatResults.stream().mapToDouble(RepeatResult::trainingErrorRate), trainingRows),
        testRows.map(
            rows ->
                Distribution.ofFractions(
                    repeatResults.stream().mapToDouble(RepeatResult::testErrorRate), rows)),
        (int) repeatResults.stream().filter(RepeatResult::converged).count(),
        curve);
  }

  /** One for each learner, in the order given. */
  public List<Entry> entries() {
    return entries;
  }

  public int repeats() {
    return entries.get(0).updates.values().length;
  }

  /** The numbers of visits, from 0, at which every learner's curve is known. */
  public long[] curvePoints() {
    long stride = entries.stream().mapToLong(entry -> entry.curve.getStride()).max().orElseThrow();
    long last =
        entries.stream().mapToLong(entry -> entry.curve.getLastMistakeVisit()).max().orElseThrow();
    return LongStream.rangeClosed(0, (last + stride - 1) / stride)
        .map(point -> point * stride)
        .toArray();
  }
}
