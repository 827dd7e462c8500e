package perceptron.report.internal.replay;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Picks the few indices with the largest values, without sorting them all. */
final class Largest {
  private Largest() {}

  /** In rising order of index. Of equal values, the earlier ones win. */
  static int[] of(int[] indices, IntToDoubleFunction value, int count) {
    Queue<Integer> kept =
        new PriorityQueue<>(
            Comparator.<Integer>comparingDouble(value::applyAsDouble)
                .thenComparing(Comparator.reverseOrder()));
    double least = Double.NEGATIVE_INFINITY;
    for (int index : indices) {
      if (kept.size() < count || value.applyAsDouble(index) > least) {
        kept.add(index);
        if (kept.size() > count) {
          kept.remove();
        }
        least = value.applyAsDouble(kept.element());
      }
    }
    return kept.stream().mapToInt(index -> index).sorted().toArray();
  }

  /** Among the indices from 0 up to a size. */
  static int[] of(int size, IntToDoubleFunction value, int count) {
    return of(IntStream.range(0, size).toArray(), value, count);
  }
}
