package perceptron.io.internal.table;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Splits the lines of one text format into cells. */
public interface LineSplitter {
  /**
   * Passes {@code reader} each row of the block.
   *
   * @return as {@link RowBlock#readRows} does
   */
  @Nullable RowBlock split(TextBlock block, Consumer<ParsedLine> reader);
}
