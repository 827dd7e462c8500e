package perceptron.io.internal.arff;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import perceptron.io.internal.table.BlockReader;
import perceptron.io.internal.table.LineCursor;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextBlockReader;

/** Splits blocks of text further, where their rows take far more memory than their lines. */
final class RowLimitedBlockReader implements BlockReader {
  private final TextBlockReader blocks;
  private final int maxRows;
  private @Nullable TextBlock remainder;

  RowLimitedBlockReader(TextBlockReader blocks, int maxRows) {
    this.blocks = blocks;
    this.maxRows = maxRows;
  }

  @Override
  public @Nullable RowBlock readBlock() throws IOException {
    TextBlock block = remainder == null ? blocks.readBlock() : remainder;
    remainder = null;
    if (block == null || block.maxRows() <= maxRows) {
      return block;
    }
    LineCursor line = block.lines();
    for (int rows = 0; line.next(); rows += line.end > line.start ? 1 : 0) {
      if (rows == maxRows) {
        remainder =
            createSubBlock(
                block, block.text().substring(line.start), line.number, block.maxRows() - rows);
        return createSubBlock(
            block, block.text().substring(0, line.start), block.firstLine(), rows);
      }
    }
    return block;
  }

  private static TextBlock createSubBlock(TextBlock parent, String text, long firstLine, int rows) {
    return new TextBlock(parent.fileName(), text, firstLine, rows, false, parent.splitter());
  }

  @Override
  public void close() throws IOException {
    blocks.close();
  }
}
