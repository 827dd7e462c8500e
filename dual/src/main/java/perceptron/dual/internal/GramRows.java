package perceptron.dual.internal;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import perceptron.core.internal.exact.BinaryProblem;
import perceptron.core.internal.util.MemoryBudget;

/** The rows of the matrix Gᵢⱼ = K(xᵢ, xⱼ). Their bits do not depend on how they are kept. */
public interface GramRows {
  /** The whole matrix if it fits easily, or else a cache. */
  static GramRows of(BinaryProblem problem) {
    return WholeGram.computeIfItFits(problem)
        .map(GramRows.class::cast)
        .orElseGet(
            () ->
                new CachedGram(
                    problem, MemoryBudget.GRAM_ROW_CACHE.getBytesBeside(8L * problem.x.length)));
  }

  /** scores += factor·Gᵢ. Threads may call it at once. */
  void addRow(int i, double factor, double[] scores);

  /**
   * Says that row i is about to be added.
   *
   * @param likely the rows that will probably follow it, soonest first
   */
  default void prefetchRows(int i, Supplier<IntStream> likely) {}
}
