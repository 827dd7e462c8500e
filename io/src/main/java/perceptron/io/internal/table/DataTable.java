package perceptron.io.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.Source;

/** A file whose format and columns are known, and whose rows can be read in passes. */
public final class DataTable {
  public static final String ENCODING_REMEDY =
      "Name its encoding, as in --encoding GBK or --encoding windows-1252, or save it as UTF-8.";

  /** Enough rows to infer each column's kind. */
  private static final int SAMPLE_ROWS = 200;

  private static final int SAMPLE_CELLS = 8_000;

  private final Source source;
  private final TableHeader tableHeader;
  private final BlockReader.BlockSource opener;
  private final RecordFilter filter;
  private final int threads;
  private @Nullable List<ParsedLine> sample;

  /** The rows, and the cells that they store, where a pass has counted them already. */
  public record TableSize(long rows, long cells) {}

  private @Nullable TableSize size;

  public DataTable(
      Source source, TableHeader tableHeader, BlockReader.BlockSource opener, int threads) {
    this(source, tableHeader, opener, RecordFilter.acceptAll(source.name()), threads);
  }

  public DataTable(
      Source source,
      TableHeader tableHeader,
      BlockReader.BlockSource opener,
      RecordFilter filter,
      int threads) {
    this.filter = filter;
    this.source = source;
    this.tableHeader = tableHeader;
    this.opener = opener;
    this.threads = threads;
  }

  public TableHeader tableHeader() {
    return tableHeader;
  }

  /** Whether it can be read again even after the last pass. */
  public boolean isRepeatable() {
    return source.repeats();
  }

  public Optional<TableSize> knownSize() {
    return Optional.ofNullable(size);
  }

  public void setSize(TableSize counted) {
    size = counted;
  }

  /** The first rows: at least one. */
  public List<ParsedLine> sample() {
    if (sample == null) {
      LineSampler first = new LineSampler();
      scan(false, 1, block -> first, same -> first.lines.size() < 8 && !first.isFull());
      if (first.lines.isEmpty()) {
        throw createNoRowsError(source.name());
      }
      sample = first.lines;
    }
    return sample;
  }

  /** Rejects a file with no rows, or whose first rows do not fit its columns. */
  public void checkFirstRows() {
    // A sparse format is known by its rows, and they fit any columns.
    if (tableHeader.style != TableHeader.CellSyntax.INDEXED) {
      sample().stream().limit(2).forEach(tableHeader::checkWidth);
    }
  }

  public static InvalidInputException createNoRowsError(String fileName) {
    return new InvalidInputException(fileName + " is empty: it has no rows of data.");
  }

  /**
   * Gives each block a job of its own, which reads its rows on any thread. The consumer gets the
   * jobs in file order, on this thread, for as long as it returns true.
   */
  public <J extends Consumer<ParsedLine>> void scan(
      boolean last, Function<RowBlock, J> jobFactory, Predicate<J> consumer) {
    scan(last, threads, jobFactory, consumer);
  }

  private <J extends Consumer<ParsedLine>> void scan(
      boolean last, int threadCount, Function<RowBlock, J> jobFactory, Predicate<J> consumer) {
    source.attempt(
        ENCODING_REMEDY,
        () -> {
          try (BlockScanner<RecordFilter.FilteredJob<J>> scan =
              new BlockScanner<>(
                  opener.open(last),
                  block -> filter.new FilteredJob<>(jobFactory.apply(block)),
                  threadCount)) {
            scan.run(filtered -> consumer.test(filtered.finish()));
          }
          return this;
        });
  }

  /** As {@link BlockReader.BlockSource#countMaxRows}. */
  public long countMaxRows(LongConsumer rowCountCheck) {
    return source.attempt(ENCODING_REMEDY, () -> opener.countMaxRows(rowCountCheck));
  }

  /** Keeps copies of the first lines that it is shown. */
  public static final class LineSampler implements Consumer<ParsedLine> {
    public final List<ParsedLine> lines = new ArrayList<>();
    private long cells;

    boolean isFull() {
      return lines.size() == SAMPLE_ROWS || cells > SAMPLE_CELLS * (lines.size() < 20 ? 125L : 1);
    }

    @Override
    public void accept(ParsedLine line) {
      if (!line.empty && !isFull()) {
        lines.add(line.copy());
        cells += line.size();
      }
    }
  }
}
