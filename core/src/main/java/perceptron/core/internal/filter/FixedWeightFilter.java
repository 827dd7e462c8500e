package perceptron.core.internal.filter;

/** Skips rows that fixed weights provably classify correctly. Threads may share one. */
public interface FixedWeightFilter {
  /** Skips none. */
  FixedWeightFilter NONE = (from, to) -> from;

  /** The first row, in [{@code from}, {@code to}) that may be wrong; or else {@code to}. */
  int findCandidate(int from, int to);
}
