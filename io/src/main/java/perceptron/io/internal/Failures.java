package perceptron.io.internal;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;
import perceptron.core.InvalidInputException;

/** Says in words why a file failed, since some exceptions' messages are only a path. */
public final class Failures {
  private Failures() {}

  static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (failure instanceof EOFException) {
      return "it ends too early, so it may not have been copied whole";
    }
    return String.valueOf(
        failure instanceof FileSystemException file ? file.getReason() : failure.getMessage());
  }

  /** Names the output and the innermost I/O error, which encoders such as ImageIO's wrap. */
  public static UncheckedIOException createWriteFailure(String outputName, IOException failure) {
    IOException root = failure;
    while (root.getCause() instanceof IOException cause) {
      root = cause;
    }
    return new UncheckedIOException(
        "Cannot write %s: %s.".formatted(outputName, reason(root)), failure);
  }

  /** Runs a job that knows of no file, and puts this name before any complaint. */
  public static <T> T about(String fileName, Supplier<T> job) {
    try {
      return job.get();
    } catch (InvalidInputException complaint) {
      throw new InvalidInputException(fileName + ": " + complaint.getMessage(), complaint);
    }
  }
}
