package perceptron.core.internal.util;

import java.util.List;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shares work among threads in such a way that no result depends on their number. */
public final class Parallel {
  /** A shorter run of values would not repay waking a thread. */
  private static final double LEAST_RUN = 250_000;

  /** A result may be as large as a few rows, and all of them must stay small beside the data. */
  private static final int LEAST_ROWS = 256;

  private static final int MOST_RUNS = 16;

  private Parallel() {}

  /** Work on the rows from one index up to, but not including, another. */
  public interface RowRangeTask<T> {
    T run(int from, int to);
  }

  /**
   * Cuts n rows of d values into runs, by their shape alone, and returns the job's result for each
   * run, in row order.
   */
  public static <T> List<T> mapRowRanges(int n, long d, int threads, RowRangeTask<T> job) {
    int runs = (int) Math.min(Math.min(MOST_RUNS, n / LEAST_ROWS), (double) n * d / LEAST_RUN);
    if (runs <= 1) {
      return List.of(job.run(0, n));
    }
    return map(
        runs, threads, k -> job.run((int) ((long) n * k / runs), (int) (n * (k + 1L) / runs)));
  }

  /**
   * The results of jobs 0 … count − 1. Each free thread takes the next job. If any fail, no more
   * are begun, and the failure of the first is thrown.
   */
  public static <T> List<T> map(int count, int threads, IntFunction<T> job) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    ConcurrentSkipListMap<Integer, RuntimeException> failures = new ConcurrentSkipListMap<>();
    AtomicInteger taken = new AtomicInteger();
    runOnThreads(
        Math.min(threads, count),
        () -> {
          for (int k; failures.isEmpty() && (k = taken.getAndIncrement()) < count; ) {
            try {
              results.set(k, job.apply(k));
            } catch (RuntimeException failure) {
              failures.put(k, failure);
            }
          }
        });
    if (!failures.isEmpty()) {
      throw failures.firstEntry().getValue();
    }
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }

  /** Runs this many copies of a worker side by side, or one after another if no core is free. */
  public static void runOnThreads(int threads, Runnable worker) {
    if (threads <= 1) {
      worker.run();
    } else {
      IntStream.range(0, threads).parallel().forEach(thread -> worker.run());
    }
  }
}
