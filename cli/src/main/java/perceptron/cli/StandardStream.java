package perceptron.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.function.Consumer;

/** A standard stream that reports its first write failure, which a PrintWriter would hide. */
final class StandardStream extends FileOutputStream {
  private final Consumer<IOException> failureHandler;
  private boolean failed;

  StandardStream(FileDescriptor descriptor, Consumer<IOException> failureHandler) {
    super(descriptor);
    this.failureHandler = failureHandler;
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    try {
      if (!failed) {
        super.write(bytes, from, length);
      }
    } catch (IOException failure) {
      failed = true;
      failureHandler.accept(failure);
    }
  }
}
