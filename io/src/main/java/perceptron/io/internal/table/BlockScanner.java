package perceptron.io.internal.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perceptron.core.internal.util.Parallel;

/**
 * One pass over a file's blocks. Each is parsed by its own job, on any thread, and the jobs are
 * returned in file order, so no result depends on the thread count.
 */
final class BlockScanner<J extends Consumer<ParsedLine>> implements AutoCloseable {
  /** One thread decodes the text, and cannot supply more threads than this. */
  private static final int MAX_THREADS = 8;

  private static final int BLOCKS_PER_THREAD = 2;

  private record ParseResult<J>(J job, @Nullable RowBlock remainder) {}

  /** The result supplier rethrows a parse failure, which only counts if the result is used. */
  private record ParsedBlock<J>(RowBlock block, Supplier<ParseResult<J>> result) {}

  private final BlockReader blocks;
  private final Function<RowBlock, J> jobFactory;
  private final int threads;
  private final Deque<ParsedBlock<J>> parsedBlocks = new ArrayDeque<>();
  private List<RowBlock> prefetchedBlocks = List.of();

  BlockScanner(BlockReader blocks, Function<RowBlock, J> jobFactory, int threads) {
    this.blocks = blocks;
    this.jobFactory = jobFactory;
    this.threads = Math.min(threads, MAX_THREADS);
  }

  /** Passes each finished job to {@code consumer}, until it returns false. */
  void run(Predicate<J> consumer) throws IOException {
    RowBlock remainder = null;
    while (true) {
      if (parsedBlocks.isEmpty()) {
        parseBatch();
      }
      ParsedBlock<J> next = parsedBlocks.poll();
      if (next == null && remainder == null) {
        return;
      }
      // If a block starts inside a row, its result is discarded and it is parsed with that row.
      ParseResult<J> result =
          remainder == null
              ? Objects.requireNonNull(next).result.get()
              : parseBlock(remainder.concatenate(next == null ? null : next.block));
      remainder = result.remainder;
      if (!consumer.test(result.job)) {
        return;
      }
    }
  }

  private void parseBatch() throws IOException {
    List<RowBlock> batch = prefetchedBlocks.isEmpty() ? readBatch() : prefetchedBlocks;
    prefetchedBlocks = List.of();
    Thread caller = Thread.currentThread();
    IntFunction<ParsedBlock<J>> task =
        index -> {
          // Only the calling thread reads, so that its interrupt ends a wait on a pipe.
          // A single block (a small file, or threads == 1) reads nothing ahead.
          if (Thread.currentThread().equals(caller) && batch.size() > 1) {
            prefetchBatch();
          }
          return parseSpeculatively(batch.get(index));
        };
    try {
      parsedBlocks.addAll(Parallel.map(batch.size(), threads, task));
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  private List<RowBlock> readBatch() throws IOException {
    int batchSize = threads == 1 ? 1 : BLOCKS_PER_THREAD * threads;
    List<RowBlock> batch = new ArrayList<>();
    for (RowBlock block; batch.size() < batchSize && (block = blocks.readBlock()) != null; ) {
      batch.add(block);
    }
    return batch;
  }

  /** Decodes the next batch while the current one is parsed. */
  private void prefetchBatch() {
    try {
      if (prefetchedBlocks.isEmpty()) {
        prefetchedBlocks = readBatch();
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private ParsedBlock<J> parseSpeculatively(RowBlock block) {
    try {
      ParseResult<J> result = parseBlock(block);
      return new ParsedBlock<>(block, () -> result);
    } catch (RuntimeException failure) {
      return new ParsedBlock<>(
          block,
          () -> {
            throw failure;
          });
    }
  }

  private ParseResult<J> parseBlock(RowBlock block) {
    J job = jobFactory.apply(block);
    return new ParseResult<>(job, block.readRows(job));
  }

  @Override
  public void close() throws IOException {
    blocks.close();
  }
}
