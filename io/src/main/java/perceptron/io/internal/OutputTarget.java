package perceptron.io.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * What an output path refers to: a file to create or replace, or a stream to append to.
 *
 * @param path absolute, with symbolic links followed, except for a link that is a file descriptor
 */
public record OutputTarget(Path path) {
  private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");
  private static final Path STANDARD_ERROR = Path.of("/dev/stderr");
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/(dev|proc/\\d+(/task/\\d+)?)/fd/\\d+");

  /** Linux's own limit. */
  private static final int MAX_LINK_COUNT = 40;

  /** Follows dangling links too, and throws if the target cannot be written. */
  public static OutputTarget resolve(Path path) throws IOException {
    Path current = path.toAbsolutePath();
    for (int linkCount = 0; linkCount <= MAX_LINK_COUNT; linkCount++) {
      if (Files.isDirectory(current)) {
        throw new IOException("it is a directory. Give a file name");
      }
      Path directory = Objects.requireNonNull(current.getParent());
      if (!Files.isDirectory(directory)) {
        throw new IOException("its folder does not exist. Create it first");
      }
      OutputTarget target = new OutputTarget(directory.toRealPath().resolve(current.getFileName()));
      if (target.isDescriptor() || !Files.isSymbolicLink(target.path)) {
        target.requireWritable();
        return target;
      }
      current = target.path.resolveSibling(Files.readSymbolicLink(target.path));
    }
    throw new IOException("its symbolic links form a loop");
  }

  /** Whether it is a device, a pipe, a file descriptor, or the file behind a standard stream. */
  public boolean isStream() {
    return isDescriptor()
        || (Files.exists(path) && !Files.isRegularFile(path))
        || isSameFile(STANDARD_OUTPUT)
        || isSameFile(STANDARD_ERROR);
  }

  /** Whether writing would discard the content of an existing file. */
  public boolean replacesFile() {
    return Files.exists(path) && !isStream();
  }

  /** A file that does not exist is the same only as an equal path. */
  public boolean isSameFile(Path other) {
    try {
      return Files.isSameFile(path, other);
    } catch (IOException missing) {
      return false;
    }
  }

  /** A reopened standard stream would get its own offset, and later output would overwrite ours. */
  OutputStream openStream() throws IOException {
    if (isSameFile(STANDARD_OUTPUT)) {
      return CloseShieldOutputStream.wrap(new FileOutputStream(FileDescriptor.out));
    }
    if (isSameFile(STANDARD_ERROR)) {
      return CloseShieldOutputStream.wrap(new FileOutputStream(FileDescriptor.err));
    }
    return Files.newOutputStream(path, APPEND);
  }

  private boolean isDescriptor() {
    return DESCRIPTOR.matcher(path.toString()).matches();
  }

  private void requireWritable() throws IOException {
    if (isDescriptor()) {
      // Its mode shows how it was opened. One that no shell passed may be a file of the JVM's own.
      if (!Files.exists(path, NOFOLLOW_LINKS)
          || !Files.getPosixFilePermissions(path, NOFOLLOW_LINKS).contains(OWNER_WRITE)) {
        throw new IOException("the file descriptor is not open for writing");
      }
    } else if (Files.exists(path) && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    } else if (!isStream() && !Files.isWritable(Objects.requireNonNull(path.getParent()))) {
      throw new IOException(
          "permission to create a file in %s is denied".formatted(path.getParent()));
    }
  }
}
