package perceptron.io.internal.table;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One pass over a file. */
public interface BlockReader extends Closeable {
  /** Null at the end. */
  @Nullable RowBlock readBlock() throws IOException;

  /** Starts a pass. After the last one, a pipe cannot be read again. */
  interface BlockSource {
    BlockReader open(boolean last) throws IOException;

    /**
     * An upper bound on the row count, without parsing. {@code rowCountCheck} gets the running
     * count.
     */
    default long countMaxRows(LongConsumer rowCountCheck) throws IOException {
      long rows = 0;
      try (BlockReader blocks = open(false)) {
        for (RowBlock block = blocks.readBlock(); block != null; block = blocks.readBlock()) {
          rows += block.maxRows();
          rowCountCheck.accept(rows);
        }
      }
      return rows;
    }
  }
}
