package perceptron.io.internal.table;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Consecutive rows of a file, which any thread can parse. */
public interface RowBlock {
  /** An upper bound on its row count. */
  int maxRows();

  /**
   * Passes {@code reader} each row.
   *
   * @return the end of the block, if a row begins there that may go on in the next block
   */
  @Nullable RowBlock readRows(Consumer<ParsedLine> reader);

  /**
   * For such a remainder: concatenates it with the next block, or with null at the end of the file.
   */
  default RowBlock concatenate(@Nullable RowBlock next) {
    throw new UnsupportedOperationException("Its rows never cross blocks.");
  }
}
