package perceptron.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import perceptron.report.internal.ControlCharacters;

/**
 * The command's streams. Results go to {@link #out}; notes and errors to {@link #err}. The raw
 * writers are for the command's own escape sequences: the styles of the help, and the progress bar.
 *
 * @param outIsTerminal whether a terminal would obey the control characters in a result
 * @param interactive whether a person is watching standard error
 */
record Terminal(
    InputStream in,
    PrintWriter rawOut,
    PrintWriter rawErr,
    boolean outIsTerminal,
    boolean interactive) {
  PrintWriter out() {
    return outIsTerminal ? new PrintWriter(new EscapingWriter(rawOut)) : rawOut;
  }

  /** Always escaped, since the launcher passes it to the terminal through a pipe. */
  PrintWriter err() {
    return new PrintWriter(new EscapingWriter(rawErr));
  }

  Terminal withoutProgress() {
    return new Terminal(in, rawOut, rawErr, outIsTerminal, false);
  }

  void note(String message) {
    rawErr.println("perceptron: " + ControlCharacters.escapeToOneLine(message));
    rawErr.flush();
  }
}
