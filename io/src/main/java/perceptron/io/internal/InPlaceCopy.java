package perceptron.io.internal;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Overwrites a file that a rename would give another owner, such as a colleague's shared model. */
final class InPlaceCopy {
  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(InPlaceCopy::awaitCopy, "in-place copy"));
    } catch (IllegalStateException shutdownInProgress) {
      // Then this save runs in a shutdown hook, or a hook is waiting for it.
    }
  }

  private InPlaceCopy() {}

  /** Grows the target first, so that a full disk fails before any existing byte changes. */
  static synchronized void overwrite(Path target, Path source) throws IOException {
    try (FileChannel in = FileChannel.open(source);
        FileChannel out = FileChannel.open(target, WRITE)) {
      long oldSize = out.size();
      try {
        copyFrom(oldSize, in, out);
      } catch (IOException failure) {
        out.truncate(oldSize);
        throw failure;
      }
      copyFrom(0, in, out);
      out.truncate(in.size()).force(false);
    }
  }

  private static void copyFrom(long offset, FileChannel in, FileChannel out) throws IOException {
    IOUtils.copyLarge(
        Channels.newInputStream(in.position(offset)),
        Channels.newOutputStream(out.position(offset)));
  }

  /** Acquiring the lock delays shutdown until a copy in progress is complete. */
  private static synchronized void awaitCopy() {}
}
