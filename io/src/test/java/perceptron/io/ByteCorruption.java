package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;

/** Seeded corruption of a file's bytes. */
final class ByteCorruption {
  private ByteCorruption() {}

  /** A copy with a few bytes changed, dropped or repeated, or truncated. */
  static byte[] corrupt(byte[] original, long seed) {
    Random random = new Random(seed);
    byte[] bytes = original;
    for (int mutationCount = 1 + random.nextInt(3);
        mutationCount > 0 && bytes.length > 0;
        mutationCount--) {
      int from = random.nextInt(bytes.length);
      int to = Math.min(bytes.length, from + 1 + random.nextInt(8));
      ByteArrayOutputStream corrupted = new ByteArrayOutputStream();
      corrupted.write(bytes, 0, from);
      int resume = from + 1;
      switch (random.nextInt(8)) {
        case 0 -> resume = bytes.length;
        case 1 -> resume = to;
        case 2 -> corrupted.write(random.nextInt(256));
        case 3 -> corrupted.write(bytes[from] ^ (1 << random.nextInt(8)));
        case 4 -> {
          corrupted.write(bytes, from, to - from);
          resume = from;
        }
        // The file's own bytes reach deeper into a parser than arbitrary bytes do.
        default -> corrupted.write(original[random.nextInt(original.length)]);
      }
      corrupted.write(bytes, resume, bytes.length - resume);
      bytes = corrupted.toByteArray();
    }
    return bytes;
  }

  /** Asserts that reading ends, with rows or with an error that contains {@code name}. */
  static Optional<Dataset> assertReadOrRejected(DataFile file, String name) {
    return assertTimeoutPreemptively(
        Duration.ofSeconds(30),
        () -> {
          try {
            Dataset data = file.read();
            assertThat(data.size()).isPositive();
            return Optional.of(data);
          } catch (InvalidInputException failure) {
            assertThat(failure).hasMessageContaining(name);
            return Optional.empty();
          }
        });
  }
}
