package perceptron.cli;

import java.io.IOException;
import java.io.Writer;
import perceptron.report.internal.ControlCharacters;

/** Shows control characters as text. It has no buffer, so its target can also be used directly. */
final class EscapingWriter extends Writer {
  private final Writer target;

  EscapingWriter(Writer target) {
    this.target = target;
  }

  @Override
  public void write(char[] characters, int offset, int length) throws IOException {
    target.write(ControlCharacters.escape(new String(characters, offset, length)));
  }

  @Override
  public void flush() throws IOException {
    target.flush();
  }

  @Override
  public void close() throws IOException {
    target.close();
  }
}
