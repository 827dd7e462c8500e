package perceptron.cli;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Reports a failure, and gives the exit status for it. */
final class ExitStatus {
  static final int FAILURE = 2;

  /** What a shell reports for a process that SIGPIPE ended. The JVM ignores that signal. */
  static final int BROKEN_PIPE = 141;

  private ExitStatus() {}

  static int report(Terminal terminal, String message) {
    terminal.note(message);
    return FAILURE;
  }

  /** Prints nothing if a reader such as {@code head} has gone, as other commands do. */
  static int report(Terminal terminal, UncheckedIOException failure) {
    return failure.getCause() != null && isBrokenPipe(failure.getCause())
        ? BROKEN_PIPE
        : report(terminal, String.valueOf(failure.getMessage()));
  }

  static boolean isBrokenPipe(IOException failure) {
    return "Broken pipe".equals(failure.getMessage());
  }
}
