package perceptron.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import perceptron.core.InvalidInputException;

/**
 * Bytes to read, as often as needed. Every file is opened here, decompressed if it is gzip, and
 * decoded as its byte-order mark or its encoding says.
 *
 * @param size in bytes, or 0 if it is not known
 * @param repeats false for a pipe, which is recorded until its last pass begins
 */
public record Source(String name, Opener opener, long size, boolean repeats, Charset encoding) {
  private static final int BUFFER_SIZE = 1 << 16;
  private static final int MIN_BUFFER_SIZE = 1 << 12;

  /** Starts a pass at the first byte. */
  public interface Opener {
    InputStream open(boolean last) throws IOException;
  }

  public static Source of(Path path) {
    IOSupplier<InputStream> file = () -> Files.newInputStream(path);
    return Files.isRegularFile(path) || !Files.exists(path)
        ? new Source(path.toString(), last -> file.get(), path.toFile().length(), true, UTF_8)
        : once(path.toString(), file);
  }

  public static Source repeating(String name, IOSupplier<InputStream> opener) {
    return new Source(name, last -> opener.get(), 0, true, UTF_8);
  }

  public static Source once(String name, IOSupplier<InputStream> opener) {
    return new Source(name, new PipeSpool(opener), 0, false, UTF_8);
  }

  public static Charset charsetNamed(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new InvalidInputException(
          "There is no encoding \"%s\". Give one such as UTF-8, windows-1252, GBK or Shift_JIS."
              .formatted(name),
          unknown);
    }
  }

  public Source withEncoding(Charset charset) {
    return new Source(name, opener, size, repeats, charset);
  }

  public Source withProgress(DoubleConsumer listener) {
    return size == 0
        ? this
        : new Source(
            name, last -> trackProgress(opener.open(last), listener), size, repeats, encoding);
  }

  private InputStream trackProgress(InputStream stream, DoubleConsumer listener) {
    return new ProxyInputStream(stream) {
      private long read;

      @Override
      protected void afterRead(int count) {
        read += Math.max(0, count);
        listener.accept(Math.min(1, (double) read / (double) size));
      }
    };
  }

  /** A small file is opened and decompressed once, which costs more than each pass over it does. */
  public Source cacheIfSmall() throws IOException {
    if (size == 0 || size >= BUFFER_SIZE) {
      return this;
    }
    try (InputStream stream = bytes(false)) {
      byte[] all = stream.readNBytes(BUFFER_SIZE);
      return all.length == BUFFER_SIZE
          ? this
          : new Source(name, last -> new ByteArrayInputStream(all), all.length, true, encoding);
    }
  }

  /** A buffer's length: a small file would take longer to zero the default one than to read. */
  public int getBufferLength(int defaultLength) {
    return size == 0
        ? defaultLength
        : (int) Math.min(defaultLength, Math.max(size, MIN_BUFFER_SIZE));
  }

  /** The bytes, decompressed. */
  public InputStream bytes(boolean last) throws IOException {
    InputStream raw = new BufferedInputStream(opener.open(last), getBufferLength(BUFFER_SIZE));
    try {
      raw.mark(2);
      boolean gzip = raw.read() == 0x1f && raw.read() == 0x8b;
      raw.reset();
      return gzip ? decompress(raw) : raw;
    } catch (IOException failure) {
      raw.close();
      throw failure;
    }
  }

  /** The JDK's reader can stop in silence after the first of several joined gzip files. */
  private InputStream decompress(InputStream gzip) throws IOException {
    return new BufferedInputStream(
        GzipCompressorInputStream.builder()
            .setInputStream(gzip)
            .setDecompressConcatenated(true)
            .get(),
        getBufferLength(BUFFER_SIZE));
  }

  public Reader openText(boolean last) throws IOException {
    BOMInputStream stream =
        BOMInputStream.builder()
            .setInputStream(bytes(last))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = stream.hasBOM() ? Charset.forName(stream.getBOMCharsetName()) : encoding;
    // A new decoder reports bad bytes. A charset would replace them, and could merge two labels.
    return new InputStreamReader(stream, charset.newDecoder());
  }

  /** Opens UTF-8 text, hands it to the parser, and closes it. */
  public <T> T read(IOFunction<BufferedReader, T> parser) {
    return attempt(
        "Save it as UTF-8.",
        () -> {
          try (BufferedReader text = new BufferedReader(openText(true))) {
            return parser.apply(text);
          }
        });
  }

  /**
   * Runs a job that reads this source, and translates an IOException into an InvalidInputException.
   */
  public <T> T attempt(String remedyForEncoding, IOSupplier<T> job) {
    try {
      return job.get();
    } catch (IOException failure) {
      throw createReadError(failure, remedyForEncoding);
    }
  }

  private InvalidInputException createReadError(IOException failure, String remedyForEncoding) {
    return new InvalidInputException(
        failure instanceof CharacterCodingException
            ? "%s is not %s text. %s".formatted(name, encoding.name(), remedyForEncoding)
            : "Cannot read %s: %s.".formatted(name, Failures.reason(failure)),
        failure);
  }
}
