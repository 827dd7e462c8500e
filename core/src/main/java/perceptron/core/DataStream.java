package perceptron.core;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Labelled rows that are read in batches, so that memory use does not depend on the row count. */
public interface DataStream {
  Schema schema();

  /**
   * The labels known before reading, ordered as {@link Dataset#classes}. Batches may add labels.
   */
  List<String> classes();

  /** Whether it can be read more than once, as a file can and a pipe cannot. */
  boolean repeats();

  /**
   * Passes each batch to {@code reader} in order, with the stream's schema, until {@code reader}
   * returns false or the thread is interrupted.
   */
  void read(Predicate<Dataset> reader);

  /** Passes every batch to {@code reader}. */
  default void forEach(Consumer<Dataset> reader) {
    read(
        batch -> {
          reader.accept(batch);
          return true;
        });
  }

  /**
   * Returns this stream, including the categories, words and indices that are absent from the
   * model's schema. Resuming calls it before the first read. It may iterate over the rows once.
   */
  default DataStream withNewFeatures() {
    return this;
  }
}
