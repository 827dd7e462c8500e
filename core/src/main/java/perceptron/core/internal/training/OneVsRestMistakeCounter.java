package perceptron.core.internal.training;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perceptron.core.Ties;
import perceptron.core.internal.options.MistakeObserver;
import perceptron.core.internal.util.Permutations;

/**
 * Finds the online mistakes of a one-vs-rest run, which depend on the scores of all classes at the
 * same visit. It advances the loops together, from one candidate row of any class to the next. A
 * row that is a candidate of no class is predicted correctly.
 */
final class OneVsRestMistakeCounter {
  private final List<SubproblemState> states;
  private final TrainingBatch batch;
  private final MistakeObserver observer;

  /** For each class, the index of its next candidate row within the epoch. */
  private final int[] candidateIndices;

  OneVsRestMistakeCounter(
      List<SubproblemState> states, TrainingBatch batch, MistakeObserver observer) {
    this.states = states;
    this.batch = batch;
    this.observer = observer;
    this.candidateIndices = new int[states.size()];
  }

  /** Advances each running loop over the epoch's indices in [{@code from}, {@code to}). */
  void advance(int from, int to) {
    TrainingLoop running =
        states.stream()
            .map(state -> state.loop)
            .filter(loop -> loop.stop == null)
            .findAny()
            .orElse(null);
    if (running == null) {
      return;
    }
    // The loops share their seed and epoch number, and so their permutation.
    int[] order = ((VisitOrder.Pass) running.order).getPermutation();
    long earlierVisits = running.epochCount * batch.size();
    Arrays.setAll(candidateIndices, k -> findCandidate(states.get(k), order, from, to));
    for (int index = findNextIndex(); index < to && isAnyRunning(); index = findNextIndex()) {
      if (isMispredicted(Permutations.getRow(order, index))) {
        observer.onMistake(earlierVisits + index + 1);
      }
      for (int k = 0; k < states.size(); k++) {
        if (candidateIndices[k] == index) {
          advanceLoop(states.get(k).loop, index, index + 1);
          candidateIndices[k] = findCandidate(states.get(k), order, index + 1, to);
        }
      }
    }
    states.forEach(state -> advanceLoop(state.loop, to, to));
  }

  private static int findCandidate(
      SubproblemState state, int @Nullable [] order, int from, int to) {
    int index = state.perceptron.findViolationOrMistake(order, from, to);
    return index == Perceptron.NONE ? to : index;
  }

  private int findNextIndex() {
    int min = Integer.MAX_VALUE;
    for (int index : candidateIndices) {
      min = Math.min(min, index);
    }
    return min;
  }

  private boolean isAnyRunning() {
    for (SubproblemState state : states) {
      if (state.loop.stop == null) {
        return true;
      }
    }
    return false;
  }

  /** The rows before {@code from} are known to need no update, and are skipped. */
  private static void advanceLoop(TrainingLoop loop, int from, int to) {
    if (loop.stop == null) {
      ((VisitOrder.Pass) loop.order).nextIndex = from;
      loop.advance(to);
    }
  }

  private boolean isMispredicted(int row) {
    Ties ties = states.get(0).subproblem.options.ties();
    int ownClass = batch.getClassIndex(row);
    Margins own = states.get(ownClass).perceptron.margins;
    double ownMargin = own.estimateMargin(row);
    double ownErrorBound = own.getErrorBound(row);
    for (int rivalClass = 0; rivalClass < states.size(); rivalClass++) {
      if (rivalClass == ownClass) {
        continue;
      }
      Margins rival = states.get(rivalClass).perceptron.margins;
      // The own score less the rival's is the sum of their margins.
      double lead = ownMargin + rival.estimateMargin(row);
      if (!(Math.abs(lead) > ownErrorBound + rival.getErrorBound(row))) {
        lead = own.computeExactMargin(row).add(rival.computeExactMargin(row)).signum();
      }
      // Unless ties are mistakes, equal scores predict the first class, as in a model.
      if (ties.isMistake(lead, ownClass < rivalClass ? 1 : -1)) {
        return true;
      }
    }
    return false;
  }
}
