package perceptron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import perceptron.io.internal.Failures;

/** Connects a {@link Terminal} to the standard streams of this process. */
final class ProcessStreams {
  // S_IFMT and S_IFCHR of stat(2).
  private static final int FILE_TYPE_MASK = 0xF000;
  private static final int CHARACTER_DEVICE = 0x2000;

  private final Terminal terminal;

  private ProcessStreams() {
    // Unlike System.in, a channel stops waiting for input when its thread is interrupted.
    InputStream in = Channels.newInputStream(new FileInputStream(FileDescriptor.in).getChannel());
    terminal =
        new Terminal(
            in,
            openWriter(FileDescriptor.out, this::handleOutputFailure),
            openWriter(FileDescriptor.err, ProcessStreams::handleErrorFailure),
            isOutputTerminal(),
            // The launcher filters standard error through a pipe, so only it can tell.
            Boolean.getBoolean("perceptron.terminal"));
  }

  static Terminal openTerminal() {
    return new ProcessStreams().terminal;
  }

  private static PrintWriter openWriter(FileDescriptor stream, Consumer<IOException> onFailure) {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(new StandardStream(stream, onFailure), UTF_8)));
  }

  /** Exits at once, since the input may be endless. */
  private void handleOutputFailure(IOException failure) {
    Interruption.exitUnlessSignalled(
        ExitStatus.report(terminal, Failures.createWriteFailure("standard output", failure)));
  }

  /** A note that does not fit on the disk is no reason to abandon the job. */
  private static void handleErrorFailure(IOException failure) {
    if (ExitStatus.isBrokenPipe(failure)) {
      Interruption.exitUnlessSignalled(ExitStatus.BROKEN_PIPE);
    }
  }

  /** {@code System.console()} also requires standard input to be a terminal, so it comes last. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isOutputTerminal() {
    try {
      int mode = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode");
      return (mode & FILE_TYPE_MASK) == CHARACTER_DEVICE;
    } catch (IOException | UnsupportedOperationException notUnix) {
      return System.console() != null;
    }
  }
}
