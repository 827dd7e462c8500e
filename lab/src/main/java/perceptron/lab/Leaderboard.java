package perceptron.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perceptron.core.Dataset;
import perceptron.core.Evaluation;
import perceptron.core.InvalidInputException;
import perceptron.core.Options;
import perceptron.core.Run;
import perceptron.core.Split;
import perceptron.core.Trainer;
import perceptron.core.internal.util.Parallel;
import perceptron.dual.AutoTrainer;
import perceptron.lab.internal.Workload;

/**
 * Settings ranked by cross-validation. This is what {@code perceptron tune} does. All settings use
 * the same folds, and any scaling or kernel width is fitted inside each fold.
 */
public final class Leaderboard {
  public static final int USUAL_FOLDS = 5;

  private final List<Entry> entries;
  private final List<LeftOut> leftOut;
  private final int folds;

  /**
   * One setting's results.
   *
   * @param accuracy on each fold's test rows, in ascending order
   * @param time the mean time to train on a fold
   */
  public record Entry(Options options, Distribution accuracy, Duration time) {}

  /** A setting that was too slow to try, or is incompatible with the data or the other options. */
  public record LeftOut(Options options, String reason) {}

  private Leaderboard(List<Entry> entries, List<LeftOut> leftOut, int folds) {
    this.entries = List.copyOf(entries);
    this.leftOut = List.copyOf(leftOut);
    this.folds = folds;
  }

  /** The default candidates, on five folds. */
  public static Leaderboard of(Dataset data) {
    return of(data, Candidates.usual());
  }

  /** These candidates, on five folds. */
  public static Leaderboard of(Dataset data, Candidates candidates) {
    return of(
        data, candidates, Math.min(USUAL_FOLDS, data.size()), AutoTrainer::new, fraction -> {});
  }

  /**
   * Tries the candidates on as many threads as its options allow. No ranking depends on their
   * number.
   *
   * @param progress receives the completed fraction, from any thread
   */
  public static Leaderboard of(
      Dataset data,
      Candidates candidates,
      int folds,
      Function<Options, Trainer> form,
      DoubleConsumer progress) {
    Options sharedOptions = candidates.sharedOptions;
    Workload costEstimate = Workload.of(data);
    List<SettingEvaluation> evaluations =
        candidates.enumerateSettings().stream().map(SettingEvaluation::new).toList();
    for (SettingEvaluation evaluation : evaluations) {
      if (!candidates.hasExplicitLearners && costEstimate.isTooSlow(evaluation.options)) {
        evaluation.failure = "It would be slow on this much data. Name the learner to try it.";
      }
    }
    AtomicInteger completedCount = new AtomicInteger();
    // One fold at a time, since each is a copy of the data.
    for (int fold = 0; fold == 0 || fold < folds; fold++) {
      Split split = Split.fold(data, fold, folds, sharedOptions.seed());
      if (split.train().classes().size() < 2) {
        throw new InvalidInputException(
            "A fold is left with one class to train on. Cross-validation needs at least two rows of each of two classes.");
      }
      Parallel.map(
          evaluations.size(),
          sharedOptions.threads(),
          k -> {
            // The last settings are the slowest, so starting there balances the threads' load.
            evaluations.get(evaluations.size() - 1 - k).evaluateFold(split, form);
            progress.accept((double) completedCount.incrementAndGet() / folds / evaluations.size());
            return k;
          });
    }
    return rankSettings(evaluations, folds, data.size() / folds);
  }

  private static Leaderboard rankSettings(
      List<SettingEvaluation> evaluations, int folds, int foldRowCount) {
    List<Entry> entries = new ArrayList<>();
    List<LeftOut> leftOut = new ArrayList<>();
    for (SettingEvaluation evaluation : evaluations) {
      if (evaluation.failure == null) {
        entries.add(
            new Entry(
                evaluation.options,
                // Sorted, so that equal results in another order have an identical mean.
                Distribution.ofFractions(
                    evaluation.accuracies.stream().mapToDouble(Double::doubleValue).sorted(),
                    foldRowCount),
                evaluation.time.dividedBy(evaluation.accuracies.size())));
      } else {
        leftOut.add(new LeftOut(evaluation.options, evaluation.failure));
      }
    }
    if (entries.isEmpty()) {
      throw new InvalidInputException(
          "No setting could be tried."
              + leftOut.stream().findFirst().map(first -> " " + first.reason).orElse(""));
    }
    entries.sort(
        Comparator.comparingLong((Entry entry) -> -Math.round(1e12 * entry.accuracy.mean()))
            .thenComparingDouble(entry -> entry.accuracy.deviation()));
    return new Leaderboard(entries, leftOut, folds);
  }

  /** By descending mean accuracy, then ascending deviation, then candidate order. */
  public List<Entry> entries() {
    return entries;
  }

  public List<LeftOut> leftOut() {
    return leftOut;
  }

  public int folds() {
    return folds;
  }

  /** The options of the first entry, to train on all the rows with. */
  public Options best() {
    return entries.get(0).options;
  }

  /** Accumulates one setting's results over the folds. */
  private static final class SettingEvaluation {
    final Options options;
    final List<Double> accuracies = new ArrayList<>();
    Duration time = Duration.ZERO;
    @Nullable String failure;

    SettingEvaluation(Options options) {
      this.options = options;
    }

    void evaluateFold(Split split, Function<Options, Trainer> form) {
      if (failure != null) {
        return;
      }
      try {
        Run run = form.apply(options.withThreads(1)).fit(split.train());
        int rows = split.test().size();
        accuracies.add((double) (rows - Evaluation.countErrors(run.model(), split.test())) / rows);
        time = time.plus(run.time());
      } catch (InvalidInputException invalidInput) {
        failure = String.valueOf(invalidInput.getMessage());
      }
    }
  }
}
