package perceptron.io.internal;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a pipe be read again, by recording what each pass but the last takes from it. The first few
 * megabytes stay in memory. The rest goes to a temporary file that only its owner can read, and
 * that the system deletes however the process ends.
 */
final class PipeSpool implements Source.Opener {
  private static final int MAX_MEMORY_BYTES = 8 << 20;

  private final IOSupplier<InputStream> opener;
  private @Nullable InputStream pipeStream;
  private byte[] memoryBuffer = new byte[0];
  private @Nullable FileChannel spillFile;
  private long recorded;
  private boolean endOfInput;
  private boolean consumed;

  PipeSpool(IOSupplier<InputStream> opener) {
    this.opener = opener;
  }

  @Override
  public InputStream open(boolean last) throws IOException {
    if (consumed) {
      throw new IOException("it can be read only once");
    }
    if (pipeStream == null) {
      pipeStream = opener.get();
    }
    consumed = last;
    return new ReplayInputStream(pipeStream, last);
  }

  private void record(byte[] bytes, int from, int count) throws IOException {
    int inMemory = (int) Math.max(0, Math.min(count, MAX_MEMORY_BYTES - recorded));
    if (inMemory > 0) {
      if (recorded + inMemory > memoryBuffer.length) {
        memoryBuffer =
            Arrays.copyOf(
                memoryBuffer, (int) Math.min(MAX_MEMORY_BYTES, 2 * (recorded + inMemory)));
      }
      System.arraycopy(bytes, from, memoryBuffer, (int) recorded, inMemory);
    }
    ByteBuffer spilled = ByteBuffer.wrap(bytes, from + inMemory, count - inMemory);
    try {
      while (spilled.hasRemaining()) {
        spillFile().write(spilled);
      }
    } catch (IOException failure) {
      throw new IOException(
          "its temporary copy in %s (java.io.tmpdir) cannot be written: %s"
              .formatted(System.getProperty("java.io.tmpdir"), Failures.reason(failure)),
          failure);
    }
    recorded += count;
  }

  private int replay(long position, byte[] bytes, int from, int maxLength) throws IOException {
    int count =
        (int)
            Math.min(
                maxLength,
                (position < MAX_MEMORY_BYTES ? Math.min(recorded, MAX_MEMORY_BYTES) : recorded)
                    - position);
    if (position >= MAX_MEMORY_BYTES) {
      return spillFile().read(ByteBuffer.wrap(bytes, from, count), position - MAX_MEMORY_BYTES);
    }
    System.arraycopy(memoryBuffer, (int) position, bytes, from, count);
    return count;
  }

  private FileChannel spillFile() throws IOException {
    if (spillFile == null) {
      spillFile =
          FileChannel.open(Files.createTempFile("perceptron", null), READ, WRITE, DELETE_ON_CLOSE);
    }
    return spillFile;
  }

  private final class ReplayInputStream extends InputStream {
    private final InputStream pipe;
    private final boolean last;
    private long position;

    ReplayInputStream(InputStream pipe, boolean last) {
      this.pipe = pipe;
      this.last = last;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int from, int maxLength) throws IOException {
      int count;
      if (position < recorded) {
        count = replay(position, bytes, from, maxLength);
      } else {
        // A terminal would wait for more after its end.
        count = endOfInput ? -1 : pipe.read(bytes, from, maxLength);
        endOfInput = count < 0;
        if (count > 0 && !last) {
          record(bytes, from, count);
        }
      }
      position += Math.max(0, count);
      return count;
    }

    @Override
    public void close() throws IOException {
      if (last) {
        memoryBuffer = new byte[0];
        IOUtils.close(pipe, spillFile);
      }
    }
  }
}
