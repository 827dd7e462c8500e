package perceptron.io.internal;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perceptron.io.DecimalMark;

/**
 * The options for reading a data file. A column is given by its name or its number from 1. Once it
 * is shared, only copies are changed.
 */
public final class ReadOptions implements Cloneable {
  public @Nullable String label;
  public @Nullable String weights;

  /** Empty for all columns but the label. */
  public List<String> features = List.of();

  public List<String> ignored = List.of();
  public List<String> texts = List.of();
  public List<String> categories = List.of();

  /** The labels of the rows to keep; empty for all. */
  public List<String> classes = List.of();

  public @Nullable String positive;
  public @Nullable Boolean header;
  public @Nullable DecimalMark decimal;
  public @Nullable String sheet;

  /** The labels of an IDX file. */
  public @Nullable Source labels;

  public int threads = Runtime.getRuntime().availableProcessors();
  public Consumer<String> notes = note -> {};

  /** Each column mentioned. */
  public List<String> columns() {
    return Stream.concat(
            Stream.of(label, weights).filter(Objects::nonNull),
            Stream.of(features, ignored, texts, categories).flatMap(List::stream))
        .toList();
  }

  public ReadOptions with(Consumer<ReadOptions> change) {
    try {
      ReadOptions copy = (ReadOptions) super.clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
