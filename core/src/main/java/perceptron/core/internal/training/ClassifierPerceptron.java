package perceptron.core.internal.training;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Form;
import perceptron.core.Ties;
import perceptron.core.internal.filter.MarginFilter;
import perceptron.core.internal.util.Permutations;

/**
 * The search for violations that all classifiers share. A {@link MarginFilter} skips the rows that
 * are provably correct, and {@link #violatesMargin} decides the rest.
 */
public abstract class ClassifierPerceptron implements Perceptron {
  protected final Subproblem subproblem;
  protected final Ties ties;

  /** θ: a row violates the rule when its margin is at most this. */
  protected final double threshold;

  protected final UpdateRule rule;

  // These two change only when a run switches its form.
  protected Margins margins;
  protected MarginFilter filter;

  /** In an exact run with θ = 0, the search has already proved each violation a mistake. */
  private final boolean isEveryViolationAMistake;

  private double lastStep;

  protected ClassifierPerceptron(Subproblem subproblem, Margins margins, MarginFilter filter) {
    this.subproblem = subproblem;
    this.ties = subproblem.options.ties();
    this.threshold = subproblem.options.learner().threshold(subproblem.options);
    this.rule = new UpdateRule(subproblem, margins);
    this.margins = margins;
    this.filter = filter;
    this.isEveryViolationAMistake = subproblem.isExact && threshold == 0;
  }

  /** Whether the margin of row i is at most θ, under the rule for ties. */
  public abstract boolean violatesMargin(int i);

  /** Changes the scores for the row that {@link #rule} is at, and returns the step taken. */
  protected abstract double applyUpdate(int i, long visit);

  /** One score, or one for each class under the joint rule. */
  public abstract List<ScoreFunction> getFunctions();

  /** The score that an update on row i moves towards that row. */
  public abstract ScoreFunction getUpdatedFunction(int i);

  public abstract Form getForm();

  /** The label of row i: ±1. */
  protected final double y(int i) {
    return subproblem.y(i);
  }

  @Override
  public final boolean learnRow(int i, long visit) {
    boolean isMistake = isMistake(i);
    rule.beginUpdate(i, visit);
    lastStep = applyUpdate(i, visit);
    return isMistake;
  }

  @Override
  public boolean isViolation(int i) {
    return triggersUpdate(i);
  }

  private boolean triggersUpdate(int i) {
    return subproblem.batch.getWeight(i) > 0 && violatesMargin(i) && rule.triggers(i);
  }

  @Override
  public final boolean isDeclined(int i) {
    return !rule.triggers(i);
  }

  /** For a row that violates the margin. */
  private boolean isMistake(int i) {
    return isEveryViolationAMistake || ties.isMistake(margins.compareMargin(i, 0), y(i));
  }

  @Override
  public final int findViolation(int @Nullable [] order, int from, int to) {
    int index = findViolationOrMistake(order, from, to);
    while (index != NONE && isDeclined(Permutations.getRow(order, index))) {
      index = findViolationOrMistake(order, index + 1, to);
    }
    return index;
  }

  @Override
  public int findViolationOrMistake(int @Nullable [] order, int from, int to) {
    int index = filter.findCandidate(order, from, to);
    if (index >= to) {
      return NONE;
    }
    return filter.isCertainViolation() ? index : confirmCandidates(order, index, to);
  }

  /** A method of its own, since an exact run seldom needs it, and is faster without it inlined. */
  private int confirmCandidates(int @Nullable [] order, int firstCandidate, int to) {
    int index =
        filter.tightenBound() ? filter.findCandidate(order, firstCandidate, to) : firstCandidate;
    while (index < to
        && !filter.isCertainViolation()
        && !isViolationOrMistake(Permutations.getRow(order, index))) {
      index = filter.findCandidate(order, index + 1, to);
    }
    return index < to ? index : NONE;
  }

  private boolean isViolationOrMistake(int i) {
    return subproblem.batch.getWeight(i) > 0
        && violatesMargin(i)
        && (rule.triggers(i) || isMistake(i));
  }

  @Override
  public int findWorstViolation() {
    int worst = NONE;
    Margins current = margins;
    // The margin of the worst row so far lies between these.
    double lowerBound = threshold;
    double upperBound = threshold;
    for (int i = 0, n = subproblem.batch.size(); i < n; i++) {
      double margin = current.estimateMargin(i);
      double errorBound = current.getErrorBound(i);
      if (margin - errorBound > upperBound) {
        continue;
      }
      boolean isLower =
          worst == NONE || margin + errorBound < lowerBound || current.compareMargins(i, worst) < 0;
      if (isLower && triggersUpdate(i)) {
        worst = i;
        lowerBound = margin - errorBound;
        upperBound = margin + errorBound;
      }
    }
    return worst;
  }

  /** The mistakes in the current batch, counted up to {@code maxCount}. */
  final int countMistakes(int maxCount) {
    int n = subproblem.batch.size();
    int count = 0;
    for (int i = -1; count < maxCount && (i = findViolationOrMistake(null, i + 1, n)) != NONE; ) {
      count += isMistake(i) ? 1 : 0;
    }
    return count;
  }

  public final MarginFilter getFilter() {
    return filter;
  }

  final double getLastStep() {
    return lastStep;
  }
}
