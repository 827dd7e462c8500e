package perceptron.io.internal.table;

import java.io.IOException;
import perceptron.io.internal.Source;

/** The rows of a text file, which begin at a known line. */
public record TextBlockSource(Source source, long firstRow, LineSplitter splitter)
    implements BlockReader.BlockSource {
  @Override
  public BlockReader open(boolean last) throws IOException {
    return new TextBlockReader(source, last, firstRow, splitter);
  }
}
