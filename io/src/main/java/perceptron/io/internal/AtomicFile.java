package perceptron.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IOConsumer;

/**
 * Writes a file completely or not at all, by renaming a temporary file in the same directory. A
 * {@linkplain OutputTarget#isStream stream} is appended to instead.
 */
public final class AtomicFile {
  /** One name for each thread and target, since the JVM never forgets a file to delete on exit. */
  private static final ThreadLocal<Long> NAME_SEED =
      ThreadLocal.withInitial(() -> ThreadLocalRandom.current().nextLong());

  private AtomicFile() {}

  /** As UTF-8. */
  public static void write(Path path, IOConsumer<Writer> content) {
    writeBytes(
        path,
        bytes -> {
          Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8.newEncoder()));
          content.accept(out);
          out.flush();
        });
  }

  public static void writeBytes(Path path, IOConsumer<OutputStream> content) {
    // Interrupted training leaves the flag set, which would close the channel.
    boolean interrupted = Thread.interrupted();
    try {
      OutputTarget target = OutputTarget.resolve(path);
      if (target.isStream()) {
        try (OutputStream out = target.openStream()) {
          content.accept(out);
        }
      } else {
        replace(target.path(), content);
      }
    } catch (IOException failure) {
      throw Failures.createWriteFailure(path.toString(), failure);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static void replace(Path path, IOConsumer<OutputStream> content) throws IOException {
    Path temporary =
        path.resolveSibling(".perceptron-" + Long.toHexString(NAME_SEED.get() ^ path.hashCode()));
    deleteOnExit(temporary);
    try {
      boolean hasSameOwnership;
      try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE);
          OutputStream out = Channels.newOutputStream(channel)) {
        hasSameOwnership = copyAttributes(path, temporary);
        content.accept(out);
        channel.force(false);
      }
      if (hasSameOwnership) {
        Files.move(temporary, path, ATOMIC_MOVE);
      } else {
        InPlaceCopy.overwrite(path, temporary);
      }
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** A signal runs no finally block. This deletion follows all hooks, so a hook can still save. */
  private static void deleteOnExit(Path temporary) throws IOException {
    try {
      if (temporary.getFileSystem().equals(FileSystems.getDefault())) {
        temporary.toFile().deleteOnExit();
      }
    } catch (IllegalStateException halting) {
      throw new IOException("the JVM is shutting down", halting);
    }
  }

  /** Copies the mode, group and owner, and returns false if the last two are not permitted. */
  private static boolean copyAttributes(Path source, Path target) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (view == null || !Files.exists(source)) {
      return true;
    }
    PosixFileAttributes expected = Files.readAttributes(source, PosixFileAttributes.class);
    view.setPermissions(expected.permissions());
    try {
      view.setGroup(expected.group());
      view.setOwner(expected.owner());
      return true;
    } catch (FileSystemException notPermitted) {
      return false;
    }
  }
}
